"""Once a hall's tables have finished: who goes on to the final, and how it can be played."""

from dataclasses import dataclass

from dicebowl.commands.final import ROUNDS
from dicebowl.games.order import MAX_PLAYERS
from dicebowl.party.evenings import EVENINGS
from dicebowl.party.evenings.final import final_seating, finalists
from dicebowl.text import _, ngettext
from dicebowl.views.hosting import step
from dicebowl.views.hosting.context import HostContext
from dicebowl.views.hosting.controls import Control, Notice, opener
from dicebowl.views.hosting.step import Step

_NAMES_SHOWN = 20


@dataclass(frozen=True)
class FinalForm:
    template = "host/final/choices.html"
    route: str
    stage: int
    heats: bool
    rounds: int
    has_prize: bool
    ready: bool
    without_final: list[Control]


def offer(host: HostContext) -> Step | None:
    party, stage = host.party, host.stage
    if not EVENINGS["final"].may_follow(party):
        return None
    through = finalists(stage)
    gone = [guest for guest in through if not party.guest(guest).playing]
    here, heats = len(through) - len(gone), len(final_seating(party))
    form = FinalForm(
        f"POST {host.api}/final",
        stage.number,
        heats > 1,
        ROUNDS,
        here <= MAX_PLAYERS,
        here > 0,
        [step.hand_out(host), step.workbook(host), step.play_again(host)],
    )
    first = _(
        "That is more than one table, so {heats} heats come first. If time is short, choose one "
        "throw each.",
        heats=heats,
    )
    return Step(
        _("Every table has finished") if stage.open_to_all else _("The heats are over"),
        ngettext(
            "{n} player goes through to play for Champion 王中王.",
            "{n} players go through to play for Champion 王中王.",
            here,
        ),
        paragraphs=[first] if heats > 1 else [],
        warnings=_warnings(host, gone),
        panel=form,
    )


def _warnings(host: HostContext, gone: list[int]) -> list[Notice]:
    warnings = []
    if stopped := sum(not table.finished for table in host.stage.tables.values()):
        text = ngettext(
            "{n} table was stopped before its end. Whoever led there goes through, if anyone did.",
            "{n} tables were stopped before their end. Whoever led there goes through, "
            "if anyone did.",
            stopped,
        )
        warnings.append(Notice("undecided", text))
    if gone:
        text = _(
            "These winners have left. To give one's place to someone else, bring them back now, "
            "and replace them once the final is seated."
        )
        names = [opener(host.party.name(id), f"guests/{id}") for id in gone[:_NAMES_SHOWN]]
        warnings.append(Notice("gone", text, controls=names))
    return warnings

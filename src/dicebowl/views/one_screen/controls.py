"""The buttons under the scene, and the menu of everything else."""

from dataclasses import dataclass
from itertools import islice

from markupsafe import Markup

from dicebowl.games.throws import FACES
from dicebowl.party.events import Thrown
from dicebowl.party.moves import Move
from dicebowl.party.state import Party
from dicebowl.party.table import Table
from dicebowl.text import _
from dicebowl.text.games import rule_sheet, tell
from dicebowl.text.names import listing
from dicebowl.views.one_screen.acts import is_whole_party
from dicebowl.views.shared import pictures
from dicebowl.views.shared.undo import undo_label

_CORRECTABLE = 30


@dataclass(frozen=True)
class Keypad:
    dice: int
    captions: dict[int, str]
    """By face: what a lone die adds."""
    no_prize: bool
    """Whether a throw that wins nothing can be entered without its faces."""
    void: str
    open: bool
    """If not, it is there only for corrections."""


@dataclass(frozen=True)
class Dock:
    code: str
    version: int
    names: str
    due: str | None
    tumbling: Markup | None
    """With the app's dice: what to show between the tap and the answer."""
    keypad: Keypad | None
    undo: str | None
    can_begin: bool
    can_play_again: bool
    over: bool


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    away: bool


@dataclass(frozen=True)
class PastThrow:
    seq: int
    name: str
    dice: Markup
    result: str


@dataclass(frozen=True)
class Menu:
    due: str | None
    can_call_last_round: bool
    players: tuple[Player, ...]
    can_arrive: bool
    throws: tuple[PastThrow, ...]
    """Those that can be corrected, latest first."""
    other_dice: tuple[str, str] | None
    """The act that changes the dice, and its label."""
    can_shake: bool
    can_stop: bool
    whole_party: bool


def dock(party: Party, table: Table) -> Dock:
    stage, whole = party.stage, is_whole_party(party)
    due, by_app = _due(party, table), table.mode == "app"
    return Dock(
        code=party.code,
        version=table.version,
        names="\n".join(party.name(g) for g in table.seats if party.guest(g).playing),
        due=due,
        tumbling=pictures.tumbling(stage.rules) if due and by_app else None,
        keypad=_keypad(party, table) if table.game else None,
        undo=undo_label(party, table),
        can_begin=whole and stage.phase in ("seating", "sealed"),
        can_play_again=whole and stage.phase == "finished",
        over=stage.over(table),
    )


def menu(party: Party, table: Table) -> Menu:
    stage, whole = party.stage, is_whole_party(party)
    playing = stage.phase == "playing" and not table.finished
    typed = (m for m in reversed(table.moves) if isinstance(m.action, Thrown) and m.action.typed)
    other = (
        ("real-dice", _("Use real dice"))
        if table.mode == "app"
        else ("app-dice", _("Use the app's dice"))
    )
    return Menu(
        due=_due(party, table),
        can_call_last_round=playing and stage.game_at(table).can_call_last_round,
        players=tuple(Player(g, party.name(g), party.guest(g).away) for g in table.seats),
        can_arrive=stage.open_to_all,
        throws=tuple(filter(None, (_past(party, move) for move in islice(typed, _CORRECTABLE)))),
        other_dice=other if playing else None,
        can_shake=table.mode == "app",
        can_stop=playing and whole,
        whole_party=whole,
    )


def _due(party: Party, table: Table) -> str | None:
    due = party.stage.turn(table)
    return party.name(due) if due and not party.settings.paused else None


def _keypad(party: Party, table: Table) -> Keypad:
    rules, game = party.stage.rules, party.stage.game_at(table)
    lone_die = rules.dice_per_throw == 1
    rows = rule_sheet(rules).rows if lone_die and table.mode != "app" else ()
    return Keypad(
        rules.dice_per_throw,
        {face: listing(row.name for row in rows if row.example == (face,)) for face in FACES},
        no_prize=bool(game.pool) and not game.in_playoff and not game.order.start,
        void=_("Off the table") if lone_die else _("Out of the bowl"),
        open=table.mode != "app" and bool(_due(party, table)),
    )


def _past(party: Party, move: Move) -> PastThrow | None:
    if not (outcome := move.outcome):
        return None
    result = tell(party.stage.rules, outcome, party.name).result
    return PastThrow(
        move.seq, party.name(outcome.player), pictures.dice(outcome.throw.dice), result
    )

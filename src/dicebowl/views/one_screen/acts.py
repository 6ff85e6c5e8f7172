"""The messages that change a game."""

from collections.abc import Callable

from dicebowl.commands import Draft, guests, play, stages
from dicebowl.errors import Conflict, Refusal
from dicebowl.party.events import Left, ModeChanged
from dicebowl.party.seating import Listed
from dicebowl.party.state import Party
from dicebowl.views.one_screen.message import Message

Act = Callable[[Draft, int, Message], object]


def is_whole_party(party: Party) -> bool:
    """If not, starting and ending are left to the host's page, since they reach other tables."""
    first = party.stages_of()[0]
    return len(first.tables) == 1 and not first.evening.score_cards


def _on_turn(act: Act) -> Act:
    def checked(draft: Draft, table: int, message: Message) -> None:
        play.check_version(draft, table, message.version)
        act(draft, table, message)

    return checked


def _for_whole_party(*commands: Callable[[Draft], None]) -> Act:
    def act(draft: Draft, table: int, message: Message) -> None:
        if not is_whole_party(draft.party):
            raise Conflict("This party has other tables or rounds: do that on the host's page.")
        for command in commands:
            command(draft)

    return _on_turn(act)


def _correct(draft: Draft, table: int, message: Message) -> None:
    if message.typed is None:
        raise Refusal("This table uses real dice: enter what fell.")
    play.correct(draft, table, message.seq, message.typed)


ACTS: dict[str, Act] = {
    "throw": _on_turn(lambda draft, table, message: play.throw(draft, table, message.typed)),
    "skip": _on_turn(lambda draft, table, message: play.skip(draft, table)),
    "undo": _on_turn(lambda draft, table, message: play.undo(draft, table)),
    "correct": _on_turn(_correct),
    "rewind": _on_turn(lambda draft, table, message: play.rewind(draft, table, message.seq)),
    "leave": lambda draft, table, message: draft.record(Left(message.guest)),
    "return": lambda draft, table, message: guests.restore(draft, message.guest),
    "arrive": lambda draft, table, message: guests.add(draft, [Listed(message.names, table)]),
    "last-round": lambda draft, table, message: play.call_last_round(draft, table),
    "app-dice": lambda draft, table, message: draft.record(ModeChanged(table, "app")),
    "real-dice": lambda draft, table, message: draft.record(ModeChanged(table, "real")),
    "begin": _for_whole_party(stages.start),
    "stop": _for_whole_party(stages.stop),
    "again": _for_whole_party(stages.play_again, stages.start),
}

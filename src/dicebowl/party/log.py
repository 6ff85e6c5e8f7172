"""Folding the log. Every event is checked as it is applied, so a replay checks it again."""

from collections.abc import Callable, Iterable
from typing import Any

from dicebowl.errors import Refusal
from dicebowl.party import cards, door, play, stages
from dicebowl.party import events as e
from dicebowl.party.state import Party

# Each takes the party, already at the event's version, the event, and its time.
_APPLY: dict[type[e.Event], Callable[[Party, Any, float], Party]] = {
    e.Joined: door.join,
    e.Renamed: door.rename,
    e.Rekeyed: door.rekey,
    e.Paired: door.pair,
    e.Left: door.leave,
    e.Returned: door.restore,
    e.Seated: door.seat,
    e.SettingsChanged: stages.change_settings,
    e.RulesChanged: stages.change_rules,
    e.Opened: stages.open_stage,
    e.Sealed: stages.seal,
    e.Cut: stages.cut,
    e.Started: stages.start,
    e.Stopped: stages.stop,
    e.Revealed: stages.reveal,
    e.ModeChanged: play.change_mode,
    e.Thrown: play.take_turn,
    e.Skipped: play.take_turn,
    e.LastRoundCalled: play.call_last_round,
    e.Declared: play.declare,
    e.Undone: play.amend,
    e.Corrected: play.amend,
    e.TieThrown: play.throw_for_tie,
    e.Scored: cards.score,
    e.Totalled: cards.total,
    e.RolledOff: cards.roll_off,
}


def create(code: str, record: e.Record) -> Party:
    if record.seq != 1 or not isinstance(record.event, e.Created):
        raise _out_of_place(record)
    return stages.create(code, record.event, record.at)


def apply(party: Party, record: e.Record) -> Party:
    seq, at, event = record
    if seq != party.version + 1 or type(event) not in _APPLY:
        raise _out_of_place(record)
    return _APPLY[type(event)](party._replace(version=seq), event, at)


def fold(code: str, records: Iterable[e.Record]) -> Party:
    party = None
    for record in records:
        party = apply(party, record) if party else create(code, record)
    if party is None:
        raise Refusal("The log is empty.")
    return party


def _out_of_place(record: e.Record) -> Refusal:
    return Refusal("Event {seq} is out of place in the log.", seq=record.seq)

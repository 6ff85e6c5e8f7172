"""Evenings played through the real host, with secrets that are the same on every run."""

import io
import json
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from openpyxl import load_workbook

from dicebowl.commands import Parties, final, play, stages
from dicebowl.commands import guests as guest_commands
from dicebowl.export.formats import export
from dicebowl.export.record import checksum, event_of
from dicebowl.games.throws import read_throw
from dicebowl.party import events as e
from dicebowl.party.seating import Listed
from dicebowl.party.settings import Settings
from dicebowl.rulesets import load_rules, revise
from dicebowl.store import Store
from dicebowl.verify import verify

PRIZES = {
    "zhuangyuan": {"name": {"en": "Rice cooker", "zh-CN": "电饭锅"}, "value": 300.0},
    "duitang": {"name": "Quilt", "value": 88.8},
    "erju": {"value": 10.1},
    "yixiu": {"name": "Soap", "value": 3.3},
}
SMALL_POOL = {"duitang": 1, "sanhong": 1, "sijin": 1, "erju": 3, "yixiu": 6}


def bobing(**changes):
    usual = {"pool": SMALL_POOL, "prizes": PRIZES, "max_rounds": 6}
    return revise(load_rules("bobing"), **usual | changes)


class Evening:
    def __init__(self, folder, rules, names, *, served=True, kind="tables", seed=None, **settings):
        self.host, self.random = Parties(Store(folder)), Random(7)
        settings = Settings(**settings)
        with self.host.create(rules, settings, served=served, evening=kind, seed=seed) as draft:
            guest_commands.add(draft, [Listed(n) if isinstance(n, str) else n for n in names])
        self.code = draft.party.code

    @property
    def party(self):
        return self.host.party(self.code)

    @contextmanager
    def change(self):
        with patch("os.urandom", self.random.randbytes), self.host.change(self.code) as draft:
            yield draft

    def do(self, command, *arguments, **options):
        with self.change() as draft:
            command(draft, *arguments, **options)
        return self

    def record(self, *events):
        with self.change() as draft:
            for event in events:
                draft.record(event)
        return self

    def type(self, *throws, table=1):
        for text in throws:
            self.do(play.throw, table, read_throw(text, self.party.stage.rules.dice_per_throw))
        return self

    def finish(self):
        """Throw at each table with the app's dice, in turn, until none has a turn."""
        with self.change() as draft:
            while due := [n for n in draft.party.stage.tables if _is_due(draft, n)]:
                for number in due:
                    if _is_due(draft, number):
                        play.throw(draft, number)
        return self

    def export(self, format):
        return export(self.code, self.host.store.records(self.code), format)

    def document(self):
        return json.loads(self.export("json"))


def _is_due(draft, number):
    table = draft.party.stage.tables[number]
    return table.mode == "app" and draft.party.stage.turn(table)


def guests(count):
    return [
        Listed(f"来宾{n}", None, "Adults" if n % 3 else "Children") for n in range(1, count + 1)
    ]


def hall(folder):
    """Four tables of three, cut; then two heats and a final. Every throw is the app's."""
    evening = Evening(folder, bobing(), guests(12), table_size=3, title="中秋 2026")
    evening.do(stages.seal).do(stages.cut, "0815").do(stages.start).finish()
    evening.do(final.open_final, rounds=1).do(stages.start).finish()
    return (
        evening.do(final.open_final, rounds=2, prizes=[{"name": "Phone", "value": 5000}])
        .do(stages.start)
        .finish()
    )


def drive(folder):
    """Three rounds for nine players, one of them a pair."""
    rules = load_rules("beetle-drive")
    evening = Evening(folder, rules, guests(10), kind="drive", rounds=3, lowest_moves_down=True)
    evening.record(e.Paired(1, 2)).do(stages.start).finish()
    for _ in range(2):
        evening.do(stages.next_round).do(stages.start).finish()
    return evening


def eventful(folder):
    """A hall in which the host does all that a host can; then a second game, on paper."""
    evening = Evening(folder, bobing(), guests(9), table_size=3).do(stages.start)
    evening.do(play.throw).do(play.skip).record(e.Left(3), e.Returned(3, 1))
    evening.do(guest_commands.join, "Late", 1).do(guest_commands.rename, 1, "Ann", "Adults")
    evening.record(e.ModeChanged(2, "real")).type("412356", "442235", table=2).do(play.undo, 2)
    first = next(iter(evening.party.stage.tables[2].moves)).seq
    evening.do(play.correct, 2, first, read_throw("412355", 6))
    evening.record(e.ModeChanged(2, "paper"), e.Declared(2, (e.Winner(5, (4, 4, 4, 4, 2, 3)),)))
    evening.do(play.call_last_round, 1).finish().do(final.open_final)
    evening.do(guest_commands.replace, 5, 6).do(stages.start).do(play.throw).do(stages.stop)
    evening.do(stages.play_again).record(e.RulesChanged(load_rules("beetle-drive"), "drive"))
    evening.do(stages.change_settings, mode="paper", rounds=2).do(stages.start)
    evening.record(e.Scored(1, {1: 14, 2: 3}), e.Totalled(4, 20, 1), e.RolledOff(2, 5))
    return evening.do(stages.stop)


def workbook(evening):
    """Each sheet's rows by heading. The row of totals, if there is one, comes last."""
    sheets = {}
    for sheet in load_workbook(io.BytesIO(evening.export("xlsx"))):
        headings, *rows = sheet.iter_rows(int(sheet.sheet_view.pane.ySplit), values_only=True)
        sheets[sheet.title] = [dict(zip(headings, row, strict=True)) for row in rows if any(row)]
    return sheets


def events(document, kind):
    return [entry for entry in document["log"] if entry["kind"] == kind]


def check(document, seals=(), cuts=()):
    return verify(json.dumps(document).encode(), "party.json", seals, cuts)


def as_witness(document, original):
    """Verify as a guest would who noted every seal and cut of the `original`."""
    sealed = [stage for stage in original["stages"] if stage["seal"]]
    return check(document, [s["seal"] for s in sealed], [s["cut"] or "none" for s in sealed])


def renumbered(document):
    """Hide an edit of the log as far as can be done without playing it again."""
    for seq, entry in enumerate(document["log"], 1):
        entry["seq"] = seq
    return document | {"checksum": checksum(document["code"], document["log"])}


def forged(document):
    """The export of an edited log, with results that follow from it."""
    records = [e.Record(n, 1e9, event_of(entry)) for n, entry in enumerate(document["log"], 1)]
    return json.loads(export(document["code"], records, "json"))

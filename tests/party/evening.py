"""A party under test, run through the host's commands on a real database."""

from contextlib import contextmanager

import pytest

from dicebowl.commands import Parties, play, stages
from dicebowl.commands import guests as guest_commands
from dicebowl.errors import Problem
from dicebowl.games import BeetleRules
from dicebowl.games.throws import Throw
from dicebowl.party.events import Declared, ModeChanged, Winner
from dicebowl.party.reports import table_report
from dicebowl.party.seating import Listed
from dicebowl.party.settings import Settings
from dicebowl.rulesets import load_rules, revise
from dicebowl.store import Store

NOTHING, YIXIU, ERJU, SIHONG, WUZI = "112335", "412235", "441235", "444423", "333331"
ONE_PRIZE = {"zhuangyuan": 1, "duitang": 0, "sanhong": 0, "sijin": 0, "erju": 0, "yixiu": 0}
# The first 状元 hand ends a game of this.
SHORT = revise(load_rules("bobing"), pool=ONE_PRIZE)
# A body on a 6 and then a head on a 5.
TWO_PARTS = BeetleRules.model_validate(
    {
        "format": 1,
        "game": "beetle",
        "parts": [{"id": "body", "face": 6}, {"id": "head", "face": 5, "needs": ["body"]}],
    }
)


def faces(text):
    return Throw(tuple(map(int, text)))


class Evening:
    def __init__(self, host, rules="bobing", guests=0, *, evening="tables", **settings):
        self.host = host
        rules = load_rules(rules) if isinstance(rules, str) else rules
        with host.create(rules, Settings(**settings), served=True, evening=evening) as draft:
            if guests:
                guest_commands.add(draft, [Listed(f"Guest {n}") for n in range(1, guests + 1)])
        self.code = draft.party.code

    @property
    def party(self):
        return self.host.party(self.code)

    @property
    def stage(self):
        return self.party.stage

    def view(self, table=1):
        return table_report(self.party, self.stage.tables[table])

    def do(self, command, *arguments, **options):
        with self.host.change(self.code) as draft:
            return command(draft, *arguments, **options)

    def record(self, *events):
        with self.host.change(self.code) as draft:
            for event in events:
                draft.record(event)

    def start(self):
        self.do(stages.start)
        return self

    def type(self, *throws, table=1):
        """Enter real throws. Returns the sequence number of the last."""
        for each in throws:
            self.do(play.throw, table, faces(each))
        return self.stage.tables[table].moves.last.seq

    def declare(self, table, *guests):
        if self.stage.tables[table].mode != "paper":
            self.record(ModeChanged(table, "paper"))
        self.record(Declared(table, tuple(map(Winner, guests))))

    def play_out(self):
        """Start if need be, and throw the app's dice at each table in turn until none is due."""
        with self.host.change(self.code) as draft:
            if draft.party.stage.phase != "playing":
                stages.start(draft)
            while any(map(draft.party.stage.turn, draft.party.stage.tables.values())):
                for number in draft.party.stage.tables:
                    if draft.party.stage.turn(draft.party.stage.tables[number]):
                        play.throw(draft, number)
        return self

    def restarted(self):
        """The party as a new process would find it."""
        store = Store(self.host.store.path.parent)
        try:
            return Parties(store).party(self.code)
        finally:
            store.close()

    @contextmanager
    def refused(self, words):
        before = self.party
        with pytest.raises(Problem) as caught:
            yield
        assert words in str(caught.value)
        assert self.party == before == self.restarted()

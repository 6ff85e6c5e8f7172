"""Simulating Bobing. Each step jumps to a game's next throw that can change anything."""

import numpy as np

from dicebowl.errors import Refusal
from dicebowl.games import Bobing, BobingRules
from dicebowl.games.bobing.hands import ways
from dicebowl.games.bobing.tiers import ORDINARY, TIERS
from dicebowl.odds.bobing.batch import Batch, taken_back
from dicebowl.odds.bobing.rough_length import rough_length
from dicebowl.odds.bobing.throw_kinds import SWEEPS, THROWS, kinds_of, stock_of
from dicebowl.odds.distributions import Array
from dicebowl.odds.results import Endings
from dicebowl.odds.starting import play_start, throws_for_start
from dicebowl.odds.tally import Tally, moments

MAX_THROWS = 1_000_000


def check_length(rules: BobingRules, players: int) -> float:
    """The rough length of a game that is short enough to be worked out."""
    throws = rough_length(Bobing.begin(rules, range(players))).mean
    if throws > MAX_THROWS:
        raise too_long(throws)
    return throws


def too_long(throws: float) -> Refusal:
    return Refusal(
        "A game would take about {throws} throws, which is too long to work out. "
        "Stock fewer prizes, or set max_rounds.",
        throws=format(float(format(throws, ".2g")), ",.0f"),
    )


class BobingSimulator:
    def __init__(self, rules: BobingRules, players: int, void: float = 0) -> None:
        self.rules, self.players, self.void = rules, players, void
        throws = check_length(rules, players)
        self.kinds = kinds = kinds_of(rules)
        stock, lined = stock_of(rules), taken_back(rules, players)
        self.special = (kinds.sweep > 0) | ((kinds.strength > 0) & (stock[0] > 0))
        always = self.special | kinds.pays[:, lined].any(axis=1)

        # For each set of open tiers: the throws that matter, and the mean wait for one.
        pays = kinds.pays * (stock > 0) * (kinds.sweep == 0)[:, None]
        pays[:, 0] = 0
        paid = ((pays > 0) << np.arange(len(TIERS))).sum(axis=1)
        matter = always | (np.arange(0, 1 << len(TIERS), 2)[:, None] & paid > 0)
        matter[~matter.any(axis=1)] = True
        counts = matter * kinds.ways
        self.throws = np.repeat(np.indices(counts.shape, np.uint16)[1].ravel(), counts.ravel())
        sizes = counts.sum(axis=1)
        self.starts, self.sizes = np.repeat([sizes.cumsum() - sizes, sizes], 2, axis=1)
        matters = void + (1 - void) * self.sizes / THROWS
        self.waits, self.void_shares = -1 / np.log((1 - matters).clip(1e-300)), void / matters

        # Each kind's first payment, then its second, and so on.
        order = np.argsort(pays == 0, axis=1, kind="stable")
        due = np.take_along_axis(pays, order, axis=1).astype(np.int16)
        self.payments = [
            (t.copy(), d.copy()) for t, d in zip(order.T, due.T, strict=True) if d.any()
        ]

        # In a play-off, a 状元 hand beats any total.
        scores = [
            (verdict.strength or 0) * 128 or sum(dice) for dice, verdict in rules.verdicts.items()
        ]
        self.scores = np.repeat(scores, [ways(dice) for dice in rules.verdicts])

        chased = throws * kinds.ways[always].sum() / THROWS
        self.steps = float(min(stock[1:].sum() + chased, throws)) + void * throws
        self.cells = 25 * self.steps + players * (25 + 5 * chased + 5 * int(stock[0]))
        room = players * 200 + (60 if rules.kinds else 30) * int(stock[lined].sum())
        self.batch_size = int(np.clip(min(32e6 / room, 2e7 / self.steps), 64, 16384))

    def play(self, games: int, random: "np.random.Generator") -> Tally:
        batch = Batch(self.rules, self.players, games)
        going, clock = np.arange(games), np.zeros(games, np.int64)
        while True:
            was_open = batch.open.take(going)
            wait = random.standard_exponential(len(going)) * self.waits.take(was_open)
            clock += wait.astype(np.int64) + 1
            if not (stays := clock <= batch.ends.take(going)).all():
                going, clock, was_open = going[stays], clock[stays], was_open[stays]
                if not len(going):
                    break
            pick = (random.random(len(going)) * self.sizes.take(was_open)).astype(np.intp)
            kind = self.throws.take(pick + self.starts.take(was_open))
            counts = (
                self._not_void(batch, going, clock, was_open, random) if self.void else slice(None)
            )
            self._throw(batch, going[counts], clock[counts], kind[counts].astype(np.intp))
            closed = np.flatnonzero(batch.open.take(going) != was_open)
            if len(closed):
                batch.go_on(going[closed], was_open[closed], clock[closed])
        batch.ends -= batch.missed - (batch.misses_at > batch.ends[:, None]).sum(axis=1)
        playoff = (batch.open & 1 > 0) & ~batch.swept
        self._play_off(batch, np.flatnonzero(playoff), random)
        batch.settle()
        if throws_for_start(self.rules):
            throws, starter = play_start(self.rules, games, self.players, self.void, random)
            batch.ends += throws
            by_seat = np.arange(games)[:, None], np.arange(self.players) - starter[:, None]
            batch.held, batch.items.worth = batch.held[by_seat], batch.items.worth[by_seat]
        return self._tally(batch, playoff)

    def _not_void(
        self,
        batch: Batch,
        games: Array,
        clock: Array,
        was_open: Array,
        random: "np.random.Generator",
    ) -> Array:
        """Which of these turns were thrown, and stayed in the bowl."""
        seats = (clock - 1) % self.players
        thrown = batch.misses_at[games, seats] != clock
        void = thrown & (random.random(len(games)) < self.void_shares.take(was_open))
        batch.void(games[void], seats[void], clock[void])
        return np.flatnonzero(thrown & ~void)

    def _throw(self, batch: Batch, games: Array, clock: Array, kind: Array) -> None:
        seats = clock - 1 - (clock - 1) // self.players * self.players  # Far quicker than `%`.
        if len(special := np.flatnonzero(self.special.take(kind))):
            strength, sweep = self.kinds.strength[kind[special]], self.kinds.sweep[kind[special]]
            everything = sweep == SWEEPS.index("all")
            claims = (strength > 0) & ~everything
            if batch.zhuangyuan and len(at := special[claims]):
                batch.claim(games[at], seats[at], strength[claims], clock[at])
            if len(at := special[sweep > 0]):
                batch.sweep(games[at], seats[at], everything[sweep > 0], clock[at])
        for index, (tiers, due) in enumerate(self.payments):
            if index:
                more = np.flatnonzero(due.take(kind))
                games, seats, kind = games[more], seats[more], kind[more]
            batch.pay(games, seats, tiers.take(kind), due.take(kind))

    def _play_off(self, batch: Batch, games: Array, random: "np.random.Generator") -> None:
        in_a_tie = np.arange(self.players)[:: 1 if self.rules.ties == "later" else -1]
        contenders = batch.claims[games] == 0
        while len(games):
            size = contenders.sum(axis=1)
            batch.ends[games] += np.where(size > 1, size, 0)
            scores = self.scores[random.integers(THROWS, size=contenders.shape)]
            if self.void:
                scores[random.random(scores.shape) < self.void] = 1
            scores = np.where(scores >= 128, scores + in_a_tie, scores) * contenders
            contenders = scores == scores.max(axis=1, keepdims=True)
            won = contenders.sum(axis=1) == 1
            # Below any hand's claim, and above those of later play-offs.
            unclaimed = (batch.claims[games[won]] == 0).sum(axis=1)
            batch.claims[games[won], contenders[won].argmax(axis=1)] = unclaimed
            contenders[won] = batch.claims[games[won]] == 0
            more = np.count_nonzero(batch.claims[games], axis=1) < batch.zhuangyuan
            games, contenders = games[more], contenders[more]

    def _tally(self, batch: Batch, playoff: Array) -> Tally:
        held = batch.held.astype(np.float64)
        values = np.array([float(items[0].worth(1)) for items in self.rules.items.values()])
        values[list(batch.items.prices)] = 0
        measures = {
            "win": batch.held[:, :, 0] > 0,
            "prizes": held,
            "worth": np.einsum("gst,t->gs", held, values) + batch.items.worth,
            "nothing": np.einsum("gst->gs", held) == 0,
            "changes": batch.changes,
            "last_tier": batch.last_tiers[:, None] >> np.arange(1, len(TIERS)) & 1,
            "endings": np.stack(
                [batch.ordinary_first, batch.swept, (batch.open > 1) & ~batch.swept, playoff], 1
            ),
        }
        sums = {name: moments(each) for name, each in measures.items()}
        return Tally(len(held), np.bincount(batch.ends), sums)


def endings_of(rules: BobingRules, tally: Tally) -> Endings:
    last = zip(ORDINARY, tally.means("last_tier"), strict=True)
    return Endings({tier: each for tier, each in last if rules.pool[tier]}, *tally.means("endings"))

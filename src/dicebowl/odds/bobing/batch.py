"""Many games of Bobing at once: a second reading of the rules, in arrays with a row a game.

Each method takes `games`, the rows to act on, and arrays that line up with it. Seats
count from the one who starts, and the `clock` counts turns from 1.
"""

import numpy as np

from dicebowl.games import BobingRules
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.odds.bobing.item_worth import ItemWorth
from dicebowl.odds.bobing.throw_kinds import stock_of
from dicebowl.odds.distributions import Array

NEVER = 1 << 40


class Batch:
    def __init__(self, rules: BobingRules, players: int, games: int) -> None:
        self.rules, self.players = rules, players
        self.stock = stock_of(rules).astype(np.int16)
        self.zhuangyuan = rules.pool["zhuangyuan"]
        self.left = np.tile(self.stock, (games, 1))
        self.held = np.zeros((games, players, len(TIERS)), np.int16)
        # Bit 0 is for a 状元 prize with no claim on it, and the others for tiers with prizes left.
        self.open = np.full(games, sum(1 << int(t) for t in np.flatnonzero(self.stock)), np.intp)
        self.claims = np.zeros((games, players), np.int64)
        self.ends = np.full(games, rules.max_rounds * players if rules.max_rounds else NEVER)
        self.lines = {
            tier: np.zeros((games, self.stock[tier]), np.uint8)
            for tier in taken_back(rules, players)
        }
        self.items = ItemWorth(rules, players, games, list(self.lines))
        self.missed = np.zeros(games, np.int64)
        self.misses_at = np.zeros((games, players), np.int64)
        """The turn that each seat last lost to a void throw."""
        self.swept = np.zeros(games, bool)
        self.sweeper = np.full(games, -1)
        self.changes = np.zeros(games, np.int32)
        self.last_tiers = np.zeros(games, np.intp)
        self.ordinary_first = np.zeros(games, bool)

    def claim(self, games: Array, seats: Array, strength: Array, clock: Array) -> None:
        """A claim is one number: the stronger is larger, and then whichever wins a tie."""
        claims = self.claims[games]
        when = clock if self.rules.ties == "later" else NEVER - clock
        old, new = self.claims[games, seats], strength * NEVER + when
        if self.rules.counts == "best":
            new = np.maximum(old, new)
        claims[np.arange(len(games)), seats] = 0
        rivals = np.count_nonzero(claims, axis=1)
        held = (old > 0) & ((claims > old[:, None]).sum(axis=1) < self.zhuangyuan)
        holds = (claims > new[:, None]).sum(axis=1) < self.zhuangyuan
        self.changes[games] += (held != holds) & (rivals >= self.zhuangyuan)
        self.claims[games, seats] = new
        self.open[games[rivals + 1 >= self.zhuangyuan]] &= ~1

    def void(self, games: Array, seats: Array, clock: Array) -> None:
        if self.rules.void_costs_turn:
            self.misses_at[games, seats] = clock + self.players
            self.missed[games] += 1

    def pay(self, games: Array, seats: Array, tiers: Array, due: Array) -> None:
        left, held = self.left.reshape(-1), self.held.reshape(-1)
        stock = games * len(TIERS) + tiers
        before = left.take(stock)
        won = np.minimum(before, due)
        left[stock] = before - won
        held[(games * self.players + seats) * len(TIERS) + tiers] += won
        self.items.win(games, seats, tiers, before, won)
        emptied = np.flatnonzero((before == won) & (won > 0))
        self.open[games[emptied]] &= ~(1 << tiers[emptied])
        for tier, line in self.lines.items():
            mine = np.flatnonzero(tiers == tier)
            rows, each = np.repeat(mine, won[mine]), won[mine].astype(np.intp)
            nth = np.arange(len(rows)) - np.repeat(each.cumsum() - each, each)
            line[games[rows], self.stock[tier] - before[rows] + nth] = seats[rows]
            short = mine[due[mine] > won[mine]]
            self._take_back(tier, games[short], seats[short], due[short] - won[short])

    def sweep(self, games: Array, seats: Array, everything: Array, clock: Array) -> None:
        self.held[games, seats, 1:] += self.left[games, 1:]
        for tier in self.items.prices.keys() - {0}:
            left = self.left[games, tier]
            self.items.win(games, seats, np.full(len(games), tier), left, left)
        self.left[games] = 0
        self.swept[games], self.ends[games] = True, clock
        self.sweeper[games[everything]] = seats[everything]

    def go_on(self, games: Array, was_open: Array, clock: Array) -> None:
        """These games have just closed a tier. If it was the last, their end is now known."""
        now_open = self.open[games]
        gone = (now_open < 2) & (was_open >= 2)
        self.last_tiers[games[gone]] = was_open[gone]
        if self.zhuangyuan:
            self.ordinary_first[games[gone]] = ~self.claims[games[gone]].any(axis=1)
        games, clock = games[now_open == 0], clock[now_open == 0]
        if self.rules.ending in ("finish_round", "round_then_lap"):
            clock = -(-clock // self.players) * self.players
        if self.rules.ending in ("extra_lap", "round_then_lap"):
            clock = clock + self.players
        self.ends[games] = np.minimum(self.ends[games], clock)

    def settle(self) -> None:
        """Hand the 状元 prizes to the best claims, and everything to whoever swept it all."""
        self.items.settle(self.claims, self.sweeper)
        if self.zhuangyuan:
            weakest = np.sort(self.claims, axis=1)[:, -self.zhuangyuan].clip(1)
            self.held[:, :, 0] = self.claims >= weakest[:, None]
        games = np.flatnonzero(self.sweeper >= 0)
        seats = self.sweeper[games]
        self.changes[games] += self.held[games, :, 0].sum(axis=1) - self.held[games, seats, 0]
        self.held[games] = 0
        self.held[games, seats] = self.stock

    def _take_back(self, tier: int, games: Array, seats: Array, due: Array) -> None:
        """A line lists the seat that holds each prize, latest last. A prize that is taken back
        need not move to the end, since the thrower already holds every later one."""
        line, width = self.lines[tier], 4
        end = line.shape[1]
        while len(games) and end > 0:
            start = max(end - width, 0)
            holders = line[games, start:end][:, ::-1]
            others = holders != seats[:, None]
            taken = others & (others.cumsum(axis=1) <= due[:, None])
            rows, back = np.nonzero(taken)
            np.subtract.at(self.held[:, :, tier], (games[rows], holders[rows, back]), 1)
            self.items.take(tier, games[rows], end - 1 - back, holders[rows, back], seats[rows])
            line[games[rows], end - 1 - back] = seats[rows]
            count = np.bincount(rows, minlength=len(games))
            self.held[games, seats, tier] += count
            short = due > count
            games, seats, due = games[short], seats[short], (due - count)[short]
            end, width = start, min(width * 4, 256)


def taken_back(rules: BobingRules, players: int) -> list[int]:
    """The tiers that a player could take from another."""
    wanted = rules.take_back if players > 1 else ()
    return [index for index, tier in enumerate(TIERS) if tier in wanted and rules.pool[tier]]

"""Whose turn it is, as people come and go."""

from typing import NamedTuple

from dicebowl.errors import Conflict, Refusal

MAX_PLAYERS = 100


def check_players(count: int) -> None:
    if not 1 <= count <= MAX_PLAYERS:
        raise Refusal("A table seats 1 to {most} players.", most=MAX_PLAYERS)


def thrower(turn: int | None) -> int:
    if turn is None:
        raise Conflict("It is nobody's turn: the game is over, or everyone has left.")
    return turn


class Order(NamedTuple):
    players: tuple[int, ...]
    """Permanent ids, by seat."""
    away: frozenset[int] = frozenset()
    seat: int = 0
    round: int = 1

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(player for player in self.players if player not in self.away)

    @property
    def turn(self) -> int | None:
        """Who throws next. Nobody does once everyone has left."""
        player = self.players[self.seat]
        return None if player in self.away else player

    def passed(self) -> "Order":
        """The dice go to the next player who is here."""
        size = len(self.players)
        for step in range(1, size + 1):
            laps, seat = divmod(self.seat + step, size)
            if self.players[seat] not in self.away:
                return Order(self.players, self.away, seat, self.round + laps)
        return self

    def arrive(self, player: int) -> "Order":
        check_players(len(self.players) + 1)
        return self._replace(players=(*self.players, player))._occupied()

    def leave(self, player: int) -> "Order":
        return self._replace(away=self.away | {player})._occupied()

    def restore(self, player: int) -> "Order":
        return self._replace(away=self.away - {player})._occupied()

    def _occupied(self) -> "Order":
        return self.passed() if self.turn is None else self

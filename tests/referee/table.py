"""Short ways to write rules and script a game. Players are letters, A first."""

from dicebowl.games import begin
from dicebowl.games.throws import Throw, read_throw
from dicebowl.rulesets import load_rules, parse_rules, revise

NOTHING, YIXIU, ERJU, DUITANG = "123556", "123455", "144356", "123456"
SIHONG, WUZI, JINHUA, SIX_REDS = "444423", "222223", "444411", "444444"


def rule_file(text):
    return parse_rules(text.encode(), "house.toml")


def bobing(base="bobing", pool=None, **changes):
    """With `pool`, the tiers not named hold nothing."""
    rules = load_rules(base)
    if pool is not None:
        changes["pool"] = dict.fromkeys(rules.pool, 0) | pool
    return revise(rules, **changes)


class Table:
    def __init__(self, rules, players="AB", *moves):
        self.game = begin(rules, [ord(player) for player in players])
        self.throwers, self.last = "", None
        self.play(*moves)

    def play(self, *moves):
        """Faces or `x`; `=erju` for a result alone; `skip`; `last`; `+C`, `-C` and `^C` for
        arriving, leaving and coming back."""
        for move in moves:
            game = self.game
            if move == "skip":
                self.game = game.skip()
            elif move == "last":
                self.game = game.call_last_round(game.order.round)
            elif change := {"+": game.arrive, "-": game.leave, "^": game.restore}.get(move[0]):
                self.game = change(ord(move[1]))
            else:
                named = Throw(result=move[1:]) if move[0] == "=" else None
                throw = named or read_throw(move, game.rules.dice_per_throw)
                self.game, self.last = game.throw(throw)
                self.throwers += chr(self.last.player)
        return self

    @property
    def turn(self):
        return self.game.turn and chr(self.game.turn)

    @property
    def holders(self):
        return "".join(chr(claim.player) for claim in self.game.holders)

    def has(self, player):
        held = self.game.prizes if self.game.rules.game == "bobing" else self.game.parts
        return {name: count for name, count in held(ord(player)).items() if count}

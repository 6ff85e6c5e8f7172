"""Showing Bobing."""

from collections.abc import Sequence
from typing import Any

from rich.align import Align
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from dicebowl.cli.games.bobing import answers, prize_tables
from dicebowl.cli.games.bobing.falling_dice import let_fall
from dicebowl.cli.games.display import Blocks, Display
from dicebowl.cli.layout import frame, page_width
from dicebowl.cli.pauses import Pauses
from dicebowl.cli.pips import draw_dice
from dicebowl.games import Bobing, BobingRules, NameOf, Rules, Ruling
from dicebowl.games.throws import Throw
from dicebowl.text import _
from dicebowl.text.bobing import awards_text, claim_text, why_ended
from dicebowl.text.games import tell
from dicebowl.text.names import item_name, listing

_SECONDS_TO_JUDGE = 0.3
_MOST_JUDGED_SLOWLY = 10


class BobingDisplay(Display[BobingRules, Bobing, Ruling]):
    has_pool = True

    def menu_remark(self) -> str:
        return _("six dice, for prizes")

    def contents(self, rules: BobingRules) -> list[str]:
        items = (item for items in rules.items.values() for item in items if item.stocked)
        return [
            prize_tables.item_text(rules, item, item.stocked, with_price=True) for item in items
        ]

    def ask_pool(self, rules: BobingRules, players: int) -> Rules:
        return answers.ask_pool(rules, players)

    def typing_help(self) -> str:
        return _(
            "Type the six faces, such as 444411, or x if a die leaves the bowl. "
            "An ordinary hand's name will do, or 0 for no prize. Or type a key:"
        )

    def read_throw(self, rules: BobingRules, answer: str) -> Throw:
        return answers.read_result(rules, answer) or super().read_throw(rules, answer)

    def before_round(self, outcomes: Sequence[Ruling], name_of: NameOf, pauses: Pauses) -> float:
        let_fall([(name_of(each.player), each.throw.dice) for each in outcomes], pauses)
        return _SECONDS_TO_JUDGE * min(1, _MOST_JUDGED_SLOWLY / len(outcomes))

    def throw(self, game: Bobing, outcome: Ruling, name_of: NameOf) -> Blocks:
        telling = tell(game.rules, outcome, name_of)
        if outcome.throw.dice:
            yield draw_dice(outcome.throw.dice)
        if outcome.sweep or (outcome.chase and outcome.chase.change == "takes"):
            yield Text(telling.line, "bold red")
            notes = Group(*(Text(note, "bold") for note in telling.notes))
            yield Panel(notes, frame(), border_style="yellow", width=page_width(), expand=False)
        else:
            yield Text(telling.line, "bold green" if awards_text(None, outcome.awards) else "")
            yield from (Text(note, "yellow") for note in telling.notes)

    def ends_round(self, before: Bobing, after: Bobing) -> bool:
        """Each lap of a play-off counts as a round."""
        return not after.playoff.thrown if after.playoff else super().ends_round(before, after)

    def round_end(self, game: Bobing, outcomes: Sequence[Ruling], name_of: NameOf) -> Blocks:
        if not outcomes[-1].playoff:
            yield ""
            yield from prize_tables.round_end(game, outcomes, name_of)
        elif game.playoff:
            names = listing(map(name_of, game.playoff.waiting(game.order.away)))
            again = _("The play-off goes on between: {names}", names=names)
            yield Text(f"\n{again}\n", "bold magenta")

    def standings(self, game: Bobing, name_of: NameOf) -> Blocks:
        yield prize_tables.by_player(game, name_of)
        if any(game.pool.values()) or not game.finished:
            yield ""
            yield from prize_tables.pool(game, name_of)

    def results(self, game: Bobing, name_of: NameOf) -> Blocks:
        yield why_ended(game, name_of) or ""
        for claim in dict.fromkeys(game.holders):
            cheer = _("{name} is the Zhuangyuan 状元!", name=name_of(claim.player))
            lines: list[RenderableType] = [Text(cheer, "bold red", justify="center")]
            if claim.dice:
                lines.append(Align.center(draw_dice(claim.dice)))
            lines.append(Text(claim_text(game.rules, claim), justify="center"))
            for kind in game.kinds_held(claim.player, "zhuangyuan"):
                if prize := item_name(game.rules.items["zhuangyuan"][kind]):
                    lines.append(Text(prize, "bold yellow", justify="center"))
            yield Panel(Group(*lines), frame(), border_style="yellow", width=page_width())
        yield ""
        yield from self.standings(game, name_of)

    def move_keys(self, outcome: Ruling) -> dict[str, Any]:
        hand = outcome.verdict.hand if outcome.verdict else None
        return {"hand": hand and hand.id, "playoff": outcome.playoff}


DISPLAY = BobingDisplay()

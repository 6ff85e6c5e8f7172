"""Any game, in words. This is where each game's own wording is picked."""

from collections.abc import Hashable, Iterator
from typing import Any, Protocol

from dicebowl.games import Game, NameOf, Outcome, Rules
from dicebowl.rulesets import to_toml
from dicebowl.text import beetle, beetle_sheet, bobing, bobing_sheet
from dicebowl.text.language import _
from dicebowl.text.names import named
from dicebowl.text.telling import Row, RuleSheet, Telling


class Wording(Protocol):
    """A module. Its functions take that game's own rules, games and outcomes."""

    NAME: str

    def tell(self, rules: Any, outcome: Any, name_of: NameOf, /) -> Telling: ...
    def why_ended(self, game: Any, name_of: NameOf, /) -> str | None:
        """None while the rounds go on. In Bobing, a play-off may still follow."""

    def notice(self, game: Any, /) -> str | None:
        """What the table should know before the next throw."""

    def gained(self, outcome: Any, /) -> list[str]: ...
    def remarks(self, outcome: Any, name_of: NameOf, /) -> Iterator[str]:
        """What else a list of throws should note about this one."""

    def cache_key(self, outcome: Any, /) -> Hashable:
        """The same for any two throws with the same result and gain."""


class SheetWording(Protocol):
    def introduction(self) -> str: ...
    def headings(self) -> dict[str, str]: ...
    def rows(self, rules: Any, /) -> Iterator[Row]: ...
    def paragraphs(self, rules: Any, /) -> Iterator[str]: ...
    def comments(self, rules: Any, /) -> dict[str, str]:
        """For a rule file, by the key that each stands above."""


GAMES: dict[str, tuple[Wording, SheetWording]] = {
    "bobing": (bobing, bobing_sheet),
    "beetle": (beetle, beetle_sheet),
}


def wording(rules: Rules) -> Wording:
    return GAMES[rules.game][0]


def game_name(game: str) -> str:
    return _(GAMES[game][0].NAME)


def rules_title(rules: Rules) -> str:
    return named(rules.title, {rules.game: wording(rules).NAME}, rules.game)


def tell(rules: Rules, outcome: Outcome, name_of: NameOf) -> Telling:
    return wording(rules).tell(rules, outcome, name_of)


def why_ended(game: Game, name_of: NameOf) -> str | None:
    return wording(game.rules).why_ended(game, name_of)


def notice(game: Game) -> str | None:
    return wording(game.rules).notice(game)


def rule_sheet(rules: Rules) -> RuleSheet:
    words = GAMES[rules.game][1]
    rows, paragraphs = tuple(words.rows(rules)), tuple(words.paragraphs(rules))
    used = {
        key: text for key, text in words.headings().items() if any(getattr(r, key) for r in rows)
    }
    return RuleSheet(
        rules_title(rules), words.introduction(), used, rows, paragraphs, starting_point()
    )


def commented_file(rules: Rules) -> str:
    """A rule file to start from, with comments that say what can be changed."""
    check = _("Edit this file, then check it with: dicebowl rules check FILE")
    common = {
        "format": f"{starting_point()}\n{check}",
        "title": _('What to call these rules. One text will do: title = "Our house"'),
    }
    return to_toml(rules, common | GAMES[rules.game][1].comments(rules))


def starting_point() -> str:
    return _(
        "Regions and families disagree, so any rule set is a starting point: "
        "agree the rules before you play."
    )

"""Beetle, in words."""

from collections.abc import Hashable, Iterator

from dicebowl.games import Beetle, BeetleRules, NameOf, Rules
from dicebowl.games.beetle.game import Growth
from dicebowl.games.beetle.rules import Part
from dicebowl.text.language import _, ngettext, own_text
from dicebowl.text.names import N_, named, part_name
from dicebowl.text.telling import Telling

NAME = N_("Beetle")


def name(rules: BeetleRules) -> str:
    return theme_words(rules)["Creature"] if rules.theme else _(NAME)


def theme_words(rules: Rules) -> dict[str, str]:
    """The details for any sentence about what is drawn: `_("A whole {creature}!", **words)`."""
    theme = rules.theme if isinstance(rules, BeetleRules) else None
    if theme is None:
        one, many, shout, drive = _("beetle"), _("beetles"), _("Beetle!"), _("Beetle Drive")
    else:
        one = named(theme.name, {}, "")
        many = own_text(theme.plural) or _("{creature}s", creature=one)
        shout = own_text(theme.shout) or _("{creature}!", creature=_capital(one))
        drive = own_text(theme.drive) or _("{creature} Drive", creature=_capital(one))
    words = {"creature": one, "creatures": many, "shout": shout, "drive": drive}
    return words | {"Creature": _capital(one), "Creatures": _capital(many)}


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def tell(rules: BeetleRules, growth: Growth, name_of: NameOf) -> Telling:
    if growth.won:
        note = _wins(growth.player, growth.partner, name_of)
    else:
        note = _("Throw again.") if growth.again else _("The die passes.")
    if growth.throw.dice is None:
        return Telling(_("Void"), _("Void throw: it adds nothing"), (note,))
    [face] = growth.throw.dice
    if growth.part and growth.added:
        line = _("{face} adds {pieces}", face=face, pieces=pieces(growth.part, growth.added))
        return Telling(part_name(growth.part), line, (note,))
    return Telling(_("Nothing drawn"), _why_not(growth, face), (note,))


def why_ended(game: Beetle, name_of: NameOf) -> str | None:
    return None if game.winner is None else _wins(game.winner, game.partner(game.winner), name_of)


def notice(game: Beetle) -> None:
    return None


def gained(growth: Growth, rules: BeetleRules | None = None) -> list[str]:
    return [pieces(growth.part, growth.added)] if growth.part and growth.added else []


def remarks(growth: Growth, name_of: NameOf) -> Iterator[str]:
    if growth.for_start:
        yield _("For the start")


def cache_key(growth: Growth) -> Hashable:
    return growth.throw, growth.part and growth.part.id, growth.added, growth.for_start


def _wins(player: int, partner: int | None, name_of: NameOf) -> str:
    if partner is None:
        return wins(name_of(player))
    return _(
        "{name} and {partner} have drawn every part, and win together!",
        name=name_of(player),
        partner=name_of(partner),
    )


def wins(name: str) -> str:
    return _("{name} has drawn every part, and wins!", name=name)


def pieces(part: Part, n: int) -> str:
    """Such as "the head" or "2 legs"."""
    if part.count == 1:
        return _("the {part}", part=part_name(part))
    match None if part.name else part.id:
        case "leg":
            return ngettext("a leg", "{n} legs", n)
        case "eye":
            return ngettext("an eye", "{n} eyes", n)
        case "antenna":
            return ngettext("an antenna", "{n} antennae", n)
        case "wing":
            return ngettext("a wing", "{n} wings", n)
    return _("{thing} × {n}", thing=part_name(part), n=n)


def _why_not(growth: Growth, face: int) -> str:
    part, lacking = growth.part, growth.lacking
    if part is None:
        return _("{face} adds nothing: no part has this number", face=face)
    if lacking is None:
        drawn = pieces(part, part.count)
        return _("{face} adds nothing: the drawing already has {pieces}", face=face, pieces=drawn)
    if lacking.count == 1:
        return _("{face} adds nothing: no {part} yet", face=face, part=part_name(lacking))
    needed = pieces(lacking, lacking.count)
    return _("{face} adds nothing: {pieces} must come first", face=face, pieces=needed)

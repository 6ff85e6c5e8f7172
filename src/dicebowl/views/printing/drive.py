"""What a Beetle Drive adds to the rules of its game."""

from dicebowl.party.settings import Settings
from dicebowl.text import _, ngettext


def paragraphs(settings: Settings) -> list[str]:
    return [
        _(
            "With a whole beetle, shout “Beetle!” Every table stops, and everyone scores a point "
            "for each piece drawn. Two shouts at once both count."
        ),
        _(
            "Then each table's top scorer moves up to the next table, and its lowest scorer moves "
            "down one. The last table is next to the first. If scores are level, throw the die: "
            "the higher throw ranks higher."
        )
        if settings.lowest_moves_down
        else _(
            "Then each table's top scorer moves up to the next table, or from the last table to "
            "the first. If scores are level, the higher throw of the die moves."
        ),
        ngettext(
            "The highest total after {n} round wins.",
            "The highest total after {n} rounds wins.",
            settings.rounds,
        )
        if settings.rank_by == "total"
        else ngettext(
            "Whoever has the most whole beetles after {n} round wins.",
            "Whoever has the most whole beetles after {n} rounds wins.",
            settings.rounds,
        ),
    ]

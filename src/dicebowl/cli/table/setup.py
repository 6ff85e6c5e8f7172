"""The questions before a game. Enter takes each default."""

from dicebowl.cli.games import display_for
from dicebowl.cli.options import read_names
from dicebowl.cli.output import console
from dicebowl.cli.questions import ask_with_default, offer
from dicebowl.games import Rules, begin
from dicebowl.rulesets import SHIPPED, load_rules
from dicebowl.spelling import fold, read_number
from dicebowl.text import _
from dicebowl.text.games import rules_title


def ask_rules(game: str = "") -> str:
    """A shipped set's name, or a rule file's path. `game` narrows the sets on offer."""
    names = [name for name in SHIPPED if not game or load_rules(name).game == game]
    offer(_("Which rules?"), [(rules_title(load_rules(name)), name) for name in names])

    def read(answer: str) -> str:
        if fold(answer).isdecimal():
            return names[read_number(answer, 1, len(names)) - 1]
        # A file dragged into the window comes in quotation marks, or with its spaces escaped.
        source = answer.strip("\"'").replace("\\ ", " ")
        load_rules(source)
        return source

    return ask_with_default(_("Number, or a rule file"), 1, read)


def ask_table(rules: Rules, *, with_pool: bool) -> tuple[Rules, list[str]]:
    """The players' names, and the rules with the pool that they have chosen."""
    with_pool = with_pool and display_for(rules.game).has_pool

    def read(answer: str) -> list[str]:
        names = read_names(answer, rules)
        if not with_pool:
            begin(rules, range(len(names)))
        return names

    console().print("\n" + _("Who is playing?"), style="bold")
    console().print(_("Type how many, or their names with commas between."), style="dim")
    names = ask_with_default(_("Players"), rules.usual_players, read)
    return display_for(rules.game).ask_pool(rules, len(names)) if with_pool else rules, names

"""A rule file to start from, with comments that say what can be changed."""

from dicebowl.games import Rules
from dicebowl.rulesets import to_toml
from dicebowl.text.language import _
from dicebowl.text.rule_sheet import starting_point


def commented_file(rules: Rules) -> str:
    comments = {
        "format": starting_point()
        + "\n"
        + _("Edit this file, then check it with: dicebowl rules check FILE"),
        "title": _('What to call these rules. One text will do: title = "Our house"'),
        "counts": _('Which of a player\'s zhuangyuan hands counts: "best" or "last".'),
        "ending": _('When the pool is cleared: "at_once", "finish_round" or "extra_lap".'),
        "take_back": _('Tiers taken from their latest winner once empty, such as ["duitang"].'),
        "pool": _("How many prizes each tier holds."),
        "hands": _(
            "The hands, best first. In a pattern, a digit is that face, ? is any face,\n"
            "and a letter is one face wherever it stands."
        ),
        "again": _("Whether a player who adds a part throws again."),
        "parts": _("The parts. Each may have count, per_throw, needs, again and name."),
    }
    if rules.game == "bobing" and not rules.max_rounds:
        comments["max_rounds"] = (
            _("To limit the rounds, remove the # from the next line.") + "\nmax_rounds = 20"
        )
    if rules.game == "bobing" and not rules.prizes:
        comments["prizes"] = "\n".join(
            (
                _("To say what a prize is and its worth, remove the # from the next three lines."),
                "[prizes.zhuangyuan]",
                _('name = "Rice cooker"'),
                "value = 300",
            )
        )
    return to_toml(rules, comments)

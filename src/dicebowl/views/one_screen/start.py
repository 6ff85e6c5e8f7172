"""The form that starts a game: names, and rules that are folded away."""

import re

from dicebowl.commands import Parties, guests, stages
from dicebowl.errors import Refusal
from dicebowl.games import Rules
from dicebowl.party.seating import Listed
from dicebowl.party.settings import Settings
from dicebowl.party.state import Party
from dicebowl.views.one_screen.message import Message
from dicebowl.views.rendering import render
from dicebowl.views.setup.fields import Fields
from dicebowl.views.setup.rules import read_base, read_rules, rules_view

_BETWEEN_NAMES = re.compile(r"[\n\r\t,，、;；]|(?<=[一-鿿]{2})[ \u3000]+(?=[一-鿿]{2})")
_NUMBERING = re.compile(r"^\s*\d{1,3}\s*(?:[.．、)）]\s*|\s)(?=\D)", re.MULTILINE)


def read_names(text: str) -> list[str]:
    """One to a line, or separated as people paste them from a chat.

    >>> read_names("1. Ann Lee, Bob\\n2、爸爸 妈妈\\n\\n王 芳")
    ['Ann Lee', 'Bob', '爸爸', '妈妈', '王 芳']
    """
    return [
        name for each in _BETWEEN_NAMES.split(_NUMBERING.sub("", text)) if (name := each.strip())
    ]


def chosen_rules(fields: Fields) -> Rules:
    """The house rules on the form count only if they are those of the set now chosen."""
    return read_rules(fields) if fields.raw("house_of") == fields.raw("base") else read_base(fields)


def draw_house_rules(rules: Rules, base: str) -> str:
    return render("one_screen/house_rules.html", view=rules_view(rules, base, "", ""))


def start(parties: Parties, message: Message, *, served: bool) -> Party:
    names, rules = read_names(message.names), chosen_rules(message.form)
    if not names:
        raise Refusal("Type the players' names, one to a line.")
    rules.check_table(len(names))
    settings = Settings(mode="real" if message.form.raw("mode") == "real" else "app")
    with parties.create(rules, settings, served=served) as draft:
        guests.add(draft, [Listed(name) for name in names])
        stages.start(draft)
    return draft.party

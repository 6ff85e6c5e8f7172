"""Answering the page. Each answer is JSON: a new `state`, some `html`, a file, or a `question`."""

from collections.abc import Callable
from typing import Any

from dicebowl.commands import Draft, Parties
from dicebowl.errors import Refusal
from dicebowl.export.record import as_json
from dicebowl.party.state import Party
from dicebowl.text.games import rule_sheet
from dicebowl.text.questions import question
from dicebowl.views.one_screen.acts import ACTS
from dicebowl.views.one_screen.controls import menu
from dicebowl.views.one_screen.judge import judgement
from dicebowl.views.one_screen.message import Message, read_message
from dicebowl.views.one_screen.page import state, table_in
from dicebowl.views.one_screen.start import chosen_rules, draw_house_rules, start
from dicebowl.views.one_screen.summary import summary
from dicebowl.views.rendering import render

Answer = dict[str, Any]


class _Unsure(Exception):
    """Leaves a change without committing it."""


def answer(
    parties: Parties, code: str | None, table: int, data: dict[str, Any], *, served: bool
) -> Answer:
    """Whatever it changes is saved before it returns."""
    message = read_message(data)
    if message.do == "start":
        return {"state": state(start(parties, message, served=served))}
    if not code or not (command := command_for(table, message)):
        return _look_up(parties, parties.party(code) if code else None, table, message)
    try:
        with parties.change(code) as draft:
            before = draft.party
            command(draft)
            events = [record.event for record in draft.records]
            if not message.sure and (text := question(before, draft.party, events)):
                raise _Unsure(text)
    except _Unsure as unsure:
        return {"question": str(unsure)}
    return {"state": state(draft.party, table)}


def command_for(table: int, message: Message) -> Callable[[Draft], object] | None:
    """None if the message changes no game. The server commits these in its own way."""
    if not (act := ACTS.get(message.do)):
        return None
    return lambda draft: act(draft, table_in(draft.party, table).number, message)


def _look_up(parties: Parties, party: Party | None, table: int, message: Message) -> Answer:
    form = message.form
    match message.do, party:
        case "form", _:
            return {"html": draw_house_rules(chosen_rules(form), form.raw("base"))}
        case "rules" | "judge", _:
            rules = party.stage.rules if party and not form.raw("base") else chosen_rules(form)
            if message.do == "rules":
                return {"html": render("one_screen/rule_sheet.html", view=rule_sheet(rules))}
            view = judgement(rules, [form.raw("first"), form.raw("second")])
            return {"html": render("one_screen/judgement.html", view=view)}
        case "look", Party() as party:
            return {"state": state(party, table)}
        case "menu", Party() as party:
            return {
                "html": render("one_screen/menu.html", view=menu(party, table_in(party, table)))
            }
        case "summary", Party() as party:
            return {"text": summary(party, table_in(party, table))}
        case "record", Party() as party:
            record = as_json(party, list(parties.store.replay(party.code)))
            return {"name": f"dicebowl-{party.code}.json", "text": record.decode()}
    raise Refusal("That is too long, or not something that this page can do.")

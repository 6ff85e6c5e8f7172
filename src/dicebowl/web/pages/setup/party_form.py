"""The form for a new party, or for one that has not started, and what its script asks for."""

from collections.abc import Callable
from typing import Any, Literal

from fastapi import APIRouter, Response

from dicebowl.errors import Refusal
from dicebowl.games import RULES, Rules
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.party.settings import Settings
from dicebowl.party.state import Party
from dicebowl.rulesets import MAX_FILE, SHIPPED, parse_rules, shipped_rules, to_toml
from dicebowl.spelling import quoted
from dicebowl.text import _
from dicebowl.text.games import commented_file
from dicebowl.views.rendering import render
from dicebowl.views.setup.fields import Fields, refused
from dicebowl.web.api.bodies import Report
from dicebowl.web.pages.setup import advice
from dicebowl.web.pages.setup.evening import HALL_TABLE, kind_of, read_evening
from dicebowl.web.pages.setup.house_rules import OWN, may_carry, may_sweep, read_base
from dicebowl.web.request_context import RequestContext, TheHost
from dicebowl.web.responses import page
from dicebowl.web.server.limits import Denied

router = APIRouter(prefix="/host")

Typed = dict[str, str]


@router.get("/new")
async def new(context: TheHost, play: Literal["bobing", "beetle", "drive"] = "bobing") -> Response:
    base = "beetle-drive" if play == "drive" else play
    return _form(context, None, "drive" if play == "drive" else "one", shipped_rules(base), base)


@router.get("/{code}/rules")
async def change(context: TheHost, code: str) -> Response:
    party = context.party(code)
    rules = party.stage.rules
    if party.stage.phase != "seating" or party.stage.round > 1:
        return page(context.request, "setup/too_late.html", party=party, game=rules.game)
    base = next((name for name in SHIPPED if shipped_rules(name) == rules), OWN)
    return _form(context, party, kind_of(party), rules, base)


@router.post("/new/rule-set")
async def choose_rule_set(context: TheHost, typed: Typed) -> Report:
    fields = Fields(typed)
    return _redrawn(read_base(fields), fields.raw("base"), fields.raw(OWN), fields.raw("own_name"))


@router.post("/new/rule-file")
async def upload_rule_file(context: TheHost, name: str) -> Report:
    rules = await context.state.workers.run(parse_rules, await context.request.body(), quoted(name))
    return _redrawn(rules, OWN, to_toml(rules), quoted(name))


@router.post("/new/read")
async def read(context: TheHost, typed: Typed) -> Report:
    """The form as the API takes it, and as a file to keep."""
    try:
        rules, kind, _players, settings = read_evening(Fields(typed))
    except Refusal as refusal:
        return refused(refusal)
    return {
        "rules": {"toml": to_toml(rules), "evening": "drive" if kind == "drive" else "tables"},
        "settings": settings,
        "file": commented_file(rules),
    }


@router.post("/new/preview")
async def preview(context: TheHost, typed: Typed) -> Report:
    return await _ask(context, advice.preview, typed)


@router.post("/new/plan")
async def plan(context: TheHost, typed: Typed) -> Report:
    return await _ask(context, advice.plan, typed)


async def _ask(context: RequestContext, job: Callable[[Fields], Report], typed: Typed) -> Report:
    try:
        return await context.state.workers.run(job, Fields(typed))
    except Denied:
        raise
    except Refusal as refusal:
        return refused(refusal)


def _form(
    context: RequestContext, party: Party | None, kind: str, rules: Rules, base: str
) -> Response:
    settings = party.settings if party else Settings()
    fullest = max(map(len, party.stage.seating.values())) if party else 0
    zhuangyuan = getattr(rules, "pool", {}).get("zhuangyuan", 0)
    return page(
        context.request,
        "setup/form.html",
        party=party,
        kind=kind,
        settings=settings,
        game=rules.game,
        players=max(fullest if fullest > 1 else rules.usual_players, zhuangyuan),
        table_size=settings.table_size or (kind == "hall" and fullest) or HALL_TABLE[rules.game],
        usual={game: (RULES[game].usual_players, size) for game, size in HALL_TABLE.items()},
        max_file=MAX_FILE,
        **_rule_values(rules, base, to_toml(rules) if base == OWN else "", _("This party's rules")),
    )


def _redrawn(rules: Rules, base: str, own: str, own_name: str) -> Report:
    html = render("setup/rules.html", **_rule_values(rules, base, own, own_name))
    return {"html": html, "game": rules.game}


def _rule_values(rules: Rules, base: str, own: str, own_name: str) -> dict[str, Any]:
    sets = {name: shipped_rules(name) for name in SHIPPED}
    return {
        "rules": rules,
        "base": base,
        "own": own,
        "own_name": own_name,
        "sets": {name: each for name, each in sets.items() if each.game == rules.game},
        "tiers": TIERS,
        "may_sweep": may_sweep,
        "may_carry": may_carry,
    }

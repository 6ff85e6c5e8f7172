"""The form's preview of how long a game takes, and what the form asks of the planner."""

from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple

from dicebowl.errors import Refusal
from dicebowl.party.seating import MAX_GUESTS
from dicebowl.views.setup.fields import Fields, about
from dicebowl.views.setup.form import FilledForm
from dicebowl.views.setup.games import FORMS

if TYPE_CHECKING:
    from dicebowl.odds import Length


class LengthView(NamedTuple):
    headline: str
    remark: str
    estimated: bool
    players: int
    throws: int
    pace: float
    prizes: list[str]


def length_view(form: FilledForm, length: "Length", pace: float) -> LengthView:
    minutes = length.minutes(pace)
    usual = max(round(minutes.mean), 1)
    words = form.evening.length(usual, max(ceil(minutes.p90), usual))
    prizes = FORMS[form.rules.game].prize_summary(form.rules)
    return LengthView(*words, not length.exact, form.players, round(length.mean), pace, prizes)


def read_pace(fields: Fields) -> float | None:
    return fields.amount("pace", 0.1, 3600)


def plan_options(fields: Fields, form: FilledForm, most_minutes: int) -> dict[str, Any]:
    """The keyword arguments of `odds.plan`."""
    with about("minutes"):
        if not (minutes := fields.amount("minutes", 1, most_minutes)):
            raise Refusal("Say how many minutes there are for play.")
    options: dict[str, Any] = {"minutes": minutes, "seconds_per_throw": read_pace(fields)}
    if form.evening.many_tables:
        guests = fields.whole("guests", 1, MAX_GUESTS)
        with about("guests"):
            if not (guests or form.tables):
                raise Refusal("Say how many guests are coming, or how many tables there are.")
        options |= {"guests": guests} if guests else {"tables": form.tables}
    if spare := form.settings.get("spare_sets"):  # The budget must pay for them too.
        guests = options.pop("guests", None) or 1
        options["tables"] = (options.get("tables") or ceil(guests / form.players)) + spare
    return options | FORMS[form.rules.game].plan_options(fields, form.evening.many_tables)

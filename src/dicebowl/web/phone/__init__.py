"""A guest's phone."""

from fastapi import APIRouter

from dicebowl.party.state import Party
from dicebowl.party.table import Table
from dicebowl.web.rendering import render

router = APIRouter()


def draw_table(party: Party, table: Table) -> str:
    return render("phone/table.html", party=party, table=table)

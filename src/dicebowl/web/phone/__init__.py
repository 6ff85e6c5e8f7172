"""A guest's phone, and the scorekeeper's keypad."""

from dicebowl.web.phone.routes import router
from dicebowl.web.phone.table import draw_table

__all__ = ["draw_table", "router"]

"""Bobing on the big screen."""

from dicebowl.views.screen.bobing.hall import hall_scene
from dicebowl.views.screen.bobing.results import results_scene
from dicebowl.views.screen.bobing.table import table_scene

__all__ = ["hall_scene", "results_scene", "table_scene"]

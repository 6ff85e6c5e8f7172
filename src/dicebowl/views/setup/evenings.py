"""The kinds of evening that the form offers. To the log, one table and a hall are the same."""

from typing import Any

from dicebowl.games import Rules
from dicebowl.games.order import MAX_PLAYERS
from dicebowl.party.evenings import EVENINGS
from dicebowl.party.evenings.drive import TABLE_SIZE
from dicebowl.party.settings import MAX_DRIVE_ROUNDS, Mode, Settings
from dicebowl.party.state import Party
from dicebowl.text import _, ngettext
from dicebowl.text.names import N_
from dicebowl.views.setup.fields import Fields, about
from dicebowl.views.setup.games import hall_table


class OneTable:
    """The other options start from this one."""

    name, stage_kind = "one", "tables"
    label, detail = N_("One table"), N_("Family or friends")
    many_tables, rule_set = False, ""
    usual_mode: Mode = "app"
    only_game = ""
    fixed_seating = ""
    """How guests are seated, if the host does not choose the size of a table."""

    def read(self, fields: Fields, rules: Rules) -> tuple[int, dict[str, Any]]:
        """The players at a table, and this evening's own settings."""
        return fields.whole("players", 1, MAX_PLAYERS) or rules.usual_players, {}

    def length(self, usual: int, longest: int) -> tuple[str, str]:
        return ngettext("About {n} minute", "About {n} minutes", usual), ngettext(
            "Nine games in ten end within {n} minute.",
            "Nine games in ten end within {n} minutes.",
            longest,
        )


class Hall(OneTable):
    name = "hall"
    label, detail = N_("A hall of tables"), N_("Each plays its own game")
    many_tables = True

    def read(self, fields: Fields, rules: Rules) -> tuple[int, dict[str, Any]]:
        size = fields.whole("table_size", 1, MAX_PLAYERS) or hall_table(rules.game)
        return size, {"table_size": size}


class Drive(Hall):
    name = stage_kind = "drive"
    label, detail = N_("Beetle Drive"), N_("Winners change tables")
    only_game, rule_set, usual_mode = "beetle", "beetle-drive", "paper"
    fixed_seating = N_("A drive seats four at a table, with threes or a five where numbers demand.")

    def read(self, fields: Fields, rules: Rules) -> tuple[int, dict[str, Any]]:
        with about("partners"):
            EVENINGS[self.stage_kind].check_rules(rules)
        return TABLE_SIZE, {
            "rounds": fields.whole("rounds", 1, MAX_DRIVE_ROUNDS) or Settings().rounds,
            "lowest_moves_down": fields.ticked("lowest_moves_down"),
            "rank_by": fields.raw("rank_by"),
        }

    def length(self, usual: int, longest: int) -> tuple[str, str]:
        remark = _("That is at one table. With more tables, a round ends sooner.")
        return ngettext("About {n} minute a round", "About {n} minutes a round", usual), remark


OPTIONS = {each.name: each for each in (OneTable(), Hall(), Drive())}


def option_of(party: Party) -> OneTable:
    many = party.settings.table_size or len(party.stage.tables) > 1
    return OPTIONS.get(party.stage.kind) or OPTIONS["hall" if many else "one"]

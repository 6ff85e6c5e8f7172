"""The heats and the final, on the host's pages."""

from typing import cast

from dicebowl.games import BobingRules
from dicebowl.party.results import podium
from dicebowl.party.table import Table
from dicebowl.text import _, ngettext
from dicebowl.text.bobing import claim_text
from dicebowl.text.names import prize_name
from dicebowl.views.hosting.context import HostContext
from dicebowl.views.hosting.controls import present
from dicebowl.views.hosting.evenings.tables import TablesPages
from dicebowl.views.hosting.step import Place, Step


class FinalPages(TablesPages):
    def ready(self, host: HostContext) -> Step:
        stage, rules = host.stage, cast(BobingRules, host.stage.rules)
        facts = present(
            ngettext("{n} finalist", "{n} finalists", len(stage.places)),
            _("One throw each")
            if stage.one_throw
            else ngettext("At most {n} round", "At most {n} rounds", rules.max_rounds or 0),
            prize_name(rules, "zhuangyuan"),
        )
        advice = _(
            "Call the finalists up. Their phones have followed them. If one is missing, press "
            "their name to replace them."
        )
        return Step(_("The final is ready"), " · ".join(facts), paragraphs=[advice])

    def start_label(self, host: HostContext) -> str:
        return _("Start the final")

    def under_way(self) -> str:
        return _("The final is under way")

    def finished(self, host: HostContext) -> Step:
        usual, rules = super().finished(host), cast(BobingRules, host.stage.rules)
        places = [
            Place(number, host.party.name(claim.player), claim_text(rules, claim))
            for number, claim in enumerate(podium(host.stage), 1)
        ]
        if not places:
            return usual
        return usual._replace(heading=_("Champion 王中王"), lead=None, paragraphs=(), podium=places)

    def table_title(self, table: Table, alone: bool) -> str:
        return _("Finalists") if alone else super().table_title(table, alone)


class HeatsPages(FinalPages):
    def ready(self, host: HostContext) -> Step:
        return super().ready(host)._replace(heading=_("The heats are ready"))

    def start_label(self, host: HostContext) -> str:
        return _("Start the heats")

    def under_way(self) -> str:
        return _("The heats are under way")

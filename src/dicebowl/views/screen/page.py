"""The big screen's page, which its stream then fills."""

from dataclasses import dataclass

from dicebowl.party.state import Party


@dataclass(frozen=True)
class ScreenPage:
    code: str
    title: str | None
    game: str
    table: int | None
    for_host: bool
    """Only the host's own screen can throw."""


def screen_page(party: Party, table: int | None, *, for_host: bool) -> ScreenPage:
    return ScreenPage(party.code, party.settings.title, party.stage.rules.game, table, for_host)

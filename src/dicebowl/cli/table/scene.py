"""Showing a game as it goes. This is where the game's own drawings are picked."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from dicebowl.cli.output import console, plain_console
from dicebowl.cli.table import beetle, bobing
from dicebowl.cli.table.layout import page_width, write_lines
from dicebowl.cli.table.sitting import Step, latest_round
from dicebowl.games import Beetle, Bobing, BobingRules, Game, Growth, NameOf, Outcome, Rules, Ruling
from dicebowl.party.state import Party
from dicebowl.text import _, ngettext
from dicebowl.text.bobing import notice, why_ended
from dicebowl.text.games import rules_title, tell
from dicebowl.text.names import listing


def heading(title: str, style: str = "bold yellow") -> None:
    rule = Rule(Text(title, style), characters="-" if plain_console() else "─", style="red")
    console().print()
    console().print(rule, width=page_width())


class Scene:
    def __init__(self, name_of: NameOf) -> None:
        self.name_of = name_of
        self._round: str | None = None
        self._notice: str | None = None

    def welcome(self, party: Party) -> None:
        rules, guests = party.stage.rules, party.guests
        who = ngettext("{n} player", "{n} players", len(guests))
        if any(self.name_of(guest.id) == guest.name for guest in guests):
            who = listing(self.name_of(guest.id) for guest in guests)
        heading(rules_title(rules), "bold red")
        console().print(_("Game {code}: {players}", code=party.code, players=who))
        if isinstance(rules, BobingRules):
            console().print(bobing.stock(rules), width=page_width())

    def announce(self, game: Game) -> None:
        """Before a throw: the round's heading and any news, unless they have been shown."""
        playoff = game.playoff if isinstance(game, Bobing) else None
        title = _round_title(game.order.round, playoff is not None)
        if title != self._round:
            heading(title)
            self._round, self._notice = title, None
        news = notice(game) if isinstance(game, Bobing) else None
        if news and news != self._notice:
            console().print(news, style="bold magenta")
        self._notice = news

    def forget(self) -> None:
        """The game has jumped, so the next turn is announced afresh."""
        self._round = None

    def throw(self, step: Step, *, with_name: bool) -> None:
        game, outcome = step.game, step.outcome
        if with_name:
            console().print(self.name_of(outcome.player), style="bold cyan")
        if isinstance(game, Beetle) and isinstance(outcome, Growth):
            _print(beetle.throw(game, outcome, self.name_of))
        elif isinstance(game, Bobing) and isinstance(outcome, Ruling):
            _print(bobing.throw(game, outcome, self.name_of))
        if not step.ends_round:
            console().print()

    def in_brief(self, rules: Rules, outcome: Outcome) -> Iterator[str]:
        """A throw as plain lines, under its round's heading if that is new."""
        title = _round_title(outcome.round, isinstance(outcome, Ruling) and outcome.playoff)
        if title != self._round:
            self._round = title
            yield from ("", title)
        telling = tell(rules, outcome, self.name_of)
        yield f"  {self.name_of(outcome.player)}  {telling.line}"
        for note in telling.notes:
            yield f"    {note}"

    def lines(self, rules: Rules, outcomes: Iterable[Outcome]) -> None:
        write_lines(line for outcome in outcomes for line in self.in_brief(rules, outcome))

    def standings(self, game: Game) -> None:
        if isinstance(game, Bobing):
            _print(bobing.standings(game, self.name_of))
        else:
            _print(beetle.standings(game, self.name_of))

    def results(self, game: Game) -> None:
        """How the game ended, or how it stands."""
        heading(_("Results") if game.finished else _("Standings"))
        if isinstance(game, Bobing) and game.finished:
            console().print(why_ended(game, self.name_of))
            _print(bobing.winners(game, self.name_of))
            console().print()
        self.standings(game)
        if isinstance(game, Beetle):
            _print(beetle.winners(game, self.name_of))

    def end_round(self, step: Step) -> None:
        game, last = step.game, step.outcome
        if not (isinstance(game, Bobing) and isinstance(last, Ruling)):
            return
        if not last.playoff:
            rulings = [each for each in latest_round(step.table) if isinstance(each, Ruling)]
            console().print()
            _print(bobing.round_end(game, rulings, self.name_of))
        elif game.playoff:
            names = listing(map(self.name_of, game.playoff.waiting(game.order.away)))
            again = _("The play-off goes on between: {names}", names=names)
            console().print(f"\n{again}\n", style="bold magenta")


def _round_title(round: int, playoff: bool) -> str:
    return _("Play-off") if playoff else _("Round {number}", number=round)


def _print(blocks: Iterable[RenderableType]) -> None:
    with console():  # One write, so that a throw appears whole.
        for block in blocks:
            console().print(block)

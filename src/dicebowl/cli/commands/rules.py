"""`dicebowl rules`: list the shipped sets, show a rule sheet, check a rule file."""

import codecs
import re
import sys
from typing import Annotated

import typer
from rich.table import Table

from dicebowl.cli.games import display_for
from dicebowl.cli.options import Json, RulesArgument
from dicebowl.cli.output import console, print_json
from dicebowl.cli.rule_sheet import print_rule_sheet
from dicebowl.errors import Refusal
from dicebowl.games import Rules
from dicebowl.rulesets import SHIPPED, load_rules
from dicebowl.spelling import plain
from dicebowl.text import _, reading
from dicebowl.text.games import commented_file, rules_title, starting_point
from dicebowl.text.names import listing, program

_EXAMPLES = """\
  dicebowl rules show bobing-xiamen
  dicebowl rules show bobing --toml > ours.toml
  dicebowl rules check ours.toml"""


def register(app: typer.Typer) -> None:
    group = typer.Typer()
    group.command("list", help=_("List the shipped rule sets."))(list_sets)
    group.command(help=_("Show a rule sheet that a guest can follow."))(show)
    group.command(help=_("Check a rule file."))(check)
    app.add_typer(group, name="rules", help=_("List, show and check rule sets."), epilog=_EXAMPLES)


def list_sets(json: Json = False) -> None:
    sets = {name: load_rules(name) for name in SHIPPED}
    if json:
        print_json({"sets": [{"name": name} | _summary(rules) for name, rules in sets.items()]})
        return
    table = Table.grid(padding=(0, 2))
    table.add_column(style="cyan", no_wrap=True)
    for name, rules in sets.items():
        table.add_row(name, rules_title(rules))
    console().print(table)
    console().print(f"\n{starting_point()}")
    console().print(_("To read one, run: {program} rules show NAME", program=program()))


def show(
    source: RulesArgument,
    toml: Annotated[
        bool, typer.Option("--toml", help=_("Print a rule file to start from."))
    ] = False,
    json: Json = False,
) -> None:
    if toml and json:
        raise Refusal("Give either --toml or --json, not both.")
    rules = load_rules(source)
    if json:
        print_json(rules.model_dump(mode="json"))
    elif toml:
        print(_portable_file(rules), end="")
    else:
        print_rule_sheet(rules)


def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help=_("The rule file."))],
    json: Json = False,
) -> None:
    rules = load_rules(file)
    if json:
        print_json({"ok": True} | _summary(rules))
        return
    content = listing(display_for(rules.game).contents(rules))
    console().print(_("{file} is ready to play.", file=plain(file)), style="green", soft_wrap=True)
    console().print(_("{heading}: {value}", heading=rules_title(rules), value=content))


def _summary(rules: Rules) -> dict[str, object]:
    with reading("en"):
        return {"game": rules.game, "title": rules_title(rules)}


def _portable_file(rules: Rules) -> str:
    """Where the way to a file is not UTF-8, only ASCII arrives whole: TOML's escapes do the rest.

    On Windows that is so of any redirection, since PowerShell decodes what passes through it.
    """
    redirected = sys.platform == "win32" and not sys.stdout.isatty()
    if codecs.lookup(sys.stdout.encoding).name.startswith("utf") and not redirected:
        return commented_file(rules)
    with reading("en"):
        return re.sub(r"[^\x00-\x7f]", lambda found: _escape(ord(found[0])), commented_file(rules))


def _escape(code: int) -> str:
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"

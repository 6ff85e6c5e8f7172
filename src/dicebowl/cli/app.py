"""Settle the language, build the commands, and turn problems into exit codes."""

import sys
from importlib import import_module

import typer

from dicebowl.errors import Problem, Refusal
from dicebowl.text import explain, reading

# Each is a module of `dicebowl.cli.commands`, with a function `register(app)`.
COMMANDS = (
    "play",
    "resume",
    "history",
    "judge",
    "rules",
    "odds",
    "simulate",
    "plan",
    "serve",
    "seat",
    "export",
    "verify",
)


def main() -> None:
    import os

    arguments = sys.argv[1:]
    language = os.environ.get("DICEBOWL_LANG", "en")
    if "--lang" in arguments:
        at = arguments.index("--lang")
        language = arguments[at + 1]
        del arguments[at : at + 2]
    with reading(language):
        app = typer.Typer()
        app.callback()(lambda: None)
        for name in [name for name in COMMANDS if name in arguments[:1]] or COMMANDS:
            import_module(f"dicebowl.cli.commands.{name}").register(app)
        try:
            app(arguments, prog_name="dicebowl")
        except Problem as problem:
            print(explain(problem), file=sys.stderr)
            sys.exit(2 if isinstance(problem, Refusal) else 1)

"""`dicebowl completion`: Tab completes commands, flags, rule sets and the codes of games."""

import os
from typing import Annotated

import typer

from dicebowl.cli.app import COMMANDS
from dicebowl.cli.dispatch import build_app
from dicebowl.errors import Refusal
from dicebowl.spelling import fold, quoted
from dicebowl.text import _

_SHELLS = ("bash", "zsh", "fish", "powershell")
_EXAMPLES = """\
  dicebowl completion bash >> ~/.bashrc
  dicebowl completion fish > ~/.config/fish/completions/dicebowl.fish"""


def register(app: typer.Typer) -> None:
    summary = _("Print the script that lets your shell complete commands with Tab.")
    app.command(help=summary, epilog=_EXAMPLES)(completion)


def completion(
    shell: Annotated[
        str,
        typer.Argument(
            metavar="SHELL",
            help=_("bash, zsh, fish or powershell."),
            autocompletion=lambda: _SHELLS,
        ),
    ],
) -> None:
    if fold(shell) not in _SHELLS:
        raise Refusal(
            "“{text}” is not one of {known}.", text=quoted(shell), known=", ".join(_SHELLS)
        )
    os.environ["_DICEBOWL_COMPLETE"] = f"source_{fold(shell)}"
    answer_shell()


def answer_shell() -> None:
    """Typer reads what is wanted from the environment, prints it and exits."""
    group = typer.main.get_command(build_app(COMMANDS))
    group.params.clear()  # Typer's own flags for installing, which dicebowl does not take.
    group.main([], prog_name="dicebowl")

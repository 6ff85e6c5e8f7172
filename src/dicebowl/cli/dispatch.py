"""Find the command and run it. Typer parses the flags, but would word mistakes only in English."""

import sys
from collections.abc import Collection, Sequence
from importlib import import_module
from typing import cast

import typer
from typer.core import TyperGroup

from dicebowl.cli.help import HELP_FLAGS, Command, Parameter, label, print_help
from dicebowl.errors import Refusal
from dicebowl.spelling import fold, quoted, suggestion


def dispatch(commands: Sequence[str], arguments: list[str]) -> None:
    if fold(arguments[0]) == "help":
        arguments = [*arguments[1:], "--help"]
    names = commands if arguments[0] in HELP_FLAGS else [_known(arguments[0], commands)]
    command: Command = _group(names)
    path = "dicebowl"
    while isinstance(command, TyperGroup) and arguments and arguments[0] not in HELP_FLAGS:
        name = _known(arguments[0], command.commands)
        command = cast(Command, command.commands[name])
        path, arguments = f"{path} {name}", arguments[1:]
    if any(flag in arguments for flag in HELP_FLAGS):
        print_help(command, path)
        return
    try:
        _invoke(command, path, arguments)
    except typer.Exit as stop:
        sys.exit(stop.exit_code)
    except typer.TyperException as error:
        raise _with_hint(_reworded(error, command), path) from None


def build_app(names: Sequence[str]) -> typer.Typer:
    app = typer.Typer(rich_markup_mode=None)
    for name in names:
        import_module(f"dicebowl.cli.commands.{name}").register(app)
    return app


def _group(names: Sequence[str]) -> TyperGroup:
    group = typer.main.get_group(build_app(names))
    group.commands = {name: group.commands[name] for name in names}  # Typer puts groups last.
    return group


def _known(word: str, names: Collection[str]) -> str:
    if fold(word) in names:
        return fold(word)
    if word.startswith("-"):
        raise Refusal(
            "Put a command before “{text}”. The commands are: {known}.",
            text=quoted(word),
            known=", ".join(names),
        )
    if near := suggestion(word, names):
        raise Refusal(
            "Unknown command “{text}”. Did you mean “{near}”?", text=quoted(word), near=near
        )
    raise Refusal(
        "Unknown command “{text}”. The commands are: {known}.",
        text=quoted(word),
        known=", ".join(names),
    )


def _invoke(command: Command, path: str, arguments: list[str]) -> None:
    if isinstance(command, TyperGroup):
        known = ", ".join(command.commands)
        raise _with_hint(Refusal("Add one of these commands: {known}.", known=known), path)
    with command.make_context(path, arguments, allow_extra_args=True) as context:
        if context.args:
            extra = Refusal(
                "“{text}” was not expected. Put quotation marks round anything with a space in it.",
                text=quoted(" ".join(context.args)),
            )
            raise _with_hint(extra, path)
        command.invoke(context)


def _reworded(error: typer.TyperException, command: Command) -> Refusal:
    """Every value is taken as text, so a parameter can only be unknown, misused or missing."""
    flags = {flag: each for each in command.params for flag in each.opts if flag.startswith("-")}
    flag = getattr(error, "option_name", None)
    if flag in flags:
        if getattr(flags[flag], "is_flag", False):
            return Refusal("{option} takes no value.", option=flag)
        return Refusal("{option} needs a value.", option=flag)
    if flag and (near := suggestion(flag, [*flags, "--help", "--lang"])):
        return Refusal(
            "Unknown option “{text}”. Did you mean “{near}”?", text=quoted(flag), near=near
        )
    if flag:
        return Refusal("Unknown option “{text}”.", text=quoted(flag))
    if isinstance(error, typer.BadParameter) and error.param:
        return Refusal("{option} is missing.", option=label(cast(Parameter, error.param)))
    return Refusal("These arguments cannot be used.")


def _with_hint(cause: Refusal, path: str) -> Refusal:
    return Refusal("{cause}\nFor help, run: {command} --help", cause=cause, command=path)

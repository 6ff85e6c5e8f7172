"""Find the command and run it. Typer parses the flags, but would word mistakes only in English."""

import sys
from collections.abc import Collection, Sequence
from importlib import import_module

import typer
from typer._click import Command, exceptions
from typer.core import TyperGroup

from dicebowl.cli.help import HELP_FLAGS, label, print_help
from dicebowl.errors import Refusal
from dicebowl.spelling import fold, nearest, quoted


def dispatch(commands: Sequence[str], arguments: list[str]) -> None:
    if fold(arguments[0]) == "help":
        arguments = [*arguments[1:], "--help"]
    names = commands if arguments[0] in HELP_FLAGS else [_known(arguments[0], commands)]
    command, path = _build(names), "dicebowl"
    while isinstance(command, TyperGroup) and arguments and arguments[0] not in HELP_FLAGS:
        name = _known(arguments[0], command.commands)
        command, path, arguments = command.commands[name], f"{path} {name}", arguments[1:]
    if any(flag in arguments for flag in HELP_FLAGS):
        print_help(command, path)
        return
    try:
        _invoke(command, path, arguments)
    except typer.Exit as stop:
        sys.exit(stop.exit_code)
    except exceptions.UsageError as error:
        raise _with_hint(_reworded(error, command), path) from None


def _build(names: Sequence[str]) -> Command:
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    for name in names:
        import_module(f"dicebowl.cli.commands.{name}").register(app)
    group = typer.main.get_group(app)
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
    raise Refusal(
        "Unknown command “{text}”. Did you mean “{near}”?",
        text=quoted(word),
        near=nearest(word, names),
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


def _reworded(error: exceptions.UsageError, command: Command) -> Refusal:
    flags = {flag: each for each in command.params for flag in each.opts if flag.startswith("-")}
    match error:
        case exceptions.NoSuchOption(option_name=flag):
            near = nearest(flag, [*flags, "--help", "--lang"])
            return Refusal(
                "Unknown option “{text}”. Did you mean “{near}”?", text=quoted(flag), near=near
            )
        case exceptions.BadOptionUsage(option_name=flag):
            if getattr(flags.get(flag), "is_flag", False):
                return Refusal("{option} takes no value.", option=flag)
            return Refusal("{option} needs a value.", option=flag)
        case exceptions.MissingParameter(param=parameter) if parameter:
            return Refusal("{option} is missing.", option=label(parameter))
        case exceptions.BadParameter(param=parameter) if parameter:
            return Refusal("The value of {option} cannot be used.", option=label(parameter))
    return Refusal("These arguments cannot be used.")


def _with_hint(cause: Refusal, path: str) -> Refusal:
    return Refusal("{cause}\nFor help, run: {command} --help", cause=cause, command=path)

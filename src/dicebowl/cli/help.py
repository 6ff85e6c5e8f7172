"""Help pages, wholly in the reader's language."""

from collections.abc import Sequence

from rich.table import Table
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from dicebowl.cli.output import console
from dicebowl.text import _

Command = TyperCommand | TyperGroup
Parameter = TyperArgument | TyperOption

HELP_FLAGS = ("-h", "--help")

_EXAMPLES = """\
  dicebowl play bobing --players 10
  dicebowl play beetle
  dicebowl judge 444426 444435
  dicebowl rules show bobing-xiamen
  dicebowl serve"""


def label(parameter: Parameter) -> str:
    """A flag or an argument, as the usage line shows it."""
    name = parameter.metavar or str(parameter.name).upper()
    if not isinstance(parameter, TyperOption):
        return name
    flags = ", ".join([*parameter.opts, *parameter.secondary_opts])
    return flags if parameter.is_flag else f"{flags} {name}"


def print_help(command: Command, path: str) -> None:
    root = path == "dicebowl"
    flags = [each for each in command.params if isinstance(each, TyperOption) and not each.hidden]
    arguments = [each for each in command.params if isinstance(each, TyperArgument)]
    commands = command.commands if isinstance(command, TyperGroup) else {}

    words = [path, *([_("COMMAND")] if commands else map(_usage, arguments))]
    words += [*(label(flag) for flag in flags if flag.required), _("[OPTIONS]")]
    console().print(_("Usage: {line}", line=" ".join(words)), style="bold")
    console().print()
    console().print(_about() if root else command.help or "")

    common = [
        ("--lang LANG", _("The language: en, zh-CN or zh-TW.")),
        *([("--version", _("Show the version."))] if root else []),
        (", ".join(HELP_FLAGS), _("Show this help.")),
    ]
    _section(
        _("Commands"),
        [(name, (each.help or "").partition("\n\n")[0]) for name, each in commands.items()],
    )
    _section(_("Arguments"), [_entry(each) for each in arguments])
    _section(_("Options"), [*map(_entry, flags), *common])
    if examples := _EXAMPLES if root else command.epilog:
        _heading(_("Examples"))
        console().print(examples, soft_wrap=True)


def _about() -> str:
    return _(
        "Bobing 博饼 and Beetle: party dice games for a terminal, a table of phones or a whole "
        "hall. With no command, dicebowl asks what you would like to do."
    )


def _usage(argument: Parameter) -> str:
    name = label(argument)
    return name if argument.required or name.startswith("[") else f"[{name}]"


def _entry(parameter: Parameter) -> tuple[str, str]:
    text, default = parameter.help or "", parameter.default
    if type(default) in (str, int, float) and default and parameter.show_default:
        text = _("{help} Default: {value}.", help=text, value=default)
    return label(parameter), text


def _heading(text: str) -> None:
    console().print(f"\n{text}", style="bold")


def _section(heading: str, rows: Sequence[tuple[str, str]]) -> None:
    if not rows:
        return
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    table.add_column(style="cyan", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    _heading(heading)
    console().print(table)

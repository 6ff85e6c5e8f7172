"""`dicebowl verify`: replay a JSON export, and say what holds and what could not be checked."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dicebowl.cli.options import Json
from dicebowl.cli.output import console, print_json
from dicebowl.files import read_bytes
from dicebowl.spelling import plain, quoted
from dicebowl.text import _, explain, language, ngettext, reading

if TYPE_CHECKING:
    from dicebowl.verify import Report


def register(app: typer.Typer) -> None:
    app.command(help=_("Check the seal, the dice and the prizes of a JSON export."))(verify)


def verify(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help=_("A .json file made by `dicebowl export`."))
    ],
    seal: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEX",
            help=_("The seal that you saw, or its first 16 characters. Repeat it for each stage."),
        ),
    ] = None,
    cut: Annotated[
        list[str] | None,
        typer.Option(
            metavar="DIGITS",
            help=_("The cut that you heard, or none. Repeat it in the order of the seals."),
        ),
    ] = None,
    json: Json = False,
) -> None:
    from dicebowl import verify as checker

    content = read_bytes(Path(file), checker.MAX_FILE)
    try:
        with reading("en" if json else language()):
            report = checker.verify(content, file, seal or (), cut or ())
    except checker.Mismatch as mismatch:
        if json:
            difference = {"seq": mismatch.details.get("seq"), "text": str(mismatch)}
            print_json({"ok": False, "complete": False, "difference": difference})
        else:
            _say(_("FAILED. This is the first thing that differs:"), "bold red")
            _say(plain(explain(mismatch)))
        raise typer.Exit(1) from None
    if json:
        print_json(_document(report))
    else:
        _show(report)


def _document(report: "Report") -> dict[str, Any]:
    stages = [
        {
            "stage": stage.number,
            "kind": stage.kind,
            "one_throw": stage.one_throw,
            "seal": stage.seal,
            "cut": stage.cut,
            "started": bool(stage.started_at),
            "revealed": stage.secret is not None,
            "checked": report.checked.get(stage.number, 0),
        }
        for stage in report.party.on_record
    ]
    return {
        "ok": True,
        "complete": not report.unchecked,
        "difference": None,
        "id": report.party.code,
        "stages": stages,
        "acts": [act._asdict() for act in report.acts],
        "unchecked": [{"kind": gap.kind, "text": gap.text} for gap in report.unchecked],
    }


def _show(report: "Report") -> None:
    from dicebowl.text.evenings import sealing, stage_title
    from dicebowl.text.games import rules_title

    party = report.party
    _say(f"{quoted(party.code)} {plain(party.settings.title or '')}".strip(), "bold")
    for stage in party.on_record if party.served else ():
        name = stage_title(party, stage)
        if stage.one_throw:
            name = _("{stage}, one throw each", stage=name)
        _say("")
        _say(
            _(
                "Stage {number}: {name} ({rules}), {sealing}",
                number=stage.number,
                name=name,
                rules=rules_title(stage.rules),
                sealing=sealing(stage),
            )
        )
        if stage.seal:
            _say("  " + _("Seal: {seal}", seal=stage.seal), "dim")
        if stage.secret:
            matched = ngettext(
                "The secret matches the seal. Checked against it: {n} throw.",
                "The secret matches the seal. Checked against it: {n} throws.",
                report.checked.get(stage.number, 0),
            )
            _say(f"  {matched}")
    _say("\n" + _("Every turn, prize and result follows from the log."))
    if report.acts:
        _say("\n" + _("On the record, by event number:"), "bold")
        for act in report.acts:
            _say(f"  {act.seq:>{len(str(party.version))}}  {act.text}")
    if report.unchecked:
        _say("\n" + _("Not checked:"), "bold")
        for gap in report.unchecked:
            _say(f"  - {gap.text}")
        _say("\n" + _("Nothing differs, but not everything could be checked."), "bold yellow")
    else:
        _say("\n" + _("Nothing differs. Every seal, face and prize was checked."), "bold green")
    if report.acts:
        _say(_("The acts on the record can change who wins. Compare them with what you saw."))


def _say(text: str, style: str | None = None) -> None:
    console().print(text, style=style, soft_wrap=True)

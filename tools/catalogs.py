"""Bring the translation catalogs up to date with the source, and compile them.

Run `python tools/catalogs.py`, fill in each empty `msgstr`, and run it again.
"""

import io
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_file

SOURCE = Path(__file__).parents[1] / "src" / "dicebowl"
LOCALES = SOURCE / "text" / "locales"
LANGUAGES = ("zh_CN", "zh_TW")
PROBLEMS = ("Refusal", "Conflict", "Missing", "Fault", "BadRule", "Denied", "Mismatch")
KEYWORDS = {"ngettext": (1, 2)} | dict.fromkeys(("_", "N_", *PROBLEMS))
METHODS = {".py": "python", ".html": "jinja2.ext:babel_extract", ".svg": "jinja2.ext:babel_extract"}
AREAS = {
    "odds": ("odds/*", "cli/charts*", "cli/reports/*", "cli/commands/odds.py",
             "cli/commands/simulate.py", "cli/commands/plan.py"),
    "guests": ("files/*", "sheets/guests/*", "cli/commands/seat.py", "party/seating.py"),
    "results": ("sheets/*", "cli/commands/export.py", "cli/commands/verify.py"),
    "play": ("cli/table/*", "cli/menu.py", "cli/commands/play.py", "cli/commands/resume.py",
             "cli/commands/history.py"),
    "printing": ("web/printing*", "web/templates/print/*", "web/templates/art/*", "web/art*"),
    "hosting": ("web/hosting/*", "web/templates/host/*"),
    "setup": ("web/setup/*", "web/templates/setup/*"),
    "screen": ("web/screen*", "web/templates/screen/*", "web/templates/drawing/*"),
    "phone": ("web/phone*", "web/templates/phone/*", "web/templates/table/*"),
    "serve": ("cli/commands/serve.py", "web/server/*", "web/templates/server/*"),
    "web": ("web/*",),
    "core": ("party/*", "host/*", "store/*", "dice/*"),
    "referee": ("*",),
}  # fmt: skip


def messages(area: str) -> Iterator[tuple[str | tuple[str, ...], str]]:
    """Each message, and the file that uses it."""
    for path in sorted(SOURCE.rglob("*")):
        name = path.relative_to(SOURCE).as_posix()
        home = next(a for a, globs in AREAS.items() if any(fnmatch(name, g) for g in globs))
        if home == area and path.suffix in METHODS:
            options = {"silent": "false"}
            for found in extract_from_file(METHODS[path.suffix], path, KEYWORDS, options=options):
                yield found[1], name


def updated(language: str, area: str) -> Catalog:
    known = {}
    for path in sorted((LOCALES / language).glob("*.po"), key=lambda path: path.stem == area):
        catalog = pofile.read_po(io.BytesIO(path.read_bytes()))
        known |= {each.id: each.string for each in catalog if each.id and any(each.string)}
    catalog = Catalog(
        language,
        header_comment="# The Chinese of dicebowl. These translations are model-written.",
        fuzzy=False,
    )
    for message, name in messages(area):
        catalog.add(message, known.get(message), [(name, 0)]).flags.clear()
    return catalog


def files(catalog: Catalog) -> dict[str, bytes]:
    """The content of the `.po` and `.mo` files. They hold no date, so they change only with it."""
    headers = [
        ("Project-Id-Version", "dicebowl"),
        ("Language", str(catalog.locale)),
        ("Plural-Forms", "nplurals=1; plural=0;"),
        ("MIME-Version", "1.0"),
        ("Content-Type", "text/plain; charset=utf-8"),
        ("Content-Transfer-Encoding", "8bit"),
    ]
    catalog.__class__ = type("Undated", (Catalog,), {"mime_headers": headers})
    po, mo = io.BytesIO(), io.BytesIO()
    pofile.write_po(po, catalog, width=0, include_lineno=False)
    mofile.write_mo(mo, catalog)
    return {".po": po.getvalue(), ".mo": mo.getvalue()}


def main() -> None:
    for area in sys.argv[1:] or AREAS:
        for language in LANGUAGES:
            catalog = updated(language, area)
            (LOCALES / language).mkdir(parents=True, exist_ok=True)
            for suffix, content in files(catalog).items():
                (LOCALES / language / area).with_suffix(suffix).write_bytes(content)
            if empty := sum(not any(each.string or "") for each in catalog if each.id):
                print(f"{language}/{area}.po: {empty} to translate")


if __name__ == "__main__":
    main()

"""Bring the translation catalogs up to date with the source, and compile them.

Run `python tools/catalogs.py`, fill in each empty `msgstr`, and run it again.
"""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_file

SOURCE = Path(__file__).parents[1] / "src" / "dicebowl"
LOCALES = SOURCE / "text" / "locales"
LANGUAGES = ("zh_CN", "zh_TW")
PROBLEMS = (
    "Refusal",
    "Conflict",
    "Missing",
    "Fault",
    "BadRule",
    "Denied",
    "Mismatch",
    "AlreadyServing",
)
KEYWORDS = {"ngettext": (1, 2)} | dict.fromkeys(("_", "N_", *PROBLEMS))
METHODS = {".py": "python", ".html": "jinja2.ext:babel_extract", ".svg": "jinja2.ext:babel_extract"}


def messages() -> Iterator[tuple[str | tuple[str, ...], str]]:
    """Each message, and the file that uses it."""
    for path in sorted(SOURCE.rglob("*"), key=Path.as_posix):
        if path.suffix in METHODS:
            options = {"silent": "false"}
            for found in extract_from_file(METHODS[path.suffix], path, KEYWORDS, options=options):
                yield found[1], path.relative_to(SOURCE).as_posix()


def updated(language: str) -> Catalog:
    saved = pofile.read_po(io.BytesIO((LOCALES / f"{language}.po").read_bytes()))
    known = {each.id: each.string for each in saved}
    catalog = Catalog(
        language,
        header_comment="# The Chinese of dicebowl. These translations are model-written.",
        fuzzy=False,
    )
    for message, name in messages():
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
    for language in LANGUAGES:
        catalog = updated(language)
        for suffix, content in files(catalog).items():
            (LOCALES / language).with_suffix(suffix).write_bytes(content)
        if empty := sum(not any(each.string or "") for each in catalog if each.id):
            print(f"{language}.po: {empty} to translate")


if __name__ == "__main__":
    main()

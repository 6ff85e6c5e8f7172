"""Text as rows: CSV with any delimiter, columns lined up with spaces, or a name a line."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from dicebowl.sheets.guests.grid import MAX_CELLS, Budget, Row, too_much
from dicebowl.sheets.guests.headings import heading
from dicebowl.sheets.guests.words import HAN, NUMBERING, is_group, is_remark, read_table

_DELIMITERS = "\t,;|，；"
_SAMPLE = 200


def read_lines(text: str) -> list[Row]:
    if sum(map(text.count, "\n" + _DELIMITERS)) > 3 * MAX_CELLS:
        raise too_much()
    if declared := re.match(r'(?i)"?sep=([^"\n])"?[,;\t]*\n', text):
        return Budget().tidy(_split("\n" + text[declared.end() :], declared[1]))
    filled = (line[:2000] for line in text.split("\n") if line.strip())
    sample = [line for line in islice(filled, _SAMPLE) if not is_remark(line)]
    delimiter = _by_header(sample) or _by_habit(sample)
    if delimiter in (" ", "  "):
        # 张 三 is one padded name, and 3 号桌 one table.
        text = re.sub(f"(?<!\\S)([{HAN}])[ \u3000]+(?=[{HAN}](?!\\S))", r"\1", text)
        text = re.sub(r"(?m)^ +|(?<=\d) (?=[号號桌])", "", text)
        text = re.sub(f"[ \u3000\xa0]{{{len(delimiter)},}}", "\t", text)
        delimiter = "\t"
    return Budget().tidy(_split(text, delimiter or "\0"))


def _by_header(lines: list[str]) -> str | None:
    """The delimiter that makes a header of one of the first lines."""
    for line in lines[:30]:
        line = line.replace("\u3000", " ")
        found = {
            delimiter: [h for cell in line.split(delimiter) if (h := heading(cell.strip(' "')))]
            for delimiter in (*_DELIMITERS, "  ", " ")
            if delimiter in (line if delimiter.strip(" ") else line.strip())
        }
        if (whole := heading(line.strip(' "'))) and whole.sure:
            found = {d: each for d, each in found.items() if d.strip(" ") or each[1:]}
            found = {d: each for d, each in found.items() if len(set(each)) > 1 or d.strip(" ")}
            if not any(found.values()):
                return "\0"
        named = [
            delimiter
            for delimiter, each in found.items()
            if any(h.sure for h in each) and (delimiter.strip(" ") or len(each) > 1)
        ]
        if named:
            return max(named, key=lambda delimiter: len(found[delimiter]))
    return None


def _by_habit(lines: list[str]) -> str | None:
    """The delimiter that half of the lines have."""
    lines = [re.sub(r'"[^"]*"', "", line) for line in lines]
    counts = {d: sum(d in line.strip(" ") for line in lines) for d in _DELIMITERS}
    delimiter = max(counts, key=counts.__getitem__)
    numbered = sum(bool(NUMBERING.match(line.split(delimiter)[0].strip() + " ")) for line in lines)
    bare = sum(not re.search(r"[^\W\d]", line.split(delimiter)[0]) for line in lines)
    if not counts[delimiter] or counts[delimiter] * 2 < len(lines):
        return None
    if delimiter != "\t" and (numbered - bare) * 2 > len(lines):
        return None  # a chat sign-up, whose commas are not columns
    return None if delimiter == "," and _are_surnames_first(lines) else delimiter


def _are_surnames_first(lines: list[str]) -> bool:
    """Whether they read `Smith, John`, and not `Alice, Sales`."""
    pairs = [line.strip().split(", ") for line in lines if "," in line]
    if any(len(pair) != 2 or re.search(f"[{HAN}0-9]", "".join(pair)) for pair in pairs):
        return False
    whole_names = sum(" " in first for first, _ in pairs)
    others = sum(is_group(last) or bool(read_table(last)) for _, last in pairs)
    return max(whole_names, others) * 2 <= len(pairs)


def _split(text: str, delimiter: str) -> Iterator[Row]:
    records: Iterable[tuple[int, list[str]]]
    try:
        records = list(_records(text, delimiter))
    except csv.Error:
        # A stray quotation mark must not swallow the lines after it.
        lines = enumerate(text.split("\n"), 1)
        records = ((number, _fields(line, delimiter)) for number, line in lines if line)
    for number, fields in records:
        yield Row(number, {column: field for column, field in enumerate(fields) if field})


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    budget, number = Budget(), 1
    for fields in reader:
        if "".join(fields).strip():
            budget.spend(rows=1)
            yield number, fields
        number = reader.line_num + 1


def _fields(line: str, delimiter: str) -> list[str]:
    if '"' in line:
        with suppress(csv.Error):
            for _, fields in _records(re.sub(r'" +(?=[,;\t]|$)', '"', line), delimiter):
                return fields
    return line.split(delimiter)

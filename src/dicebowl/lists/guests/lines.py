"""Text as rows: CSV with any delimiter, columns lined up with spaces, or a name a line."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from dicebowl.lists.guests.entries import TABLE_FIRST
from dicebowl.lists.guests.grid import MAX_CELLS, Budget, Row, too_much
from dicebowl.lists.guests.headings import Heading, heading
from dicebowl.lists.guests.words import HAN, NUMBERING, is_group, is_remark, read_table

_DELIMITERS = "\t,;|，；"
_WHOLE_LINE = "\0"
_SAMPLE = 200


def read_lines(text: str) -> list[Row]:
    if sum(map(text.count, "\n" + _DELIMITERS)) > 3 * MAX_CELLS:
        raise too_much()
    if declared := re.match(r'(?i)"?sep=([^"\n])"?[,;\t]*\n', text):
        return Budget().tidy(_split("\n" + text[declared.end() :], declared[1]))
    filled = (line[:2000] for line in text.split("\n") if line.strip())
    sample = [line for line in islice(filled, _SAMPLE) if not is_remark(line)]
    delimiter = _by_header(sample[:30]) or _by_habit(sample)
    if delimiter in (" ", "  "):
        text = re.sub(f"{delimiter}+", "\t", _unpadded(text))
        delimiter = "\t"
    return Budget().tidy(_split(text, delimiter))


def _by_header(lines: list[str]) -> str | None:
    """The delimiter that makes a header of one of the first lines."""

    def headings(line: str, delimiter: str) -> list[Heading]:
        return [h for cell in line.split(delimiter)[:100] if (h := heading(cell.strip(' "')))]

    for line in lines:
        found = {d: headings(line, d) for d in _DELIMITERS if d in line}
        if named := [d for d in found if any(each.sure for each in found[d])]:
            return max(named, key=lambda delimiter: len(found[delimiter]))
    for line in lines:
        for spaces in ("  ", " "):
            roles = {each.role for each in headings(_unpadded(line), spaces)}
            if "name" in roles and roles & {"table", "group", "other"}:
                return spaces
        if any(each.sure for each in headings(line, _WHOLE_LINE)):
            return _WHOLE_LINE
    return None


def _unpadded(text: str) -> str:
    """Where spaces part the columns, 张 三 is still one name, and 3 号桌 one table."""
    text = text.replace("\u3000", " ").replace("\xa0", " ")
    text = re.sub(rf"(?<!\S)([{HAN}]) +(?=[{HAN}](?!\S))", r"\1", text)
    return re.sub(r"(?m)^ +|(?<=\d) (?=[号號桌])", "", text)


def _by_habit(lines: list[str]) -> str:
    """The delimiter that half of the lines have."""
    lines = [re.sub(r'"[^"]*"', "", line).strip(" ") for line in lines]
    counts = {d: sum(d in line for line in lines) for d in _DELIMITERS}
    delimiter = max(counts, key=counts.__getitem__)
    if not counts[delimiter] or counts[delimiter] * 2 < len(lines):
        return _WHOLE_LINE
    if delimiter == "\t":
        return delimiter
    # In `1. Ann, Bob` and `Table 1: Ann, Bob`, the commas part names and not columns.
    starts = [line.split(delimiter)[0] for line in lines]
    typed = sum(
        any(map(str.isalpha, s)) and bool(NUMBERING.match(s) or TABLE_FIRST.match(s))
        for s in starts
    )
    if typed * 2 > len(lines) or (len(lines) == 1 and not re.search(r"\d", lines[0])):
        return _WHOLE_LINE
    return _WHOLE_LINE if delimiter == "," and _are_surnames_first(lines) else delimiter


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

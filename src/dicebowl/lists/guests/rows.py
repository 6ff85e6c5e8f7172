"""From rows to guests. A row that holds anything gives a guest or a note."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.lists.grid import Note, Row, letter, too_many
from dicebowl.lists.guests import cell_kinds as kinds
from dicebowl.lists.guests import names, notices, replies, several_names
from dicebowl.lists.guests.column_roles import column_role
from dicebowl.lists.guests.headings import heading
from dicebowl.lists.guests.layout import Layout, Person
from dicebowl.party.seating import MAX_GUESTS
from dicebowl.spelling import fold, quoted, read_name
from dicebowl.text import _, explain

_COMPANY = re.compile(r"\+ ?\d|[\d两兩] ?[人位大]|.[带帶].|家[属屬]|[x×*] ?\d$| (?:&|and|plus) ")


class Found(NamedTuple):
    """A guest, with the table still as it was typed."""

    row: int
    name: str
    table: str | None
    group: str | None
    details: tuple[tuple[str, str], ...]
    absent: bool
    sheet: str | None = None


def read_rows(
    rows: list[Row], layout: Layout, ticks: Mapping[int, bool]
) -> tuple[list[Found], list[Note]]:
    """`ticks` are the rows that the host has put in or left out."""
    start = layout.header.number if layout.header else 0
    body = [row for row in rows if ticks.get(row.number, row.number > start)]
    guests: list[Found] = []
    notes = [_left_out(row) for row in rows if row.number < start and row.number not in ticks]
    seen: dict[tuple[int, str], Person] = {}
    explained = set()
    for person in layout.people:
        reader = _PersonReader(body, person, layout)
        for row in body:
            for found in reader.read(row, forced=row.number in ticks):
                explained.add(row.number)
                if isinstance(found, Note):
                    notes.append(found)
                # A form may ask for "your name", and again for "everyone who is coming".
                elif found and (
                    seen.setdefault((row.number, fold(found.name)), person) is person
                    or not person.companion
                ):
                    guests.append(found)
                    if len(guests) > MAX_GUESTS:
                        raise too_many("guests")
    notes += [_left_out(r) for r in body if r.number not in explained and not _is_unfilled(r)]
    return sorted(guests, key=lambda each: each.row), list(dict.fromkeys(notes))


class _PersonReader:
    """Goes down one person's columns, remembering the table or group heading last passed."""

    def __init__(self, body: list[Row], person: Person, layout: Layout) -> None:
        self.person, self.header = person, layout.header
        self.titles = layout.header.cells if layout.header else {}
        self.columns = {meaning: c for c, meaning in reversed(list(person.others.items()))}
        self.texts = {
            row.number: text
            for row in body
            if (text := names.join_name([row.own[c] for c in person.names if c in row.own]))
        }
        self.plain = len(layout.meanings) < 2 and len(self.titles) < 2
        self.numbered = notices.is_numbered_list(self.texts)
        self.notice = notices.notice_rows(self.texts) if self.plain else set()
        title = self.titles.get(person.names[0], "")
        self.commas = several_names.commas_separate(title, list(self.texts.values()))
        self.nickname = next(
            (
                c
                for c in person.others
                if (h := column_role(self.titles.get(c, ""))) and h.role == "alias"
            ),
            None,
        )
        self.details = _detail_headings(person, self.titles)
        reply = self.columns.get("reply", -1)
        answers = (row.cells[reply] for row in body if reply in row.cells)
        self.refusals = replies.refusals(self.titles.get(reply, ""), answers)
        self.table = self._table_above(self.header) if self.header else None
        self.group: str | None = None
        self.absent = False

    def read(self, row: Row, forced: bool) -> Iterator[Found | Note | None]:
        """None stands for a row that is understood and needs no note."""
        text, absent = self.texts.get(row.number, ""), self.absent
        if label := len(row.own) == 1 and replies.read_label(row.text):
            absent, text = label[0], text and label[1]
            if not label[1]:
                self.absent = absent
        if not text and self.nickname in row.own and not self.person.companion:
            text = row.own[self.nickname or 0]
        if forced:
            yield from self._guests(row, text, absent) if text else ()
        elif table := self._table_above(row):
            self.table, self.absent = table, False
            yield None
        elif len(row.own) == 1 and "group" not in self.columns and _is_group_heading(row.text):
            self.group, self.absent = row.text.rstrip(":："), False
            yield Note(_("“{text}” was taken for a group.", text=quoted(self.group)), row.number)
        elif not text or (self.person.companion and kinds.is_nobody(text)):
            return
        elif self._repeats_header(row, text):
            yield Note(_("The header is repeated here."), row.number)
        elif (row.number in self.notice and not label) or not self._is_guest(row, text):
            yield _left_out(row if not self.person.companion else Row(row.number, {0: text}))
        else:
            yield from self._guests(row, text, absent)

    def _guests(self, row: Row, text: str, absent: bool) -> Iterator[Found | Note | None]:
        text, remarked = replies.without_absence(names.unnumbered(text, usual=self.numbered))
        if self.person.companion:
            text = several_names.without_relations(text)
        if self.plain:
            entry = names.read_line(text, self.commas)
        else:
            entry = names.Entry(several_names.split_names(text, self.commas))
        if len(entry.names) > MAX_GUESTS:
            raise too_many("guests")
        table = entry.table or self._cell(row, "table") or self.table
        group = entry.group or self._cell(row, "group") or self.group
        if self._has_shifted(row):
            yield Note(_("This row has more cells than the header. Check the name."), row.number)
        if entry.names[1:] and not table:
            note = _("“{text}” was taken as {n} guests.", text=quoted(text), n=len(entry.names))
            yield Note(note, row.number)
        others = {c: row.cells[c] for c in self.person.others if c in row.cells}
        struck = not row.struck.isdisjoint(self.person.names)
        absent |= remarked or struck or others.get(self.columns.get("reply", -1)) in self.refusals
        absent |= any(replies.says_absent(others[c]) for c in others if self._is_status(c))
        details = tuple((heading, others[c]) for c, heading in self.details.items() if c in others)
        for typed in entry.names:
            try:
                name = read_name(several_names.without_head_count(typed))
            except Refusal as cause:
                yield Note(_("This was left out. {cause}", cause=explain(cause)), row.number)
                continue
            yield Found(row.number, name, table, group, details, absent)
            if struck:
                yield Note(_("{name} is struck through.", name=name), row.number)
            elif not absent and (doubt := _doubt(typed, name, row, " ".join(others.values()))):
                yield Note(doubt, row.number)

    def _is_status(self, column: int) -> bool:
        """ "Cancelled" under "Partner's RSVP" or "Hotel" says nothing of this guest."""
        about = self.titles.get(column, "")
        unrelated = (
            r"(?i)partner|spouse|plus|child|hotel|bus|last year|家[属屬]|眷|住宿|班[车車]|去年"
        )
        return self.person.others[column] != "unused" and not re.search(unrelated, about)

    def _table_above(self, row: Row) -> str | None:
        """The table that this row announces for the names below it."""
        column = self.person.names[0]
        if "table" in self.columns:
            return None
        if all(map(names.is_table_heading, row.own.values())):
            column = max((c for c in row.own if c <= column), default=min(row.own))
        text = row.cells.get(column, "")
        return text.rstrip(":：") if names.is_table_heading(text) else None

    def _cell(self, row: Row, meaning: str) -> str | None:
        text = row.cells.get(self.columns.get(meaning, -1), "")[:80].replace("\n", " ")
        return None if kinds.is_blank(text) else text

    def _repeats_header(self, row: Row, text: str) -> bool:
        if not self.header:
            return False
        known = heading(text)
        return bool(known and known.sure and not re.search(r"\d", text)) or all(
            fold(self.titles.get(c, "")) == fold(row.own.get(c, "")) for c in self.person.names
        )

    def _has_shifted(self, row: Row) -> bool:
        """An unquoted comma, as in Smith, John, pushes the rest of the row along."""
        last = max(self.titles, default=0)
        wanted = (last, last + 1, self.person.names[-1] + 1)
        return len(self.titles) > 1 and all(column in row.cells for column in wanted)

    def _is_guest(self, row: Row, text: str) -> bool:
        text, first = several_names.ADDRESS.sub("", text), next(iter(row.own.values()))
        if kinds.is_blank(text) or kinds.is_remark(text):
            return False
        if self.person.companion and (kinds.is_number(text) or replies.is_reply(text)):
            return False
        if kinds.is_remark(first) and (
            kinds.is_number(text) or re.match("[合总總小共制製填备備]", first)
        ):
            return False
        if self.header or len(row.own) > 1 or kinds.NUMBERING.match(text):
            return True
        return not kinds.is_title(text)


def _detail_headings(person: Person, titles: Mapping[int, str]) -> dict[int, str]:
    """By column. A companion gets none, since the row's staff number or phone is not theirs."""
    headings: dict[int, str] = {}
    for c, meaning in person.others.items() if not person.companion else ():
        if meaning == "detail":
            title = titles.get(c, letter(c))
            headings[c] = f"{letter(c)} {title}" if title in headings.values() else title
    return headings


def _left_out(row: Row) -> Note:
    return Note(_("“{text}” was not taken for a guest.", text=quoted(row.text)), row.number)


def _is_unfilled(row: Row) -> bool:
    """Only running numbers or tables, ready for names to be written beside them."""
    return all(
        re.fullmatch(r"\d{1,5}\.?", text) or names.is_table_heading(text)
        for text in row.own.values()
    )


def _is_group_heading(text: str) -> bool:
    label = text.rstrip(":：")
    return kinds.is_group(label) and (label != text or bool(re.fullmatch(r"[^\W\d]{2,5}部", text)))


def _doubt(typed: str, name: str, row: Row, remarks: str) -> str | None:
    if row.hidden:
        return _("{name} is in a hidden row, and was kept.", name=name)
    if replies.mentions_absence(f"{name} {remarks}"):
        return _("{name} may not be coming, but was kept.", name=name)
    if _COMPANY.search(fold(typed)):
        return _("“{name}” was taken as one guest. Give each person a row.", name=quoted(typed))
    if (
        "\n" in typed
        or not any(map(str.isalpha, name))
        or re.search("[:：!！?？，。@=\ufffd]", name)
    ):
        return _("“{name}” may not be a name, but was kept.", name=name)
    return None

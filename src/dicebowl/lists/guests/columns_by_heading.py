"""What each column means, going by its heading and checked against its cells."""

import re
from collections.abc import Mapping

from dicebowl.lists.grid import Row
from dicebowl.lists.guests.cell_kinds import is_blank, is_number, share
from dicebowl.lists.guests.column_roles import column_role
from dicebowl.lists.guests.headings import Heading, heading
from dicebowl.lists.guests.replies import is_reply
from dicebowl.spelling import fold

NAME_MEANINGS = ("name", "first", "last")
_SOMEONE_ELSE = re.compile(
    r"guest|attendee|participant|\d|[来來嘉][宾賓]|[宾賓]客|客人|[参參][加与與]"
)


def meanings_by_heading(header: Row, columns: Mapping[int, list[str]]) -> dict[int, str]:
    known = {c: h for c, text in header.own.items() if c in columns and (h := column_role(text))}
    people = {
        c: h
        for c, h in known.items()
        if h.role in NAME_MEANINGS and (h.sure or _may_be_names(columns[c], h))
    }
    own = _own_names(header, {c: h for c, h in people.items() if not h.companion})
    if not own:  # a nickname or a buyer is better than nobody
        others = [c for role in ("alias", "contact") for c in known if known[c].role == role]
        own = {
            c: _name_part(header.cells[c]) for c in others if _may_be_names(columns[c], known[c])
        }
        own = dict(list(own.items())[: 1 if "name" in own.values() else 2])
    meanings = {c: h.role for c, h in people.items() if h.companion} | own
    for role in ("table", "group", "reply"):
        having = sorted((c for c in known if known[c].role == role), key=known.__getitem__)
        if role == "reply":
            having.sort(
                key=lambda c: not re.search("(?i)博[饼餅]|bobing|beetle|rsvp", header.cells[c])
            )
        meanings |= {c: role for c in having if header.cells[c] == header.cells[having[0]]}
    return meanings


def _own_names(header: Row, known: Mapping[int, Heading]) -> dict[int, str]:
    """A person's name may be given twice, as 姓名 and Name are, so only the best form is used."""
    full, first, last = (
        sorted((c for c in known if known[c].role == role), key=known.__getitem__)
        for role in NAME_MEANINGS
    )
    titles = {c: fold(header.cells[c]) for c in known}
    if last and not first and full and re.fullmatch("names?|名字", titles[full[0]]):
        first, full = full[:1], full[1:]
    # Beside Name, Guest name is a second person.
    guests = [c for c in full if _SOMEONE_ELSE.search(titles[c]) or not known[c].sure]
    if guests == full and not first:
        return dict.fromkeys(full or last, "name")
    full = [c for c in full if c not in guests]
    meanings = dict.fromkeys(guests, "name")
    if first and (not full or known[first[0]] < known[full[0]] or first[1:]):
        return meanings | dict.fromkeys(first, "first") | dict.fromkeys(last, "last")
    return meanings | {c: "name" for c in full if _stem(titles[c]) == _stem(titles[full[0]])}


def _stem(title: str) -> str:
    return re.sub(r"[\W\d一二三四五六七八九十]", "", title)


def _name_part(title: str) -> str:
    known = heading(" ".join(title.split()[-2:]))
    return known.role if known and known.role in NAME_MEANINGS else "name"


def _may_be_names(cells: list[str], known: Heading) -> bool:
    """A column headed Children or Guest may hold a count, or yes and no."""
    words = [cell for cell in cells if not (is_blank(cell) or is_reply(cell) or is_number(cell))]
    if (
        not words
        or share(
            lambda cell: re.match(r"\d+ ?[人位个個名大]|[一两兩三][人位个個]|\S+@", cell), words
        )
        > 0.5
    ):
        return False
    return known.companion or len(set(words)) * 2 > len(words)

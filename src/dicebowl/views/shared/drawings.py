"""The themes' drawings, and which of their pieces a picture shows.

A drawing is one SVG file beside the shipped rule files. docs/themes.md says how to make one.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, tostring

from markupsafe import Markup

from dicebowl import rulesets
from dicebowl.games import BeetleRules
from dicebowl.games.beetle.rules import Drawing, Part
from dicebowl.text.names import part_name

_FOLDER = Path(rulesets.__file__).parent / "shipped"
_PIECE_ID = re.compile(r"(?P<part>.+?)(?:-(?P<number>\d+))?(?:-without-(?P<without>.+))?")
_INHERITED = ("stroke", "stroke-width", "stroke-linecap", "stroke-linejoin")


@dataclass(frozen=True)
class Piece:
    id: str
    """Of its element in the page. Its bare outline has this id, and then `-line`."""
    part: str
    number: int
    without: str | None
    """It stands in for the part's usual piece when the rules lack this other part."""
    lies_on: str | None
    label: tuple[str, ...]
    """On a score card: the x and y of the die's number, and of the point that it leads to."""


@dataclass(frozen=True)
class Artwork:
    pieces: tuple[Piece, ...]
    """From back to front."""
    definitions: str
    colour: str
    """Of the background, which also fills the outlines."""


@dataclass(frozen=True)
class Shape:
    id: str
    style: str = ""


@dataclass(frozen=True)
class Label:
    face: int
    x: str
    y: str
    to_x: str
    to_y: str


@dataclass(frozen=True)
class Check:
    """A line of the checklist: a part that the drawing lacks, or has too few pieces for."""

    name: str
    face: int
    drawn: int
    count: int
    new: bool


@dataclass(frozen=True)
class Figure:
    background: str
    colour: str
    shapes: tuple[Shape, ...]
    """Empty if the drawing has none of the parts."""
    checklist: tuple[Check, ...]
    labels: tuple[Label, ...] = ()


def drawing_name(rules: BeetleRules) -> str:
    """A theme that names no drawing is only a checklist."""
    return (rules.theme.drawing or "") if rules.theme else "beetle"


def drawing_definitions(only: str | None = None) -> Markup:
    """By default every drawing, since the host may change the rules while a page is open."""
    wanted = (each for name, each in _artworks().items() if only in (None, name))
    return Markup("".join(each.definitions for each in wanted))


def artwork_name(rules: BeetleRules) -> str:
    """The drawing whose definitions these rules need, if only for its emblem."""
    name = drawing_name(rules)
    return name if name in _artworks() else "beetle"


def emblem_id(rules: BeetleRules) -> str:
    return f"{artwork_name(rules)}-emblem"


def figure(rules: BeetleRules, drawing: Drawing, added: str | None = None) -> Figure:
    """What a player has drawn, and the rest in outline. The last throw drew the part `added`."""
    drawn = {part.id: count for part, count in zip(rules.parts, drawing, strict=True)}
    behind, in_front = [], []
    for piece, part in _pieces(rules):
        now = drawn[part.id]
        before = (now - 1) // part.per_throw * part.per_throw if part.id == added else now
        # An outline goes behind all that is drawn, unless the part under it would hide it.
        if piece.number > before and drawn.get(piece.lies_on or ""):
            in_front.append(Shape(f"{piece.id}-line", "over"))
        elif piece.number > before:
            behind.append(Shape(f"{piece.id}-line"))
        if piece.number <= now:
            in_front.append(Shape(piece.id, "new" if piece.number > before else ""))
    return _figure(rules, (*behind, *in_front), drawing, added)


def diagram(rules: BeetleRules) -> Figure:
    """Every piece in outline, with the number that draws it."""
    pieces = _pieces(rules)
    labels = (
        Label(part.face, at[0], at[1], at[-2], at[-1])
        for piece, part in pieces
        if (at := piece.label)
    )
    shapes = tuple(Shape(f"{piece.id}-line") for piece, _part in pieces)
    return _figure(rules, shapes, (0,) * len(rules.parts), None, tuple(labels))


def _figure(
    rules: BeetleRules,
    shapes: tuple[Shape, ...],
    drawing: Drawing,
    added: str | None,
    labels: tuple[Label, ...] = (),
) -> Figure:
    name, pictured = drawing_name(rules), [piece.part for piece, _part in _pieces(rules)]
    checklist = tuple(
        Check(part_name(part), part.face, drawn, part.count, part.id == added)
        for part, drawn in zip(rules.parts, drawing, strict=True)
        if part.count > pictured.count(part.id)
    )
    colour = _artworks()[name].colour if shapes else ""
    return Figure(f"{name}-background", colour, shapes, checklist, labels)


def _pieces(rules: BeetleRules) -> list[tuple[Piece, Part]]:
    """Those that these rules use."""
    parts, artwork = {part.id: part for part in rules.parts}, _artworks().get(drawing_name(rules))
    chosen = {
        (piece.part, piece.number): (piece, parts[piece.part])
        for piece in (artwork.pieces if artwork else ())
        if piece.part in parts and piece.without not in parts
    }
    return [(piece, part) for piece, part in chosen.values() if piece.number <= part.count]


@cache
def _artworks() -> dict[str, Artwork]:
    return {path.stem: _read(path) for path in sorted(_FOLDER.glob("*.svg"))}


def _read(path: Path) -> Artwork:
    # All the drawings share one page, so each id gets its file's name in front.
    prefix = f"{path.stem}-"
    text = re.sub(r'( id="|href="#|url\(#)', rf"\1{prefix}", path.read_text(encoding="utf-8"))
    root = fromstring(re.sub(r' xmlns="[^"]*"', "", text))
    background, *elements = (each for each in root if each.tag != "defs")
    pieces = tuple(_piece(element, prefix) for element in elements)
    for element in (background, *elements):
        own = {key: value for key, value in element.items() if not key.startswith("data-")}
        inherited = {key: value for key, value in root.items() if key in _INHERITED}
        element.attrib = inherited | own
    root.extend(list(_outlines(elements)))
    markup = "".join(tostring(each, encoding="unicode").strip() for each in root)
    return Artwork(pieces, markup.replace(" />", "/>"), background.get("fill", "#fff"))


def _piece(element: Element, prefix: str) -> Piece:
    id = element.attrib["id"]
    named = _PIECE_ID.fullmatch(id.removeprefix(prefix))
    assert named
    label = tuple(element.get("data-label", "").split())
    number = int(named["number"] or 1)
    return Piece(id, named["part"], number, named["without"], element.get("data-on"), label)


def _outlines(pieces: list[Element]) -> Iterator[Element]:
    """A piece's outline is its first shape, without the paint that the piece gives it."""
    for piece in pieces:
        id = piece.attrib["id"]
        if piece.tag == "use":
            shape = f"{piece.attrib['href']}-line"
        else:
            shape = "#" + piece[0].attrib.setdefault("id", f"{id}-shape")
        moved = {key: value for key, value in piece.items() if key == "transform"}
        yield Element("use", moved, id=f"{id}-line", href=shape)

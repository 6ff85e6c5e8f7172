"""What a guest saw on the screen. Without it, a file could be made up from start to end."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.party.stages import MAX_CUT
from dicebowl.party.state import Party, Stage
from dicebowl.spelling import fold, plain, quoted
from dicebowl.verify.findings import Mismatch

SHORTEST_SEAL = 16


class Confirmed(NamedTuple):
    """The numbers of the stages."""

    seals: set[int]
    cuts: set[int]


def read_seal(text: str) -> str:
    """
    >>> read_seal(" 9F86 D081-884C 7D65… ")
    '9f86d081884c7d65'
    """
    digits = _bare(text).rstrip(".")
    if not re.fullmatch(f"[0-9a-f]{{{SHORTEST_SEAL},64}}", digits):
        raise Refusal(
            "“{text}” is not a seal. Give its first {least} to 64 characters: 0 to 9 and a to f.",
            text=quoted(text),
            least=SHORTEST_SEAL,
        )
    return digits


def read_cut(text: str) -> str | None:
    if (digits := _bare(text)) in ("none", "无", "無"):
        return None
    if not re.fullmatch(f"[0-9]{{1,{MAX_CUT}}}", digits):
        raise Refusal(
            "“{text}” is not a cut. Give 1 to {most} digits, or none.",
            text=quoted(text),
            most=MAX_CUT,
        )
    return digits


def confirm(party: Party, seals: Sequence[str], cuts: Sequence[str | None]) -> Confirmed:
    """As many cuts as seals go with them in pairs. Otherwise cuts follow the order of play."""
    sealed = [stage for stage in party.on_record if stage.seal]
    named = [_with_seal(sealed, seal) for seal in seals]
    later, called = iter(sealed), set()
    for index, cut in enumerate(cuts):
        among = [named[index]] if len(seals) == len(cuts) else later
        called.add(_with_cut(among, cut, sealed if among is later else [named[index]]).number)
    return Confirmed({stage.number for stage in named}, called)


def _bare(text: str) -> str:
    return re.sub(r"[\s:-]", "", fold(plain(text)))


def _with_seal(stages: Sequence[Stage], seal: str) -> Stage:
    for stage in stages:
        if stage.seal and stage.seal.startswith(seal):
            return stage
    raise Mismatch("No stage in the file has the seal {seal}.", seal=seal)


def _with_cut(among: Iterable[Stage], cut: str | None, shown: Sequence[Stage]) -> Stage:
    for stage in among:
        if stage.cut == cut:
            return stage
    raise Mismatch(
        "You gave the cut {cut}, but the file has: {stated}.",
        cut=cut or "none",
        stated=", ".join(stage.cut or "none" for stage in shown) or "none",
    )

"""Fair faces from a stream of bytes."""

import hashlib
import hmac
import os
from collections.abc import Callable
from itertools import count as blocks

from dicebowl.games.throws import Dice

SECRET_BYTES = 32


def system_dice(count: int) -> Dice:
    return _faces(count, lambda block: os.urandom(16))


def seeded_dice(count: int, seed: int, throw: int) -> Dice:
    """Throw number `throw`, from 1. The same on any machine, and after any resume."""
    return _faces(count, lambda block: hashlib.sha256(f"{seed}:{throw}:{block}".encode()).digest())


def sealed_dice(count: int, secret: bytes, cut: str | None, guest: int, throw: int) -> Dice:
    """A guest's own throw number `throw`, from 1, within a stage."""
    start = f"{cut or ''}:{guest}:{throw}"
    return _faces(count, lambda block: hmac.digest(secret, f"{start}:{block}".encode(), "sha256"))


def seal_of(secret: bytes, terms: str) -> str:
    return hashlib.sha256(secret + terms.encode()).hexdigest()


def _faces(count: int, block: Callable[[int], bytes]) -> Dice:
    faces: list[int] = []
    for number in blocks():
        # 252 is the last multiple of 6: keeping the four bytes above it would favour 1 to 4.
        faces += [byte % 6 + 1 for byte in block(number) if byte < 252]
        if len(faces) >= count:
            break
    return tuple(faces[:count])

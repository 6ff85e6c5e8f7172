"""Standard streams that never fail over a character."""

import codecs
import io
import os
import re
import sys
import unicodedata

_CLUSTER = r"(?s).(?:\u200d.|[\ufe0f\U0001f3fb-\U0001f3ff])*"
_LOOKALIKES = dict(zip("“”‘’×…→·–—，、：（）！", "\"\"''x.>---,,:()!", strict=True))


def prepare_streams() -> None:
    codecs.register_error("lookalike", _lookalike)
    for name, errors in (("stdin", "replace"), ("stdout", "lookalike"), ("stderr", "lookalike")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def can_show(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return False
    return True


def drop_output() -> None:
    """Python flushes once more as it exits, and would complain of a stream that has failed."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    """ASCII that is as wide as what it stands for, so that columns still align."""
    from rich.cells import cell_len

    assert isinstance(error, UnicodeEncodeError)
    shown = []
    # An emoji takes two cells, however many characters are joined to make it.
    for character in re.findall(_CLUSTER, error.object[error.start : error.end]):
        width = cell_len(character)
        like = _LOOKALIKES.get(character) or unicodedata.normalize("NFKD", character)[0]
        shown.append(like.ljust(width) if like.isascii() else "?" * width)
    return "".join(shown), error.end

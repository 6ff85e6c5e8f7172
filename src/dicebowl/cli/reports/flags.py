"""What `odds`, `simulate` and `plan` share before any sums are done."""

import os
from typing import Annotated

import typer

from dicebowl.errors import Refusal
from dicebowl.spelling import read_amount
from dicebowl.text import _

Pace = Annotated[
    str | None,
    typer.Option(
        "--seconds-per-throw",
        metavar="S",
        help=_("How long a throw takes. The default is 15 for Bobing and 3 for Beetle."),
    ),
]


def read_flag(flag: str, text: str) -> float:
    """The amount given to a flag. A refusal names the flag."""
    try:
        return read_amount(text)
    except Refusal as cause:
        raise Refusal("{place}: {cause}", place=flag, cause=cause) from None


def read_pace(text: str | None) -> float | None:
    return None if text is None else read_flag("--seconds-per-throw", text)


def one_thread() -> None:
    """Call before NumPy loads. The matrices here are tiny, and starting its threads is not."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

"""What `odds`, `simulate` and `plan` share before any sums are done."""

import os
import re
from decimal import Decimal
from typing import Annotated

import typer

from dicebowl.errors import Refusal
from dicebowl.spelling import fold, quoted
from dicebowl.text import _

Pace = Annotated[
    str | None,
    typer.Option(
        "--seconds-per-throw",
        metavar="S",
        help=_("How long a throw takes. The default is 15 for Bobing and 3 for Beetle."),
    ),
]

_AMOUNT = re.compile(
    r"(?:nt\$|[$¥£€₱])? ?(-?(?:[0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{0,18})(?:\.[0-9]{1,9})?)"
    r" ?(e[0-9]|[万萬]|)[元块塊]?"
)


def read_amount(flag: str, text: str) -> float:
    """A number as people write one. Its range is for the caller to check.

    >>> [read_amount("--budget", text) for text in ("¥3,000", "1.5万元", "９.９", "1e6")]
    [3000, 15000, 9.9, 1000000]
    """
    found = _AMOUNT.fullmatch(fold(text))
    if not found or not found[1].strip("-"):
        cause = Refusal("“{text}” is not a number, such as 60 or 2.5.", text=quoted(text))
        raise Refusal("{place}: {cause}", place=flag, cause=cause)
    amount = Decimal(found[1].replace(",", "") + re.sub("[万萬]", "e4", found[2]))
    return int(amount) if amount == int(amount) else float(amount)


def read_pace(text: str | None) -> float | None:
    return None if text is None else read_amount("--seconds-per-throw", text)


def one_thread() -> None:
    """Call before NumPy loads. The matrices here are tiny, and starting its threads is not."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

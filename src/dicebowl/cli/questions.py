"""Questions, a line at a time, so that a keyboard and a pipe answer them alike."""

import sys
from collections.abc import Callable, Sequence
from itertools import count
from typing import TypeVar

from rich.table import Table

from dicebowl.cli.output import console
from dicebowl.errors import Refusal
from dicebowl.spelling import fold, plain, read_number
from dicebowl.text import _, explain

T = TypeVar("T")

YES = ("y", "yes", "ok", "是", "好")
QUIT = ("q", "quit", "exit", "退出", "結束", "離開")

_LONGEST_ANSWER = 100_000
_WRONG_ANSWERS_FROM_A_PIPE = 100


class Quit(Exception):
    """The players have quit, or the input has ended."""


def ask(prompt: str, read: Callable[[str], T]) -> T:
    """Ask until `read` accepts the answer. It refuses one by raising `Refusal`."""
    tries = count(1)
    while True:
        answer = _answer(prompt)
        if fold(answer) in QUIT:
            raise Quit
        try:
            return read(answer)
        except Refusal as refusal:
            # A pipe such as `yes` would repeat a wrong answer for ever.
            if next(tries) >= _WRONG_ANSWERS_FROM_A_PIPE and not sys.stdin.isatty():
                raise
            console().print(explain(refusal), style="yellow")


def ask_with_default(question: str, default: object, read: Callable[[str], T]) -> T:
    prompt = _("{question} [{default}]: ", question=question, default=default)
    return ask(prompt, lambda answer: read(str(default) if agrees(answer) else answer))


def confirm(question: str) -> bool:
    """Only a yes is a yes."""
    return ask(_("{question} [y/N]: ", question=question), lambda answer: fold(answer) in YES)


def agrees(answer: str) -> bool:
    return not answer or fold(answer) in YES


def offer(heading: str, choices: Sequence[tuple[str, str]]) -> None:
    """List choices by number. Each is a label and a remark."""
    rows = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    rows.add_column(style="bold cyan", justify="right", no_wrap=True)
    rows.add_column(overflow="fold")
    rows.add_column(style="dim", overflow="fold")
    for number, choice in enumerate(choices, 1):
        rows.add_row(str(number), *choice)
    console().print(f"\n{heading}", style="bold")
    console().print(rows)


def choose(heading: str, choices: Sequence[tuple[str, str]]) -> int:
    """The place of the choice, from 0. Enter takes the first."""
    offer(heading, choices)
    return ask_with_default(_("Number"), 1, lambda text: read_number(text, 1, len(choices))) - 1


def _answer(prompt: str) -> str:
    console().print(prompt, style="bold cyan", end="", soft_wrap=True)
    line = sys.stdin.readline(_LONGEST_ANSWER)
    if len(line) == _LONGEST_ANSWER:
        console().print()
        raise Refusal("An answer holds at most {most} characters.", most=_LONGEST_ANSWER)
    answer = plain(line)
    if not line or not sys.stdin.isatty():
        console().print(answer, soft_wrap=True)
    if not line:
        raise Quit
    return answer

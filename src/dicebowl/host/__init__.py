"""The one way in: take a command, check it, draw dice, apply, commit, and only then tell anyone.

Commands are the functions of `door`, `stages` and `play`. Each adds events to a `Draft`:

    with host.change(code) as draft:
        outcome = play.throw(draft)
    show(outcome)
"""

from dicebowl.host.core import Draft, Host

__all__ = ["Draft", "Host"]

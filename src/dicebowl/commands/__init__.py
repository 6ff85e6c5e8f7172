"""The one way in: take a command, check it, draw dice, apply, commit, and only then tell anyone.

Commands are the functions of the other modules here. Each adds events to a `Draft`:

    with parties.change(code) as draft:
        outcome = play.throw(draft)
    show(outcome)
"""

from dicebowl.commands.parties import Draft, Parties

__all__ = ["Draft", "Parties"]

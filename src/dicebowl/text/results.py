"""Stages and results in words, for sheets and reports."""

from collections.abc import Iterable

from dicebowl.party.results.lines import Line, Results, Status, Won
from dicebowl.party.state import Party, Stage
from dicebowl.text import _
from dicebowl.text.names import listing


def stage_name(stage: Stage) -> str:
    match stage.kind:
        case "tables":
            return _("The tables")
        case "heats":
            return _("Heats")
        case "final":
            return _("Final 王中王")
    return round_name(stage.round)


def stage_title(party: Party, stage: Stage) -> str:
    """On paper, a drive's last stage stands for all the rounds that were left."""
    if stage.on_cards and _is_last(party, stage):
        if stage.round == 1:
            return _("The drive, on paper")
        return _("From round {number}, on paper", number=stage.round)
    return stage_name(stage)


def _is_last(party: Party, stage: Stage) -> bool:
    if stage is party.stage:
        return party.settings.mode == "paper"
    return stage.ranked_by is not None


def round_name(number: int) -> str:
    return _("Round {number}", number=number)


def status_name(status: Status) -> str:
    match status:
        case "not_started":
            return _("Not started")
        case "unfinished":
            return _("Not finished: this may still change")
        case "stopped":
            return _("Stopped early by the host")
    return _("Finished")


def sealing(stage: Stage) -> str:
    if not stage.seal:
        return _("not sealed")
    if stage.phase == "finished" and not stage.started_at:
        if stage.cut:
            return _("seal given up after the cut {cut}", cut=stage.cut)
        return _("seal given up, not cut")
    return _("sealed, cut {cut}", cut=stage.cut) if stage.cut else _("sealed, not cut")


def paper_note() -> str:
    return _("On paper: only the Zhuangyuan 状元 and the prizes recorded before are known")


def prize_list(prizes: Iterable[Won]) -> str:
    """Such as "Erju 二举 (Towel) × 2, Yixiu 一秀 × 1"."""
    return listing(_("{thing} × {n}", thing=prize_title(won), n=won.number) for won in prizes)


def prize_title(won: Won) -> str:
    return _("{thing} ({detail})", thing=won.title, detail=won.name) if won.name else won.title


def honours(game: Results, line: Line) -> list[str]:
    """What a guest won in Beetle, which has no pool of prizes."""
    titles = [
        game.kind != "bobing" and line.place == 1 and _("Winner"),
        game.kind == "drive" and bool(line.pieces) and runner_up(line),
        line.best_of_group and _("Best of {group}", group=line.group),
        line.booby and _("Booby prize"),
    ]
    return [title for title in titles if title]


def runner_up(line: Line) -> str:
    """Nothing for the winner, or for anyone off the podium."""
    return {2: _("Second place"), 3: _("Third place")}.get(line.place or 0, "")


def notes(line: Line) -> list[str]:
    """What a reader must know before trusting the line."""
    said = [
        line.status != "finished" and line.table is not None and status_name(line.status),
        line.final in ("not_started", "unfinished") and _("The final is not finished"),
        line.final == "stopped" and _("The final was stopped early"),
        line.on_paper and paper_note(),
        line.away and _("Left early"),
    ]
    return [note for note in said if note]

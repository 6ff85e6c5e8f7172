"""Times the workbook of a full hall, beside a restart of the server with the same log.

Run `python -m benchmarks.workbook` from the project's folder.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from contextlib import closing

from benchmarks.load.hall import home_of, scratch_server
from dicebowl.commands import Parties, guests, play, stages
from dicebowl.party.seating import Listed
from dicebowl.party.settings import Settings
from dicebowl.rulesets import load_rules
from dicebowl.store import Store
from tests.serving import Server

SEATS = 10


def play_hall(server: Server, tables: int) -> tuple[str, int]:
    """The party's code, and its number of throws."""
    rules, settings = load_rules("bobing"), Settings(table_size=SEATS)
    with closing(Store(home_of(server))) as store:
        with Parties(store).create(rules, settings, served=True) as draft:
            guests.add(draft, [Listed(f"来宾{n}") for n in range(tables * SEATS)])
            stages.start(draft)
            while due := [t.number for t in draft.party.stage.tables.values() if not t.finished]:
                for number in due:
                    play.throw(draft, number)
        return draft.party.code, draft.party.stage.throws


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.workbook", description=__doc__)
    parser.add_argument("--tables", type=int, default=540)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with scratch_server() as server:
        code, throws = play_hall(server, options.tables)

        def get(route: str) -> None:
            server.host.get(f"/api/parties/{code}{route}").raise_for_status()

        def restart() -> None:
            server.restart()
            get("/tables/1")

        # After each restart the workbook has to start its worker process too.
        runs = [
            (seconds(restart), seconds(lambda: get("/export.xlsx"))) for _ in range(options.runs)
        ]
    report = {
        "throws": throws,
        "restart_seconds": [round(first, 2) for first, _ in runs],
        "workbook_seconds": [round(second, 2) for _, second in runs],
        "median_ratio": round(statistics.median(second / first for first, second in runs), 2),
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main()

"""Times the workbook of a full hall, beside a restart of the server with the same log.

Run `python -m benchmarks.workbook` from the project's folder.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable

from benchmarks.load.hall import lay, scratch_server

THROWS_A_TABLE = 228
"""The mean length of a game."""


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
        throws = options.tables * THROWS_A_TABLE
        code = lay(server, options.tables, throws).code
        server.start()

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

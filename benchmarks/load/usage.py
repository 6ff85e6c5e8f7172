"""What a server and its workers use, as Linux tells it."""

import os
import re
from pathlib import Path
from typing import NamedTuple


class Usage(NamedTuple):
    seconds: float
    mib: float


def own(pid: int) -> Usage:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return Usage(seconds, int(resident[1]) / 1024 if resident else 0)


def with_workers(pid: int) -> Usage:
    family = [own(pid)]
    for status in Path("/proc").glob("[0-9]*/status"):
        try:
            if f"\nPPid:\t{pid}\n" in status.read_text():
                family.append(own(int(status.parent.name)))
        except OSError:
            continue  # Some other process has ended meanwhile.
    return Usage(*map(sum, zip(*family, strict=True)))

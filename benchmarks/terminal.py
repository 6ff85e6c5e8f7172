"""How soon the terminal answers, and how a game's cost grows with its pool.

Run `python benchmarks/terminal.py`, on Linux or macOS. It exits with 1 if a target is missed.
Add `--limit` to play one game at the stated limits too.
"""

import os
import resource
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory

from dicebowl.games.bobing.tiers import MAX_PRIZES, ORDINARY
from dicebowl.rulesets import load_rules

YARDSTICK = ("-c", "import typer, rich.console, rich.table; from pydantic import BaseModel")
STARTS = {
    "judge": ("judge", "444426", "444435"),
    # With no input, each of these ends at its first prompt.
    "the menu": (),
    "Bobing's first prompt": ("play", "bobing", "--players", "10"),
    "Beetle's first prompt": ("play", "beetle", "--players", "2"),
}
HEAVY = ("numpy", "fastapi", "uvicorn", "dicebowl.web")
# No hand sweeps in this set, so a game runs until its pool is empty.
RULES = "bobing-xiamen"

Command = tuple[str, ...]


def seconds(command: Command) -> float:
    """A whole process's CPU time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [sys.executable, *command], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compare(label: str, command: Command, yardstick: Command, most: float, runs: int) -> bool:
    """Runs alternate, so that a busy machine slows both alike."""
    pairs = [(seconds(command), seconds(yardstick)) for _ in range(runs)]
    ratio = median(own / other for own, other in pairs)
    own, other = (median(times) for times in zip(*pairs, strict=True))
    print(f"{label:<34}{own:6.2f} s against {other:5.2f} s: {ratio:5.2f} times (at most {most})")
    return ratio <= most


def is_light(label: str, command: Command) -> bool:
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *command], input="", capture_output=True, text=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    heavy = loaded.intersection(HEAVY)
    if heavy:
        print(f"{label} loads {', '.join(heavy)}")
    return "dicebowl.games" in loaded and not heavy


def game(pool: dict[str, int], flag: str, players: int = 10) -> Command:
    prizes = ",".join(f"{tier}={count}" for tier, count in pool.items())
    arguments = f"play {RULES} --players {players} --prizes {prizes} --seed 1 {flag}"
    return ("-m", "dicebowl", *arguments.split())


def times(factor: int) -> dict[str, int]:
    return {tier: load_rules(RULES).pool[tier] * factor for tier in ORDINARY}


def main() -> None:
    met = []
    for label, arguments in STARTS.items():
        command = ("-m", "dicebowl", *arguments)
        met += [is_light(label, command), compare(label, command, YARDSTICK, 2, runs=9)]
    for flag in ("--auto", "--json"):
        for factor in (10, 100):
            label = f"{flag}, pool × {factor} against × {factor // 10}"
            met.append(
                compare(label, game(times(factor), flag), game(times(factor // 10), flag), 12, 3)
            )
    if "--limit" in sys.argv:
        cost = seconds(game(dict.fromkeys(ORDINARY, MAX_PRIZES), "--auto", players=100))
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
        memory = peak / (2**20 if sys.platform == "darwin" else 2**10)
        print(f"100 players, {MAX_PRIZES:,} prizes a tier: {cost:.1f} s, {memory:.0f} MiB")
    sys.exit(not all(met))


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(DICEBOWL_HOME=home, DICEBOWL_LANG="en")
        # An installed program runs from compiled files, whatever this shell says.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=home)
        main()

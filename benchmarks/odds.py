"""The speed and memory of odds, simulation and planning, each beside its yardstick.

Run `python benchmarks/odds.py`. It exits with 1 if a target is missed.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from statistics import median
from time import process_time

import icepool
import numpy as np

from dicebowl.games import begin
from dicebowl.odds import game_length, odds, simulate, throws_left
from dicebowl.odds.beetle.chain import chain_of
from dicebowl.rulesets import SHIPPED, load_rules, revise

RUNS = 7
IMPORTS = "import numpy, typer, rich.console, rich.table; from pydantic import BaseModel"
# The yardstick gets the same single thread that the commands ask for.
ENVIRONMENT = os.environ | {"OPENBLAS_NUM_THREADS": "1", "DICEBOWL_LANG": "en"}
# Linux hands a parent's peak memory down to its child, so a small process does the measuring.
MEASURE = """
import resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
mebibyte = 2**20 if sys.platform == "darwin" else 2**10
print(used.ru_utime + used.ru_stime, used.ru_maxrss / mebibyte)
"""

Timer = Callable[[], float]


def process(*arguments: object) -> tuple[float, float]:
    """A whole process's CPU seconds and peak MiB."""
    command = [sys.executable, "-c", MEASURE, *map(str, arguments)]
    seconds, memory = subprocess.check_output(command, env=ENVIRONMENT).split()
    return float(seconds), float(memory)


def command(*arguments: object) -> Timer:
    return lambda: process("-m", "dicebowl", *arguments)[0]


def timer(work: Callable[[], object]) -> Timer:
    def timed() -> float:
        start = process_time()
        work()
        return process_time() - start

    return timed


def compare(name: str, ours: Timer, yardstick: Timer, most: float) -> bool:
    pairs = [(ours(), yardstick()) for _ in range(RUNS)]
    ratio = median(mine / other for mine, other in pairs)
    mine, other = (1000 * median(each) for each in zip(*pairs, strict=True))
    return row(name, f"{mine:.1f} ms / {other:.1f} ms = {ratio:.2f}", most, ratio <= most)


def row(name: str, measured: str, target: object, met: bool) -> bool:
    print(f"| {name} | {measured} | {target} | {'met' if met else 'MISSED'} |", flush=True)
    return met


def solo() -> bool:
    rules = load_rules("beetle")

    def step(drawing: tuple[int, ...], face: int) -> tuple[int, ...]:
        if (index := rules.part_for(drawing, face)) is None:
            return drawing
        part = rules.parts[index]
        drawn = min(drawing[index] + part.per_throw, part.count)
        return (*drawing[:index], drawn, *drawing[index + 1 :])

    def ours() -> float:
        return chain_of(rules).throws_left()[0][0]

    def theirs() -> float:
        blank = icepool.Die([(0,) * len(rules.parts)])
        return float(blank.mean_time_to_absorb(step, icepool.d6, star=False))

    assert abs(ours() - theirs()) < 1e-9
    return compare("Beetle alone / icepool", timer(ours), timer(theirs), 0.1)


def simulation(name: str, players: int, games: int, most: float) -> bool:
    rules, random = load_rules(name), np.random.default_rng(0)
    dice = odds(rules, players).length.mean * rules.dice_per_throw * games

    def draw() -> None:
        for _ in range(int(dice) >> 20):
            random.integers(1, 7, 1 << 20, dtype=np.uint8)

    ours = timer(lambda: simulate(rules, players, games=games, seed=1))
    return compare(f"simulate {name}, {games:,} games / drawing the dice", ours, timer(draw), most)


def memory(name: str, games: int) -> bool:
    few, many = (
        process("-m", "dicebowl", "simulate", name, "--games", n)[1] for n in (games, 10 * games)
    )
    return row(
        f"memory of simulate {name}, {games:,} games and ten times as many",
        f"{few:.0f} and {many:.0f} MiB",
        "under 300, and level",
        many < min(300, 1.1 * few),
    )


def main() -> None:
    print("| work (CPU time, medians of interleaved runs) | measured | at most | |")
    print("| --- | --- | --- | --- |")
    met = [solo(), simulation("beetle", 2, 2_000_000, 2.5), simulation("bobing", 10, 100_000, 3)]
    met += [memory("beetle", 1_000_000), memory("bobing", 100_000)]
    for name in SHIPPED:
        ours = command("odds", name)
        met.append(compare(f"odds {name} / imports", ours, lambda: process("-c", IMPORTS)[0], 2.5))
    for name, minutes in (("bobing", 60), ("bobing-xiamen", 60), ("bobing-xiamen", 120)):
        ours = command("plan", name, "--minutes", minutes, "--tables", 20, "--budget", 50_000)
        met.append(compare(f"plan {name}, {minutes} min / odds", ours, command("odds", name), 5))

    xiamen = load_rules("bobing-xiamen")
    game, limited = begin(xiamen, range(10)), revise(xiamen, max_rounds=20)
    for name, work in {
        "throws_left, 540 tables": lambda: [throws_left(game) for _ in range(540)],
        "game_length, exact": lambda: game_length(xiamen),
        "game_length, simulated": lambda: game_length(limited),
    }.items():
        print(f"| {name} | {1000 * median(timer(work)() for _ in range(RUNS)):.0f} ms | | |")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()

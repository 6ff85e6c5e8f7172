"""Kills a busy server again and again, and checks that no throw is lost, doubled or changed.

Run `python -m benchmarks.crash` from the project's folder. It exits with 1 at the first fault.
A kill tests the program. It is not a pulled plug, which would test the disk as well.
"""

import argparse
import asyncio
import json
import random
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing, suppress
from typing import Any

from benchmarks.load.hall import Hall, home_of, lay, scratch_server
from benchmarks.load.wire import Line, view_of
from dicebowl.party.events import Thrown
from dicebowl.store import Store
from tests.serving import Server

TABLES = 12
LONGEST_LIFE = 0.4
"""Seconds of throwing between the first throw after a start, and the kill."""
_KILLS_A_PARTY, _MOST_A_LIFE, _POOLS, _PATIENCE = 50, 200, 80, 120


class Broken(Exception):
    """The log does not agree with what the phones were told."""


class Witness:
    """All that the phones of one party have asked for, and have been told."""

    def __init__(self, hall: Hall, tally: Counter[str]) -> None:
        self.hall, self.tally = hall, tally
        self.told: dict[int, tuple[int, int, tuple[int, ...], int]] = {}
        """By sequence number: the table, the guest, the dice, and the table's count of throws."""
        self.unanswered: dict[int, dict[str, Any]] = {}
        """By table: the view from which the last tap was made, if no answer came."""
        self.taps: Counter[int] = Counter()
        """By table: the taps that have been answered."""
        self._contradiction: str | None = None

    def note(self, view: dict[str, Any]) -> None:
        if last := view["last"]:
            throw = (view["table"], last["id"], tuple(last["dice"]), view["throws"])
            if self.told.setdefault(last["seq"], throw) != throw:
                self._contradiction = f"Throw {last['seq']} was shown in two ways."

    def check(self, server: Server) -> None:
        if self._contradiction:
            raise Broken(self._contradiction)
        logged, counts = {}, Counter()
        with closing(Store(home_of(server))) as store:
            for seq, _, event in store.replay(self.hall.code):
                if isinstance(event, Thrown):
                    counts[event.table] += 1
                    logged[seq] = (event.table, event.guest, event.dice, counts[event.table])
        for seq, throw in self.told.items():
            if logged.get(seq) != throw:
                raise Broken(f"Throw {seq} was shown as {throw}. The log has {logged.get(seq)}.")
        for table in self.hall.seating:
            if not 0 <= counts[table] - self.taps[table] <= (table in self.unanswered):
                raise Broken(f"Table {table}: {self.taps[table]} taps, {counts[table]} throws.")

    async def throw_at(self, port: int, table: int, most: int) -> None:
        """As a phone does: a tap that got no answer is sent again, with the same version."""
        path = f"/api/parties/{self.hall.code}/tables/{table}"
        lines = {guest: Line(self.hall.phone(port, guest)) for guest in self.hall.seating[table]}
        anyone = next(iter(lines.values()))
        try:
            view = self.unanswered.get(table) or (await anyone.ask("GET", path)).json()
            for _ in range(most):
                again, self.unanswered[table] = table in self.unanswered, view
                body = {"version": view["version"]}
                answer = await lines[view["turn"]].ask("POST", f"{path}/throws", body)
                saved_before = again and answer.status == 409
                view = (await anyone.ask("GET", path) if saved_before else answer).json()
                del self.unanswered[table]
                self.note(view)
                self.taps[table] += 1
                self.tally["throws"] += 1
                if again:
                    self.tally["retries found saved" if saved_before else "retries thrown"] += 1
        finally:
            for line in lines.values():
                line.close()

    async def live(self, server: Server, seconds: float) -> None:
        """Every table throws as fast as it can, and the server is killed in the middle of it."""
        hall, streams, before = self.hall, [], self.taps.total()

        def hear(event: bytes) -> None:
            self.note(view_of(event))

        async def until_killed(table: int) -> None:
            with suppress(OSError):
                await self.throw_at(server.port, table, _MOST_A_LIFE)

        async with asyncio.timeout(_PATIENCE):
            for table, (guest, *_) in hall.seating.items():
                path = f"/api/parties/{hall.code}/tables/{table}/events?html=1&guest={guest}"
                streams.append(await hall.phone(server.port, guest).listen(path, hear))
                await streams[-1].heard.wait()
            throwing = asyncio.gather(*map(until_killed, hall.seating))
            while self.taps.total() == before and not throwing.done():
                await asyncio.sleep(0.001)
            # From a thread, so that the moment does not depend on what this loop is doing.
            await asyncio.to_thread(_kill_after, server, seconds)
            await throwing
            for stream in streams:
                await stream.ended.wait()
        self.tally["kills"] += 1
        self.tally["kills with taps in flight"] += bool(self.unanswered)


def run(kills: int, seed: int) -> Counter[str]:
    chance, tally = random.Random(seed), Counter()
    with scratch_server() as server:
        # A new party now and then keeps each restart short.
        for done in range(0, kills, _KILLS_A_PARTY):
            witness = Witness(lay(server, TABLES, 0, pools=_POOLS), tally)
            server.start()
            for _ in range(min(kills - done, _KILLS_A_PARTY)):
                asyncio.run(witness.live(server, chance.uniform(0, LONGEST_LIFE)))
                # The server opens the database first, so that it is the one to recover it.
                witness.check(server.start())
            for table in list(witness.unanswered):
                asyncio.run(witness.throw_at(server.port, table, 1))
            witness.check(server)
            tally["throws verified"] += _verify(server, witness)
            server.kill()
    return tally


def _kill_after(server: Server, seconds: float) -> None:
    time.sleep(seconds)
    if server.process.poll() is not None:
        raise Broken("The server stopped by itself.")
    server.kill()


def _verify(server: Server, witness: Witness) -> int:
    """Stopping the game reveals its secret, so that every face can be checked."""
    path, file = f"/api/parties/{witness.hall.code}", home_of(server) / "export.json"
    server.host.post(f"{path}/stop", json={}).raise_for_status()
    file.write_bytes(server.host.get(f"{path}/export.json").raise_for_status().content)
    command = [sys.executable, "-m", "dicebowl", "verify", str(file), "--json"]
    report = json.loads(subprocess.run(command, env=server.environment, capture_output=True).stdout)
    if not report["ok"] or report["stages"][0]["checked"] != witness.taps.total():
        raise Broken(f"The export should verify with {witness.taps.total()} throws: {report}")
    return witness.taps.total()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crash", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="for the moments of the kills")
    options = parser.parse_args()
    try:
        print(json.dumps(run(options.kills, options.seed)))
    except Broken as fault:
        sys.exit(f"FAILED. {fault}")


if __name__ == "__main__":
    main()

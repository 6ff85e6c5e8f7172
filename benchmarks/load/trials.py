"""The measurements. Each gives named figures."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median

from benchmarks.load import usage
from benchmarks.load.bad_wifi import bad_wifi
from benchmarks.load.comeback import Phone
from benchmarks.load.hall import SEATS, Hall, home_of, laptop, lay, name, scratch_server
from benchmarks.load.room import LANGUAGE, PATIENCE, Table, play, seated
from benchmarks.load.wire import Device
from dicebowl.party.seating import MAX_GUESTS
from dicebowl.rulesets import shipped_rules
from tests.serving import Server
from tests.web.wire import run_first

PAUSE = 5
MID_GAME, WHOLE_GAME = 100, 120_000 / 540
"""Throws a table."""
_WIFI_TABLES = 30
_SLOW_COMMIT = """
import time
from dicebowl.store import Store
commit = Store.commit
Store.commit = lambda store: (time.sleep(0.02), commit(store))
"""
_STARTS = 5
_RECOVERY_SECONDS = 180

Figures = dict[str, float]


async def steady(tables: int, seconds: float) -> Figures:
    """Any worker processes count too."""
    with scratch_server() as server:
        hall = lay(server, tables, tables * MID_GAME)
        pid = server.start().process.pid
        async with seated(hall, server.port) as room:
            await play(room, PAUSE, lambda throws: throws < 2)
            before = usage.with_workers(pid)
            wire = -sum(table.wire for table in room)
            delays = await play(room, PAUSE, lambda throws: throws < seconds / PAUSE)
            after = usage.with_workers(pid)
            wire += sum(table.wire for table in room)
    return _spread(delays) | {
        "cpu_ms": (after.seconds - before.seconds) * 1000 / len(delays),
        "mib": after.mib,
        "bytes": wire / len(delays) / SEATS,
    }


async def slow_disk(tables: int, seconds: float) -> Figures:
    """Each commit takes 20 ms more. Meanwhile someone keeps opening a table's view."""
    with scratch_server() as server:
        hall = lay(server, tables, tables * MID_GAME)
        server.environment |= run_first(home_of(server), _SLOW_COMMIT)
        async with seated(hall, server.start().port) as room:
            playing = asyncio.create_task(play(room, PAUSE, lambda n: n < seconds / PAUSE))
            reads = []
            while not playing.done():
                began = time.perf_counter()
                (await laptop(server.port).ask("GET", room[0].path)).json()
                reads.append(time.perf_counter() - began)
                await asyncio.sleep(0.1)
    return _spread(await playing) | {"read_p50_ms": median(reads) * 1000}


async def wifi(seconds: float) -> Figures:
    """Thirty tables on a bad network. Afterwards the server must have each throw once."""
    with scratch_server() as server:
        hall = lay(server, _WIFI_TABLES, _WIFI_TABLES * MID_GAME)
        port = server.start().port
        async with bad_wifi(port) as proxy, seated(hall, port, proxy) as room:
            delays = await play(room, PAUSE, lambda throws: throws < seconds / PAUSE)
        saved = sum(server.host.get(table.path).json()["throws"] - MID_GAME for table in room)
    assert saved == len(delays), f"{len(delays)} taps made {saved} throws"
    return _spread(delays) | {"retries": sum(table.retries for table in room)}


async def restarts(tables: int) -> Figures:
    """From the command until it has answered: with a table's view, if there is a game to resume."""
    throws = round(tables * WHOLE_GAME)
    with scratch_server() as empty, scratch_server() as full, scratch_server() as finished:
        hall = lay(full, tables, throws)
        lay(finished, tables, throws, stop=True)
        kinds = {
            "empty_s": (empty, "/api/parties"),
            "in_play_s": (full, f"/api/parties/{hall.code}/tables/1"),
            "finished_s": (finished, "/api/parties"),
        }
        # They alternate, so that a busy machine slows all alike.
        runs = [[_start(*kind) for kind in kinds.values()] for _ in range(_STARTS)]
    return {"throws": throws} | dict(zip(kinds, map(median, zip(*runs, strict=True)), strict=True))


async def comeback(tables: int) -> Figures:
    """The server is killed and started again under a whole hall. Then every table throws."""
    with scratch_server() as server:
        hall = lay(server, tables, round(tables * WHOLE_GAME))
        async with seated(hall, server.start().port) as room:
            figures = {
                "as_pages_do_s": await _recover(server, room, at_once=False),
                "all_at_once_s": await _recover(server, room, at_once=True),
            }
            delays = await play(room, PAUSE, lambda throws: throws < 1)
            return figures | _spread(delays) | {"mib": usage.own(server.process.pid).mib}


async def chores(tables: int) -> Figures:
    """The delays at live tables while the host does something heavy."""
    figures = {}
    with scratch_server() as server:
        hall = lay(server, tables, round(tables * WHOLE_GAME))
        host = laptop(server.start().port)
        async with seated(hall, server.port) as room:
            await play(room, PAUSE, lambda throws: throws < 1)
            for label, chore in {"plan": _plan, "import": _import, "export": _export}.items():
                found = await _during(room, partial(chore, host, hall))
                figures |= {f"{label}_{key}": value for key, value in found.items()}
            figures["pause_all_phones_s"] = await _pause(host, hall, room)
    return figures


def _spread(delays: list[float]) -> Figures:
    ranks = {"p50_ms": len(delays) // 2, "p99_ms": int(len(delays) * 0.99), "max_ms": -1}
    return {"throws": len(delays)} | {key: delays[rank] * 1000 for key, rank in ranks.items()}


def _start(server: Server, path: str) -> float:
    began = time.perf_counter()
    server.start().host.get(path).raise_for_status()
    took = time.perf_counter() - began
    server.kill()
    return took


async def _recover(server: Server, room: list[Table], *, at_once: bool) -> float:
    """Seconds from the kill until the last phone has a live stream again."""
    began = time.perf_counter()
    server.kill()
    starting = asyncio.create_task(asyncio.to_thread(server.start))
    if at_once:
        await starting
    phones = [Phone(table, guest) for table in room for guest in table.phones]

    async def come_back(phone: Phone) -> None:
        # Each page's clock ticks in its own time.
        await asyncio.sleep(0 if at_once else random.random())
        await phone.come_back(0 if at_once else random.uniform(0, 2))

    async with asyncio.timeout(_RECOVERY_SECONDS):
        await asyncio.gather(starting, *map(come_back, phones))
    return time.perf_counter() - began


async def _during(room: list[Table], chore: Callable[[], Awaitable[None]]) -> Figures:
    async def timed() -> float:
        await asyncio.sleep(1)
        began = time.perf_counter()
        await asyncio.wait_for(chore(), 5 * PATIENCE)
        return time.perf_counter() - began

    work = asyncio.create_task(timed())
    delays = await play(room, PAUSE, lambda throws: not (throws and work.done()))
    return {"s": await work} | _spread(delays)


async def _plan(host: Device, hall: Hall) -> None:
    pool = {f"pool.{tier}": str(count) for tier, count in shipped_rules("bobing").pool.items()}
    form = {"base": "bobing", "evening": "hall", "counts": "best", "ending": "at_once"} | pool
    form |= {"minutes": "45", "tables": str(len(hall.seating)), "budget": "1000000"}
    assert "apply" in (await host.ask("POST", "/host/new/plan", form)).json()


async def _import(host: Device, hall: Hall) -> None:
    """The longest list there may be, into a second party."""
    made = await host.ask("POST", "/api/parties", {"rules": "bobing", "table_size": 10})
    code, names = made.json()["code"], [name(number) for number in range(MAX_GUESTS)]
    file = "\n".join(["姓名", *names]).encode()
    (await host.ask("POST", f"/host/{code}/guest-list/preview?{LANGUAGE}", file)).json()
    body = {"guests": [{"name": each} for each in names]}
    added = await host.ask("POST", f"/api/parties/{code}/guest-list", body)
    assert len(added.json()["guests"]) == MAX_GUESTS


async def _export(host: Device, hall: Hall) -> None:
    answer = await host.ask("GET", f"/api/parties/{hall.code}/export.xlsx?{LANGUAGE}")
    assert answer.body.startswith(b"PK"), answer.status


async def _pause(host: Device, hall: Hall, room: list[Table]) -> float:
    """A change that every phone shows."""
    streams = [stream for table in room for stream in table.streams.values()]
    for stream in streams:
        stream.heard.clear()
    began = time.perf_counter()
    (await host.ask("PATCH", f"/api/parties/{hall.code}", {"paused": True})).json()
    async with asyncio.timeout(PATIENCE):
        for stream in streams:
            await stream.heard.wait()
    return time.perf_counter() - began

"""Many streams of one party."""

import gzip
import socket
import struct
from contextlib import ExitStack
from random import Random

import httpx
import pytest

from dicebowl.web.live.compression import PING, GzipStream, SharedEvent
from tests.web.wire import endless, listen, run_first, started, stream, until

BROKEN_IN_CHINESE = """
from dicebowl.text import language
from dicebowl.views.phone import table

def draw(party, shown, real=table.draw_table):
    assert language() == "en" or not shown.last_throw
    return real(party, shown)

table.draw_table = draw
"""


def test_a_change_to_the_whole_hall_reaches_more_phones_than_are_woken_at_once(server):
    party, _ = started(server, *"ABCDEF", table_size=2)
    with ExitStack() as stack:
        phones = [stack.enter_context(stream(party, 1 + n % 3)) for n in range(75)]
        assert not any(next(views)["paused"] for views in phones)
        party.do(method="PATCH", paused=True)
        assert all(next(views)["paused"] for views in phones)


def test_a_throw_that_ends_a_round_reaches_the_other_tables(server):
    party = server.party("beetle-drive", evening="drive", mode="real")
    party.join(*"ABCDEFGH")
    party.do("/start")
    for face in (6, 5, 4, 4, 3, 3, 3, 3, 3, 3, 2, 2, 1):
        for _ in range(4):
            party.throw(dice=[face])
    with stream(party, 2) as views:
        assert not next(views)["finished"]
        party.throw(dice=[1])
        assert next(views)["finished"]


def test_a_stream_that_cannot_be_drawn_ends_alone(serve, tmp_path):
    server = serve(run_first(tmp_path, BROKEN_IN_CHINESE))
    party, _ = endless(server, "Ann", "Bo")
    with stream(party, html=1, lang="zh-CN") as broken, stream(party, html=1) as sound:
        assert next(broken)["throws"] == next(sound)["throws"] == 0
        party.throw()
        assert next(sound)["throws"] == 1
        with pytest.raises(httpx.TransportError):
            next(broken)
    until(lambda: "AssertionError" in server.log.read_text())
    server.log.write_text("")


def test_phones_that_drop_as_their_streams_open_are_not_reported(server):
    party, before = server.party(), server.log.read_text()
    for _ in range(20):
        with listen(party) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    with stream(party) as views:
        assert next(views) == party.view()
    server.process.terminate()
    server.process.wait()
    assert server.log.read_text().strip() == before.strip()


def test_a_quiet_table_is_pinged_while_another_plays(serve, tmp_path):
    sooner = "from dicebowl.web.live import hub; hub._QUIET_SECONDS = 0.5"
    party, _ = endless(serve(run_first(tmp_path, sooner)), "Ann", "Bo", table_size=1)
    with listen(party, "?html=1") as phone, phone.makefile("rb") as lines:
        for _ in range(2):
            party.throw(2)
            assert b"event: ping\n" in lines


def test_a_compressed_stream_is_valid_gzip_whatever_a_phone_has_missed():
    random = Random(1)
    events = [SharedEvent(b"id: %d\ndata: %s\n\n" % (n, b"alike " * 900)) for n in range(40)]
    for _ in range(5):
        sent = []
        for event in random.sample(events, 20):
            sent += [PING] * random.choice([0, 0, 1, 2, 2000]) + [event]
        stream = GzipStream()
        wire = b"".join(map(stream.piece, sent)) + stream.end()
        assert gzip.decompress(wire) == b"".join(event.text for event in sent)

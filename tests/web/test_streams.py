"""Many streams of one party."""

import gzip
from contextlib import ExitStack
from random import Random

from dicebowl.web.live.compression import PING, GzipStream, SharedEvent
from tests.web.wire import started, stream


def test_a_change_to_the_whole_hall_reaches_more_phones_than_are_woken_at_once(server):
    party, _ = started(server, *"ABCDEF", table_size=2)
    with ExitStack() as stack:
        phones = [stack.enter_context(stream(party, 1 + n % 3)) for n in range(75)]
        assert not any(next(views)["paused"] for views in phones)
        party.do(method="PATCH", paused=True)
        assert all(next(views)["paused"] for views in phones)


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

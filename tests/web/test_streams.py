"""Many streams of one party."""

from contextlib import ExitStack

from tests.web.wire import started, stream


def test_a_change_to_the_whole_hall_reaches_more_phones_than_are_woken_at_once(server):
    party, _ = started(server, *"ABCDEF", table_size=2)
    with ExitStack() as stack:
        phones = [stack.enter_context(stream(party, 1 + n % 3)) for n in range(75)]
        assert not any(next(views)["paused"] for views in phones)
        party.do(method="PATCH", paused=True)
        assert all(next(views)["paused"] for views in phones)

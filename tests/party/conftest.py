import pytest

from dicebowl.commands import Parties
from dicebowl.store import Store
from tests.party.evening import Evening


@pytest.fixture
def host(home):
    host = Parties(Store(home, patience=0.05))
    yield host
    host.store.close()


@pytest.fixture
def hold(host):
    """Hold a party. Whatever a test does to it, a restart must find it the same."""
    held = []

    def hold(*arguments, **settings):
        held.append(Evening(host, *arguments, **settings))
        return held[-1]

    yield hold
    for evening in held:
        assert evening.restarted() == evening.party

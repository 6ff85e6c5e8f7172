import pytest

from tests.results import parties


@pytest.fixture(scope="session")
def hall(tmp_path_factory):
    return parties.hall(tmp_path_factory.mktemp("hall"))


@pytest.fixture(scope="session")
def drive(tmp_path_factory):
    return parties.drive(tmp_path_factory.mktemp("drive"))


@pytest.fixture(scope="session")
def eventful(tmp_path_factory):
    return parties.eventful(tmp_path_factory.mktemp("eventful"))

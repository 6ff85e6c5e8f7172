import os
import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def home(tmp_path):
    """A data folder of the test's own."""
    return tmp_path / "home"


@pytest.fixture
def environment(home):
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("DICEBOWL_", "LC_", "LANG"))}
    return kept | {"DICEBOWL_HOME": str(home), "LANG": "C.UTF-8", "COLUMNS": "100"}


@pytest.fixture
def dicebowl(environment, tmp_path):
    """Run the real command in `tmp_path`. It must exit with `status`, and with no traceback."""

    def run(*arguments, status=0, input="", **variables):
        done = subprocess.run(
            [sys.executable, "-m", "dicebowl", *map(str, arguments)],
            input=input,
            capture_output=True,
            encoding="utf-8",
            env=environment | variables,
            cwd=tmp_path,
            timeout=300,
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run

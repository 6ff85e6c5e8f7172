import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_every_requirement_is_pinned():
    def name(requirement):
        return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if line[0] != "#"]
    assert all(re.fullmatch(r"[\w-]+==[\w.]+", line) for line in pins)
    needed = project["dependencies"] + project["optional-dependencies"]["dev"]
    assert set(map(name, needed)) <= set(map(name, pins))


@pytest.mark.skipif(os.name != "posix", reason="Windows has run.cmd")
def test_without_python_run_says_where_to_get_it(tmp_path):
    shutil.copy(ROOT / "run", tmp_path)
    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    for program in ("sh", "dirname"):
        (tmp_path / program).symlink_to(shutil.which(program))
    done = subprocess.run(tmp_path / "run", env={"PATH": str(tmp_path)}, capture_output=True)
    assert (done.returncode, done.stdout) == (1, b"")
    assert b"python.org/downloads" in done.stderr


def test_hints_name_the_command_that_the_user_has(dicebowl):
    said = dicebowl("play", "beetle", "--players", 2, input="q\n", DICEBOWL_COMMAND="./run")
    assert "./run resume" in said.stdout
    assert (
        "./run history" in dicebowl("history", "--lang", "zh-CN", DICEBOWL_COMMAND="./run").stdout
    )

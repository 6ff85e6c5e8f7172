import os
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_every_requirement_has_one_pin_that_meets_it(python):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = {}
    for pin in (Requirement(line) for line in lines if line[0] != "#"):
        [exact] = pin.specifier
        assert exact.operator == "=="
        if not pin.marker or pin.marker.evaluate({"python_version": python}):
            pins.setdefault(canonicalize_name(pin.name), []).append(exact.version)
    for needed in map(
        Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]
    ):
        [version] = pins[canonicalize_name(needed.name)]
        assert version in needed.specifier, needed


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

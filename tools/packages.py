"""Fetching what the builds and the platform checks need, from conda-forge, PyPI and npm."""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path

ROOT = Path(__file__).parents[1]
_TRIES = 3
_SOURCES = {"micromamba": "https://mamba.readthedocs.io/", "npm": "https://nodejs.org/"}


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"Install {name} first: see {_SOURCES[name]}")


def conda(prefix: Path, *packages: str, platform: str | None = None) -> Path:
    command = [program("micromamba"), "create", "--yes", "--quiet", "--prefix", prefix]
    command += ["--override-channels", "--channel", "conda-forge"]
    _fetch(*command, *(["--platform", platform] if platform else []), *packages)
    return prefix


def wheels(target: Path, *arguments: str | Path, python: str, platform: str) -> Path:
    """With uv, since pip reads each package's markers for the system that it runs on."""
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--target", target]
    command += ["--python", sys.executable, "--python-version", python]
    command += ["--python-platform", platform, "--only-binary", ":all:", "--link-mode", "copy"]
    _fetch(*command, "--system-certs", "--constraint", ROOT / "constraints.txt", *arguments)
    return target


def npm(prefix: Path, *packages: str) -> Path:
    quiet = ("--silent", "--no-audit", "--no-fund", "--no-save", "--prefer-offline")
    _fetch(program("npm"), "install", "--prefix", prefix, "--ignore-scripts", *quiet, *packages)
    return prefix / "node_modules"


def own_wheel(folder: Path) -> Path:
    from hatchling.builders.wheel import WheelBuilder

    return Path(next(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])))


def licence_of(package: Distribution) -> str:
    """Its name and version, and every licence text that it ships."""
    about = package.metadata
    texts = [
        f"{package.name} {package.version}",
        about.get("License-Expression") or about.get("License"),
    ]
    for file in package.files or ():
        if re.match(r"licen[cs]e|copying|notice", file.name, re.IGNORECASE):
            texts.append(f"--- {file}\n\n{file.read_binary().decode(errors='replace')}")
    return "\n\n".join(filter(None, texts))


def remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def _fetch(*command: str | Path) -> None:
    """A registry that fails once should not fail a release."""
    for attempt in range(1, _TRIES + 1):
        if not subprocess.run(
            command, stdin=subprocess.DEVNULL, check=attempt == _TRIES
        ).returncode:
            return
        time.sleep(5 * attempt)

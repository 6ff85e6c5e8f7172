"""Python for the page: Pyodide, a snapshot of it with dicebowl loaded, and its remaining files."""

import json
import shutil
import subprocess
import zipfile
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

from tools import packages

HERE = Path(__file__).parent
SOURCE = packages.ROOT / "src" / "dicebowl"
PYTHON = "3.14"
PLATFORM = "wasm32-pyemscripten_2026_0"
WHEELS = ("annotated-types", "jinja2", "pydantic", "pydantic-core", "tomli-w")
WHEELS += ("typing-extensions", "typing-inspection")

_UNUSED_OWN = ("__pycache__", "cli", "web", "guide", "scripts", "*.po", "*.pot")
# What the warm-up does not import is shipped in case it is needed later, except for these.
_NEVER_NEEDED = """
    _ast_unparse _pydatetime _pydecimal _pyio _pyrepl argparse asyncio bdb concurrent configparser
    ctypes dbm doctest email encodings ftplib http imaplib logging mailbox modulefinder
    multiprocessing optparse pdb pickletools plistlib pstats pydoc smtplib socketserver tarfile
    trace tracemalloc unittest wave wsgiref xml xmlrpc
    site-packages/pydantic/v1 site-packages/pydantic/mypy
""".split()  # noqa: SIM905
_SERVER_ONLY = ("lists", "odds", "verify", "views/hosting", "views/phone", "views/printing")


def build_runtime(work: Path, modules: Path) -> tuple[dict[str, bytes], list[str]]:
    """Its three files by name, and the licences of what is in them."""
    files = work / "files"
    library = files / "lib" / f"python{PYTHON}"
    shutil.unpack_archive(modules / "pyodide" / "python_stdlib.zip", library)
    licences = _add_packages(library / "site-packages")
    for script in (*HERE.glob("*.mjs"), HERE / "warm_up.py", SOURCE / "browser/scripts/python.js"):
        shutil.copy(script, work)
    (work / "package.json").write_text('{"type": "module"}')
    subprocess.run(["node", work / "compile.mjs", files], check=True)

    (work / "files.pack").write_bytes(_pack(files, _files_in(files)))
    wasm = Path(shutil.copy(modules / "pyodide" / "pyodide.asm.wasm", work))
    zipfile.ZipFile(work / "python_stdlib.zip", "w").close()
    subprocess.run(["node", work / "snapshot.mjs", work], check=True)

    loaded = {files / name[1:] for name in json.loads((work / "loaded.json").read_text())}
    unneeded = {library / name for name in _NEVER_NEEDED}
    unneeded |= {library / "site-packages" / "dicebowl" / name for name in _SERVER_ONLY}
    rest = [
        path
        for path in _files_in(files)
        if (path.suffix == ".so" or path not in loaded)
        and unneeded.isdisjoint((path.with_suffix(""), *path.parents))
    ]
    parts = {"wasm": wasm.read_bytes(), "files": _pack(files, rest)}
    return parts | {"snapshot": (work / "snapshot").read_bytes()}, licences


def _add_packages(site: Path) -> list[str]:
    packages.wheels(site, "--no-deps", *WHEELS, python=PYTHON, platform=PLATFORM)
    # MarkupSafe has no wheel for WebAssembly, and works without its compiled part.
    packages.wheels(site, "markupsafe", python=PYTHON, platform="x86_64-manylinux_2_28")
    licences = list(map(packages.licence_of, distributions(path=[str(site)])))
    for pattern in ("*.dist-info", "markupsafe/_speedups*", "**/*.pyi", "**/py.typed", ".lock"):
        packages.remove(site.glob(pattern))
    shutil.copytree(SOURCE, site / "dicebowl", ignore=shutil.ignore_patterns(*_UNUSED_OWN))
    return licences


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _pack(root: Path, paths: Iterable[Path]) -> bytes:
    """As `unpack` in python.js reads it."""
    files = {f"/{path.relative_to(root).as_posix()}": path.read_bytes() for path in paths}
    index = json.dumps([[name, len(data)] for name, data in files.items()]).encode()
    return b"".join((len(index).to_bytes(4, "little"), index, *files.values()))

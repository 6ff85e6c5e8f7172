"""`./build EDITION`: build the Windows download or the browser edition."""

import argparse
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]


def main() -> None:
    parser = argparse.ArgumentParser("./build", description="Build an edition of dicebowl.")
    parser.add_argument("edition", choices=("windows", "browser"))
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist/")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    edition = import_module(f"tools.editions.{arguments.edition}")
    try:
        with TemporaryDirectory(prefix="dicebowl-build-") as work:
            edition.build(Path(work), arguments.out.resolve())
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build failed at: {' '.join(map(str, error.cmd))}")


if __name__ == "__main__":
    main()

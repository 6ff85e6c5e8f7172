"""Every check, as `./check` runs them. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
CHECKS = (
    "ruff check",
    "ruff format --check",
    "mypy",
    "lint-imports",
    "pytest -n auto",
)


def passes(*command: str) -> bool:
    print(f"\n$ {' '.join(command)}", flush=True)
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL) == 0


def get_browser() -> bool:
    """One on the PATH, or else Debian's, or else Playwright's own."""
    if any(map(shutil.which, BROWSERS)):
        return True
    if shutil.which("apt-get") and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        passes("apt-get", "update", "-qq")
        install = ("apt-get", "install", "-qq", "--no-install-recommends")
        if passes(*install, "chromium", "fonts-noto-cjk"):
            return True
    return passes("playwright", "install", "chromium")


def main() -> None:
    os.environ["PATH"] = os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"]))
    failed = [] if get_browser() else ["getting Chromium for the browser tests"]
    for check in CHECKS:
        if not passes(*check.split(), *(sys.argv[1:] if check.startswith("pytest") else ())):
            failed.append(check)
    if failed:
        sys.exit(f"\nFailed: {'; '.join(failed)}")
    print("\nAll checks passed.")


if __name__ == "__main__":
    main()

"""Every check, as `./check` runs them. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parents[1]
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FONTS = {"fonts-dejavu-core": "DejaVuSans.ttf", "fonts-noto-cjk": "NotoSansCJK-Regular.ttc"}
"""The Debian packages that tests/fonts.conf needs, and a file of each."""
NPX = "npx --yes --prefer-offline --package"
STATIC_CHECKS = (
    "ruff check",
    "ruff format --check",
    "mypy",
    "lint-imports",
    f"{NPX} @biomejs/biome@2.6.11 biome ci --error-on-warnings",
    f"{NPX} typescript@7.1.2 tsc",
)
TESTS = "pytest -n auto --dist worksteal"


def find_browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def missing_packages() -> list[str]:
    """What the checks need beside Python's packages, by Debian's names."""
    found: dict[str, object] = {"chromium": find_browser(), "npm": shutil.which("npx")}
    if sys.platform == "linux":
        found |= {name: any(Path("/usr/share/fonts").rglob(file)) for name, file in FONTS.items()}
    return [name for name in found if not found[name]]


def passes(*command: str) -> bool:
    print(f"\n$ {' '.join(command)}", flush=True)
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL) == 0


def install_packages() -> None:
    if missing_packages() and shutil.which("apt-get") and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        passes("apt-get", "update", "-qq")
        passes("apt-get", "install", "-qq", "--no-install-recommends", *missing_packages())
    missing = missing_packages()
    if "chromium" in missing and passes("playwright", "install", "chromium"):
        missing.remove("chromium")
    if missing:
        sys.exit(f"Install these first (the names are Debian's): {' '.join(missing)}")


def captured(check: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(check.split(), cwd=ROOT, input="", capture_output=True, encoding="utf-8")


def main() -> None:
    os.environ["PATH"] = os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"]))
    install_packages()
    # The static checks run beside the tests, and are printed after them.
    with ThreadPoolExecutor(1) as pool:
        results = pool.map(captured, STATIC_CHECKS)
        failed = [] if passes(*TESTS.split(), *sys.argv[1:]) else [TESTS]
        for check, result in zip(STATIC_CHECKS, results, strict=True):
            print(f"\n$ {check}\n{result.stdout}{result.stderr}", end="", flush=True)
            if result.returncode:
                failed.append(check)
    if failed:
        sys.exit(f"\nFailed: {'; '.join(failed)}")
    print("\nAll checks passed.")


if __name__ == "__main__":
    main()

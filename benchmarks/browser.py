"""How soon the browser edition can be played, beside a bare start of Pyodide.

Run `./build browser`, then `python -m benchmarks.browser`. It exits with 1 if a target is missed.
"""

import argparse
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from tests.browser import chromium
from tests.platforms.static_site import static_site
from tests.serving import NAME
from tools import packages
from tools.editions.browser import PYODIDE, compressed_size

SETTLE_MS = 900
SLOWDOWN = 4
BARE = """<!doctype html><script>
const source = `import { loadPyodide } from "${location.origin}/pyodide/pyodide.mjs";
  postMessage((await loadPyodide()).runPython("1"))`;
const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
const worker = new Worker(url, { type: "module" });
worker.onmessage = () => { window.times = { ready: performance.now() } };
</script>"""
# Presses Play in the first frame that has the form, and stops the clock at the Throw button.
START = """(function watch(form) {
  const byId = (id) => document.getElementById(id);
  if (!form && byId("play")) {
    form = performance.now();
    byId("names").value = "Ann\\nBo\\n刘洋\\nMaya\\nTom\\n小明";
    byId("play").click();
  }
  if (byId("throw")) window.times = { form, ready: performance.now() };
  else requestAnimationFrame(() => watch(form));
})()"""
# The dice have a new key once the ruling, already saved, is in the bowl.
THROW = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const key = () => document.querySelector("#roll .throw")?.dataset.key;
  const [before, version] = [key(), scene.dataset.version];
  await frame();
  const tapped = performance.now();
  document.getElementById("throw").click();
  let frames = 0;
  do { await frame(); frames++; } while (key() === before);
  while (key() === "tumbling") await frame();
  const ruling = performance.now() - tapped;
  while (scene.dataset.version === version) await frame();
  return { frames, ruling };
}"""
IN_WORKER = "performance.getEntriesByName('answer').pop().duration"


def visit(browser: Browser, url: str, script: str = "") -> Page:
    """A first visit, with nothing cached."""
    page = browser.new_context(viewport={"width": 390, "height": 844}).new_page()
    page.add_init_script(script)
    page.goto(url)
    page.wait_for_function("() => window.times", timeout=300_000, polling=200)
    return page


def start_times(browser: Browser, url: str, script: str = "") -> dict[str, float]:
    page = visit(browser, url, script)
    times = page.evaluate("times")
    page.context.close()
    return times


def throw_times(browser: Browser, url: str, count: int) -> list[dict[str, float]]:
    """Chromium slows only the page's own thread, so the worker's share is multiplied here."""
    page = visit(browser, url, START)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    throws = []
    while len(throws) < count and page.locator("#throw").count():
        throw = page.evaluate(THROW)
        throw["ruling"] += (SLOWDOWN - 1) * page.workers[0].evaluate(IN_WORKER)
        throws.append(throw)
    page.context.close()
    return throws


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=packages.ROOT / "dist")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    single = arguments.dist.resolve() / "dicebowl.html"
    with TemporaryDirectory() as folder, static_site(folder) as server, chromium() as browser:
        www, root = Path(folder), f"http://{NAME}:{server.server_port}"
        shutil.copytree(packages.npm(www / "npm", PYODIDE) / "pyodide", www / "pyodide")
        shutil.copytree(arguments.dist / "browser", www / "site")
        (www / "bare.html").write_text(BARE)
        starts = {"bare": (f"{root}/bare.html", ""), "site": (f"{root}/site/", START)}
        starts["file"] = (single.as_uri(), START)
        runs = [
            {name: start_times(browser, *start) for name, start in starts.items()}
            for _ in range(arguments.runs)
        ]
        throws = throw_times(browser, f"{root}/site/", 20)

    def middle(name: str, moment: str) -> float:
        return median(run[name][moment] for run in runs)

    bare = middle("bare", "ready")
    rows: list[tuple[str, float, float | None]] = [("bare Pyodide, ms", bare, None)]
    for name in ("site", "file"):
        rows.append((f"{name}: form for names, ms", middle(name, "form"), None))
        rows.append((f"{name}: ready to throw, ms", middle(name, "ready"), None))
        rows.append((f"{name}: ready to throw, against bare", middle(name, "ready") / bare, 1.3))
    rulings = [throw["ruling"] for throw in throws]
    rows += [
        ("tap to the dice rolling, most frames", max(throw["frames"] for throw in throws), 1),
        (f"tap to the ruling, CPU slowed {SLOWDOWN} times, median ms", median(rulings), None),
        ("the same, slowest", max(rulings), SETTLE_MS),
        ("the site, compressed, MiB", compressed_size(arguments.dist / "browser") / 2**20, 10),
        ("the single file, MiB", single.stat().st_size / 2**20, 15),
    ]
    missed = [name for name, value, target in rows if target and value > target]
    for name, value, target in rows:
        verdict = f"target {target}{': MISSED' if name in missed else ''}" if target else ""
        print(f"{name:56}{value:9.2f}  {verdict}")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()

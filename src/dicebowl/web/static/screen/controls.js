// What the person at the laptop can do: turn or hold the pages, and fill the screen.
import { follow } from "../live.js";

const IDLE = 4000;
const TICK = 1000;
const KEYS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }; // A clicker sends these.
const $ = (id) => document.getElementById(id);

/** Follow the party, at the page that is held, if any. */
export function watch(scene, show) {
  const pager = () => scene.querySelector(".pager")?.dataset;
  let line, held, heardAt, heldIn;

  function hold(page) {
    held = page;
    heldIn = scene.firstChild;
    $("hold").setAttribute("aria-pressed", Boolean(page));
    line?.close();
    let seamless = Boolean(line); // Turning a page leaves no gap, so the news goes on.
    line = follow(`${scene.dataset.events}&page=${page || ""}`, (state, live) => {
      heardAt = Date.now();
      show(state, live || seamless);
      seamless = false;
    }, { background: true });
  }

  function turn(step) {
    if (!pager()) return;
    const pages = Number(pager().pages);
    hold((((held || Number(pager().page)) - 1 + step + pages) % pages) + 1);
  }

  $("earlier").onclick = () => turn(-1);
  $("later").onclick = () => turn(1);
  $("hold").onclick = () => (held ? hold(null) : turn(0));
  addEventListener("keydown", ({ key, altKey, metaKey }) => {
    if (key in KEYS && !altKey && !metaKey) turn(KEYS[key]);
  });
  scene.addEventListener("settled", () => {
    $("paging").hidden = !pager();
    if (held && heldIn !== scene.firstChild) hold(null);
  });
  // The server's clock turns the pages, but a quiet room sends nothing unless it is asked.
  setInterval(() => {
    if (pager() && !held && !document.hidden && Date.now() - heardAt > TICK * 1.5) line.refresh();
  }, TICK);
  hold(null);
}

$("full").hidden = !document.fullscreenEnabled;
$("full").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

// Browsers keep a page silent until it has been touched.
for (const type of ["click", "keydown"]) addEventListener(type, () => ($("silent").hidden = true));

let idle;
function wake() {
  document.body.classList.remove("idle");
  clearTimeout(idle);
  idle = setTimeout(() => document.body.classList.add("idle"), IDLE);
}
for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, wake);
wake();

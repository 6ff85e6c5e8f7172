// The big screen. The server never waits for the dice, so this does: while they tumble, only the
// bowl shows the new state. Then it jumps to the latest, so that it is never a throw behind.
import { clatter } from "../clatter.js";
import { morph, parse } from "../morph.js";
import { watch } from "./controls.js";
import { fit } from "./fit.js";
import { announce, celebrate, hush } from "./news.js";

const TUMBLE = 900; // As in art.css.
const LOOK = 600; // Before the next roll.
const LAST_LOOK = 1500; // Before the results take the bowl away.
const still = matchMedia("(prefers-reduced-motion: reduce)");
const scene = document.getElementById("scene");
const bowl = () => document.getElementById("roll");
let version, rolling, waiting;

function show(state, live) {
  if (rolling && live) {
    waiting = state;
    return;
  }
  clearTimeout(rolling);
  rolling = waiting = null;
  const parts = Object.fromEntries([...parse(state.html).children].map((p) => [p.dataset.part, p]));
  const since = (live && version) || Infinity;
  const thrown = bowl() && parts.roll?.dataset.seq > since;
  version = Math.max(state.version, (live && version) || 0);
  if (thrown) clatter(Number(parts.roll.dataset.dice));
  if (thrown || !live) scene.classList.toggle("fresh", live && !still.matches);
  if (!thrown || still.matches) return settle(parts, since);

  morph(bowl(), parts.roll.cloneNode(true));
  fit(bowl());
  const last = !parts.scene.querySelector("#roll");
  rolling = setTimeout(() => {
    settle(parts, since);
    rolling = setTimeout(() => {
      rolling = null;
      if (waiting) show(waiting, true);
    }, LOOK);
  }, TUMBLE + (last ? LAST_LOOK : 0));
}

/** Show the whole of a state, and announce what has happened after version `since`. */
function settle(parts, since) {
  const finale = () => scene.querySelector("[data-finale]");
  const [wasOver, stage] = [finale(), scene.firstChild?.dataset.stage];
  document.body.dataset.game = parts.title.dataset.game;
  morph(document.querySelector("h1"), parts.title);
  const hadBowl = bowl();
  morph(scene, parts.scene);
  // A bowl that comes back, as after an undo, must not roll again.
  if (bowl() !== hadBowl && bowl()) scene.classList.remove("fresh");
  if (bowl()) morph(bowl(), parts.roll);
  fit(scene);
  const news = [...parts.news.children].filter((each) => each.dataset.seq > since);
  if (since === Infinity || stage !== scene.firstChild.dataset.stage) hush();
  announce(news);
  if (since < Infinity && finale() && !wasOver && !news.length) celebrate();
  scene.dataset.version = version;
  scene.dispatchEvent(new Event("settled"));
}

addEventListener("resize", () => fit(document));
watch(scene, show);

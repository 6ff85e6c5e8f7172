// The big screen. The server never waits for the dice, so this does: while they tumble, only the
// bowl shows the new state. Then it jumps to the latest, so that it is never a throw behind.

import { clatter } from "../clatter.js";
import { byId, children } from "../dom.js";
import { morph, parse } from "../morph.js";
import { watch } from "./controls.js";
import { fit } from "./fit.js";
import { announce, celebrate, clearNews } from "./news.js";

const TUMBLE = 900; // As in art.css.
const PAUSE_AFTER_ROLL = 600;
const PAUSE_BEFORE_RESULTS = 1500;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const scene = byId("scene");
const bowl = () => byId("roll");
let version = 0;
let rolling = 0;
/** @type {PageState} */
let waiting;

/** @type {Show<PageState>} */
function show(state, live) {
  if (rolling && live) {
    waiting = state;
    return;
  }
  clearTimeout(rolling);
  rolling = waiting = null;
  const parts = Object.fromEntries(children(parse(state.html)).map((part) => [part.dataset.part, part]));
  const since = (live && version) || Infinity;
  const thrown = bowl() && Number(parts.roll?.dataset.seq) > since;
  version = Math.max(state.version, (live && version) || 0);
  if (thrown) clatter(Number(parts.roll.dataset.dice));
  if (thrown || !live) scene.classList.toggle("fresh", live && !reducedMotion.matches);
  if (!thrown || reducedMotion.matches) return showAll(parts, since);

  morph(bowl(), parts.roll.cloneNode(true));
  fit(bowl());
  const last = !parts.scene.querySelector("#roll");
  rolling = setTimeout(
    () => {
      showAll(parts, since);
      rolling = setTimeout(() => {
        rolling = null;
        if (waiting) show(waiting, true);
      }, PAUSE_AFTER_ROLL);
    },
    TUMBLE + (last ? PAUSE_BEFORE_RESULTS : 0),
  );
}

/** Show a whole state, and the news after `since`. @param {Record<string, HTMLElement>} parts @param {number} since */
function showAll(parts, since) {
  const finale = () => scene.querySelector("[data-finale]");
  const stage = () => scene.querySelector("*")?.dataset.stage;
  const [wasOver, oldStage] = [finale(), stage()];
  document.body.dataset.game = parts.title.dataset.game;
  morph(document.querySelector("h1"), parts.title);
  const hadBowl = bowl();
  morph(scene, parts.scene);
  // A bowl that comes back, as after an undo, must not roll again.
  if (bowl() !== hadBowl && bowl()) scene.classList.remove("fresh");
  if (bowl()) morph(bowl(), parts.roll);
  fit(scene);
  const news = children(parts.news).filter((card) => Number(card.dataset.seq) > since);
  if (since === Infinity || oldStage !== stage()) clearNews();
  announce(news);
  if (since < Infinity && finale() && !wasOver && !news.length) celebrate();
  scene.dataset.version = String(version);
  scene.dispatchEvent(new Event("settled"));
}

addEventListener("resize", () => fit(document));
watch(scene, show);

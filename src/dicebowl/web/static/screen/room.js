// A screen that a room watches: it can fill the display, stays awake, and hides its controls.
import { byId } from "../dom.js";

const IDLE = 4000;

byId("full").hidden = !document.fullscreenEnabled;
byId("full").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

// Browsers give this only to HTTPS and to the laptop's own address, and take it back from a hidden page.
/** @type {WakeLockSentinel} */
let wakeLock;
async function stayAwake() {
  if (!document.hidden && wakeLock?.released !== false) {
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => wakeLock);
  }
}
for (const type of ["visibilitychange", "click"]) document.addEventListener(type, stayAwake);
stayAwake();

let idleTimer = 0;
function showControls() {
  document.body.classList.remove("idle");
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => document.body.classList.add("idle"), IDLE);
}
for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, showControls);
showControls();

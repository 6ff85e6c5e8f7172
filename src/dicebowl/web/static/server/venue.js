// The venue check belongs to no party, so it has no stream: it asks every second or so.
import { api } from "../api.js";
import { morph } from "../morph.js";

const PAUSE = 1500;
const state = document.getElementById("state");
const offline = document.getElementById("offline");
let shown;

function show({ html }) {
  if (html !== shown) morph(state, html);
  shown = html;
}

async function look() {
  try {
    if (!document.hidden) show(await api("GET", "/host/venue/state"));
    offline.hidden = true;
  } catch {
    offline.hidden = false;
  }
  setTimeout(look, PAUSE);
}

document.addEventListener("done", (event) => show(event.detail));
setTimeout(look, PAUSE);

// The venue check belongs to no party, so it has no stream: it asks every second or so.

import { api } from "../api.js";
import { byId } from "../dom.js";
import { morph } from "../morph.js";

const POLL = 1500;
const state = byId("state");
const offline = byId("offline");
let shown = "";

/** @param {{ html: string }} state */
function show({ html }) {
  if (html !== shown) morph(state, html);
  shown = html;
}

async function poll() {
  try {
    if (!document.hidden) show(await api("GET", "/host/venue/state"));
    offline.hidden = true;
  } catch {
    offline.hidden = false;
  }
  setTimeout(poll, POLL);
}

document.addEventListener("done", (event) => show(event.detail));
setTimeout(poll, POLL);

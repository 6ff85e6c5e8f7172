// Giving a name, or finding it on the guest list.

import { api, toast } from "../api.js";
import { byId } from "../dom.js";
import { morph } from "../morph.js";
import { code, device, message, scanned } from "./device.js";

const TYPING_PAUSE = 300;
const form = byId("join");
const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("name"));
/** @type {number | null} */
let table;
let [timer, sending] = [0, false];
let seats = device.seats.length;

/** `joined` is called with each seat that this device takes. @param {(guest: Seat) => void} joined */
export function onJoined(joined) {
  form.addEventListener("done", ({ detail }) => {
    form.reset();
    clearTimeout(timer);
    showForm(false);
    joined(detail);
  });
}

/** Another player on this phone sits at the table that it shows. @param {number} shownTable */
export function drawJoin(shownTable) {
  table = device.seats.length || device.scores.length ? shownTable : scanned;
  // Another tab has joined.
  if (device.seats.length > seats && !input.value) showForm(false);
  seats = device.seats.length;
  byId("add").textContent = message(device.seats.length ? "add" : "join");
  byId("add").hidden = !form.hidden;
}

/** @param {boolean} shown */
function showForm(shown) {
  form.hidden = !shown;
  byId("add").hidden = shown;
}

async function search() {
  const name = input.value;
  const at = table ?? scanned;
  const found = await api("GET", `/p/${code}/names?${new URLSearchParams({ name, ...(at && { table: String(at) }) })}`);
  if (name === input.value) morph(byId("names"), found.html);
  return found;
}

/** @param {boolean} asNew */
async function join(asNew) {
  clearTimeout(timer);
  if (!asNew && (await search()).ask) return byId("names").querySelector("button")?.focus();
  const detail = await api("POST", `/api/parties/${code}/guests`, { name: input.value, table: table ?? scanned });
  form.dispatchEvent(new CustomEvent("done", { detail }));
}

/** @param {boolean} asNew */
async function submit(asNew) {
  if (sending) return;
  sending = true;
  await join(asNew).catch((error) => toast(error.message));
  sending = false;
}

const searchQuietly = () => search().catch(() => {});

input.oninput = () => {
  clearTimeout(timer);
  timer = setTimeout(searchQuietly, TYPING_PAUSE);
};
form.onsubmit = (event) => {
  event.preventDefault();
  submit(false);
};
form.addEventListener("click", ({ target }) => target.closest("#as-new") && submit(true));
byId("go-in").disabled = false;
if (input.value) searchQuietly();
byId("stay-out").onclick = () => showForm(false);
byId("add").onclick = () => {
  showForm(true);
  input.focus();
  searchQuietly();
};

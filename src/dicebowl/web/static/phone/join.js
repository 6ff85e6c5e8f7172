// Giving a name, or finding it on the guest list.
import { api, toast } from "../api.js";
import { morph } from "../morph.js";
import { $, code, device, say, scanned } from "./device.js";

const TYPING = 300;
const form = $("join");
const input = form.elements.name;
let typing, table, sending;
let seats = device.seats.length;

/** `joined(guest)` is called with each seat that this device takes. */
export function whenJoined(joined) {
  form.addEventListener("done", ({ detail }) => {
    form.reset();
    clearTimeout(typing);
    open(false);
    joined(detail);
  });
}

/** Another player on this phone sits at the table that it shows. */
export function drawDoor(shownTable) {
  table = device.seats.length || device.scores.length ? shownTable : scanned;
  // Another tab has answered the question.
  if (device.seats.length > seats && !input.value) open(false);
  seats = device.seats.length;
  $("add").textContent = say(device.seats.length ? "add" : "join");
  $("add").hidden = !form.hidden;
}

function open(shown) {
  form.hidden = !shown;
  $("add").hidden = shown;
}

async function search() {
  const name = input.value;
  const at = table ?? scanned;
  const found = await api("GET", `/p/${code}/names?${new URLSearchParams({ name, ...(at && { table: at }) })}`);
  if (name === input.value) morph($("names"), found.html);
  return found;
}

async function join(asNew) {
  clearTimeout(typing);
  if (!asNew && (await search()).ask) return $("names").querySelector("button")?.focus();
  const detail = await api("POST", `/api/parties/${code}/guests`, { name: input.value, table: table ?? scanned });
  form.dispatchEvent(new CustomEvent("done", { detail }));
}

async function submit(asNew) {
  if (sending) return;
  sending = true;
  await join(asNew).catch((error) => toast(error.message));
  sending = false;
}

const searchQuietly = () => search().catch(() => {});

input.oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(searchQuietly, TYPING);
};
form.onsubmit = (event) => {
  event.preventDefault();
  submit(false);
};
form.onclick = ({ target }) => target.closest("#as-new") && submit(true);
$("go-in").disabled = false;
if (input.value) searchQuietly();
$("stay-out").onclick = () => open(false);
$("add").onclick = () => {
  open(true);
  input.focus();
  searchQuietly();
};

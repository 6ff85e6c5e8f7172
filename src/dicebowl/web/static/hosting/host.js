// The host's pages: keep them live, load dialogs, and send the forms that are not flat.
import { api, toast } from "../api.js";
import { follow } from "../live.js";
import { morph } from "../morph.js";
import { note, notes } from "../notes.js";

const live = document.getElementById("live");
const dialog = document.getElementById("dialog");
const content = document.getElementById("dialog-content");
export const party = `/api/parties/${live.dataset.code}`;
const pages = `/host/${live.dataset.code}`;

// Between press and release nothing may move, or the click would be lost or land elsewhere.
let pressed = false;
let held = null;

function show(state) {
  held = pressed ? state : null;
  if (pressed) return;
  const step = document.activeElement?.closest("#step");
  morph(live, state.html);
  refill();
  // A keyboard keeps its place when one step's button gives way to the next.
  if (document.activeElement === document.body) step?.focus({ preventScroll: true });
}

// What was typed for the final comes back after a step back, the heats or a reload.
const refilled = new WeakSet();
const kind = (field) => (field.type === "checkbox" ? "checked" : "value");

function refill() {
  for (const field of live.querySelectorAll("[data-noted] input")) {
    const noted = notes(live.dataset.code);
    if (!refilled.has(field) && field.name in noted) field[kind(field)] = noted[field.name];
    refilled.add(field);
  }
}

refill();
live.addEventListener("input", ({ target }) => {
  if (target.closest("[data-noted]")) note(live.dataset.code, target.name, target[kind(target)]);
});

live.addEventListener("pointerdown", ({ target }) => (pressed = Boolean(target.closest("button, a"))));
for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
  addEventListener(type, () => setTimeout(() => {
    pressed = false;
    if (held) show(held);
  }));
}

const query = new URLSearchParams(location.search);
query.delete("lang");
export const { refresh } = follow(`${live.dataset.path}/events?${query}`, show);

let asked = 0;

/** A dialog's content, or null if another has been asked for since. */
async function load(path) {
  const mine = ++asked;
  try {
    const { html } = await api("GET", `${pages}/dialogs/${path}`);
    return mine === asked ? html : null;
  } catch (error) {
    toast(error.message);
    return null;
  }
}

async function open(path) {
  const html = await load(path);
  if (html === null) return;
  content.innerHTML = html;
  if (!dialog.open) dialog.showModal ? dialog.showModal() : dialog.setAttribute("open", "");
  // On the heading, so that a phone's keyboard stays down.
  content.querySelector("h2").focus();
}

function close() {
  dialog.close ? dialog.close() : dialog.removeAttribute("open");
}

// A live update may take a button away before its answer comes.
let lastButton;

document.addEventListener("click", (event) => {
  const { target } = event;
  lastButton = target.closest("button") ?? lastButton;
  // The second half of a double click must not take the step after this one.
  if (event.detail > 1 && target.closest("#step button")) {
    event.preventDefault();
    return event.stopPropagation();
  }
  const path = target.closest("[data-open]")?.dataset.open;
  if (path) open(path);
  if (target.matches("[data-close]")) close();
  if (target.matches("[data-select]")) target.select();
}, true);

document.addEventListener("input", async ({ target }) => {
  if (!target.dataset.narrow) return;
  const html = await load(`${target.dataset.narrow}?q=${encodeURIComponent(target.value)}`);
  if (html !== null) morph(content, html);
});

document.addEventListener("done", ({ target }) => {
  const { then, saySaved } = (target === document ? lastButton : target)?.dataset ?? {};
  refresh();
  if (then === "top") scrollTo(0, 0);
  else if (then) open(then);
  else if (dialog.contains(target)) close();
  if (saySaved !== undefined) toast(live.dataset.saved);
});

async function addGuests(form) {
  const field = form.elements.names;
  const typed = field.value;
  const table = Number(form.dataset.table) || null;
  const names = typed.split(/[,，、;；\t]/).filter((name) => name.trim());
  if (!names.length) return;
  // Emptied at once, so that the next name can be typed while this one is on its way.
  field.value = "";
  try {
    await api("POST", `${party}/guest-list`, { guests: names.map((name) => ({ name, table })) });
  } catch (error) {
    field.value = [typed, field.value].filter(Boolean).join(", ");
    throw error;
  }
  if ("even" in form.dataset) await api("POST", `${pages}/even-tables`, {});
}

const facesIn = (input) => input.value.normalize("NFKC").match(/\d/g)?.map(Number) ?? null;

/** A play-off can be won with any dice, but more often they are a slip of the finger. */
async function meant(input) {
  const query = facesIn(input)?.map((face) => `face=${face}`).join("&");
  if (!query) return true;
  const { question } = await api("GET", `${pages}/dialogs/winning-dice?${query}`);
  return !question || confirm(question);
}

async function declare(form) {
  for (const input of form.querySelectorAll("[data-zhuangyuan]")) {
    if (!(await meant(input))) return input.focus();
  }
  const winners = [...form.querySelectorAll("[data-winner]")]
    .map((row) => ({
      guest: Number(row.querySelector("select").value),
      dice: facesIn(row.querySelector("input")),
    }))
    .filter(({ guest }) => guest);
  await api("PUT", form.dataset.declare, { winners });
  if (form.dataset.return) location.assign(form.dataset.return);
  else toast(live.dataset.saved);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  const send = "add" in form.dataset ? addGuests : form.dataset.declare && declare;
  if (!send) return;
  event.preventDefault();
  send(form).then(refresh, (error) => toast(error.message));
});

// A one-line field would run a pasted column of names together.
document.addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  const lines = clipboardData.getData("text").split(/[\r\n]+/).filter((line) => line.trim());
  if (!target.closest?.("[data-add]") || lines.length < 2) return;
  event.preventDefault();
  target.setRangeText(lines.join(", "), target.selectionStart, target.selectionEnd, "end");
});

// The host's pages: keep them live, load dialogs, and send the forms whose JSON is nested.

import { api, toast } from "../api.js";
import { all, byId } from "../dom.js";
import { follow } from "../live.js";
import { morph } from "../morph.js";
import { note, notes } from "../notes.js";

const live = byId("live");
const dialog = byId("dialog");
const content = byId("dialog-content");
export const party = `/api/parties/${live.dataset.code}`;
const pages = `/host/${live.dataset.code}`;

// Between press and release nothing may move, or the click would be lost or land elsewhere.
let pressed = false;
/** @type {PageState} */
let postponed = null;

/** @param {PageState} state */
function show(state) {
  postponed = pressed ? state : null;
  if (pressed) return;
  const step = document.activeElement?.closest("#step");
  morph(live, state.html);
  refill();
  // Keep the keyboard's focus when one step's button is replaced by the next.
  if (document.activeElement === document.body) step?.focus({ preventScroll: true });
}

// What was typed for the final is put back after an undone step, the heats or a reload.
const refilled = new WeakSet();
/** @param {HTMLInputElement} field */
const valueProperty = (field) => (field.type === "checkbox" ? "checked" : "value");

function refill() {
  for (const field of /** @type {HTMLInputElement[]} */ (all(live, "[data-noted] input"))) {
    const noted = notes(live.dataset.code);
    if (!refilled.has(field) && field.name in noted)
      Object.assign(field, { [valueProperty(field)]: noted[field.name] });
    refilled.add(field);
  }
}

refill();
live.addEventListener("input", ({ target }) => {
  if (target.closest("[data-noted]")) note(live.dataset.code, target.name, target[valueProperty(target)]);
});

live.addEventListener("pointerdown", ({ target }) => (pressed = Boolean(target.closest("button, a"))));
for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
  addEventListener(type, () =>
    setTimeout(() => {
      pressed = false;
      if (postponed) show(postponed);
    }),
  );
}

const query = new URLSearchParams(location.search);
query.delete("lang");
export const { refresh } = follow(`${live.dataset.path}/events?${query}`, show);

let lastRequest = 0;

/** A dialog's content, or null if another has been asked for since. @param {string} path */
async function load(path) {
  const request = ++lastRequest;
  try {
    const { html } = await api("GET", `${pages}/dialogs/${path}`);
    return request === lastRequest ? html : null;
  } catch (error) {
    toast(error.message);
    return null;
  }
}

/** @param {string} path */
async function openDialog(path) {
  const html = await load(path);
  if (html === null) return;
  content.innerHTML = html;
  if (!dialog.open) dialog.showModal ? dialog.showModal() : dialog.setAttribute("open", "");
  // On the heading, so that a phone's keyboard stays down.
  content.querySelector("h2").focus();
}

function closeDialog() {
  dialog.close ? dialog.close() : dialog.removeAttribute("open");
}

// A live update may take a button away before its answer comes.
/** @type {HTMLElement} */
let lastButton;

document.addEventListener(
  "click",
  (event) => {
    const { target } = event;
    lastButton = target.closest("button") ?? lastButton;
    // The second half of a double click must not take the step after this one.
    if (event.detail > 1 && target.closest("#step button")) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const path = target.closest("[data-open]")?.dataset.open;
    if (path) openDialog(path);
    if (target.matches("[data-close]")) closeDialog();
    if (target.matches("[data-select]")) /** @type {HTMLInputElement} */ (target).select();
  },
  true,
);

document.addEventListener("input", async ({ target }) => {
  if (!target.dataset.narrow) return;
  const html = await load(`${target.dataset.narrow}?q=${encodeURIComponent(target.value)}`);
  if (html !== null) morph(content, html);
});

document.addEventListener("done", ({ target }) => {
  const { then, saySaved } = (target instanceof HTMLElement ? target : lastButton)?.dataset ?? {};
  refresh();
  if (then === "top") scrollTo(0, 0);
  else if (then) openDialog(then);
  else if (dialog.contains(target)) closeDialog();
  if (saySaved !== undefined) toast(live.dataset.saved);
});

/** @param {HTMLFormElement} form */
async function addGuests(form) {
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("names"));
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
  if ("even" in form.dataset) await api("POST", `${party}/even-tables`, {});
}

/** @param {HTMLInputElement} input */
const facesIn = (input) => input.value.normalize("NFKC").match(/\d/g)?.map(Number) ?? null;

/** Any dice can win a play-off, but odd ones are more often a typing error. @param {HTMLInputElement} input */
async function confirmDice(input) {
  const query = facesIn(input)
    ?.map((face) => `face=${face}`)
    .join("&");
  if (!query) return true;
  const { question } = await api("GET", `${pages}/dialogs/winning-dice?${query}`);
  return !question || confirm(question);
}

/** @param {HTMLFormElement} form */
async function declareWinners(form) {
  for (const input of /** @type {HTMLInputElement[]} */ (all(form, "[data-zhuangyuan]"))) {
    if (!(await confirmDice(input))) return input.focus();
  }
  const winners = all(form, "[data-winner]")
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
  const send = "add" in form.dataset ? addGuests : form.dataset.declare && declareWinners;
  if (!send) return;
  event.preventDefault();
  send(form).then(refresh, (error) => toast(error.message));
});

// A one-line field would run a pasted column of names together.
document.addEventListener("paste", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const lines = event.clipboardData
    .getData("text")
    .split(/[\r\n]+/)
    .filter((line) => line.trim());
  if (!target.closest?.("[data-add]") || lines.length < 2) return;
  event.preventDefault();
  target.setRangeText(lines.join(", "), target.selectionStart, target.selectionEnd, "end");
});

// The host's forms whose JSON is nested, so that page.js cannot send them.

import { api, stored, toast } from "../api.js";
import { all } from "../dom.js";
import { live, party, refresh } from "./host.js";

/** @type {(within: ParentNode, selector?: string) => HTMLInputElement[]} */
const inputs = (within, selector = "input") => all(within, selector);
/** @param {HTMLFormElement} form @param {string} name */
const field = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** @param {HTMLInputElement} input */
const entered = (input) => (input.value === "" ? null : input.type === "number" ? Number(input.value) : input.value);
/** @param {HTMLInputElement} input */
const changed = (input) => input.value !== input.defaultValue;

/** @param {HTMLFormElement} form */
async function addGuests(form) {
  const box = field(form, "names");
  const typed = box.value;
  const table = Number(form.dataset.table) || null;
  const names = typed.split(/[,，、;；\t]/).filter((name) => name.trim());
  if (!names.length) return;
  // Emptied at once, so that the next name can be typed while this one is on its way.
  box.value = "";
  /** @type {{ id: number, name: string, table: number }[]} */
  let added;
  try {
    added = (await api("POST", `${party}/guest-list`, { guests: names.map((name) => ({ name, table })) })).guests;
  } catch (error) {
    box.value = [typed, box.value].filter(Boolean).join(", ");
    throw error;
  }
  if ("even" in form.dataset) {
    /** @type {{ tables: Record<string, number[]> }} */
    const { tables } = await api("POST", `${party}/even-tables`, {});
    for (const guest of added) guest.table = Number(Object.keys(tables).find((n) => tables[n].includes(guest.id)));
  }
  const output = form.querySelector("output");
  if (!output) return;
  const seated = added.filter((guest) => guest.table);
  output.value = seated
    .map(({ name, table }) => output.dataset.words.replace("{number}", `${table}`).replace("{name}", () => name))
    .join(" ");
}

/** @param {HTMLFormElement} form */
async function declareWinners(form) {
  const winners = all(form, "[data-winner]")
    .map((row) => ({
      guest: Number(row.querySelector("select").value),
      dice: row.querySelector("input").value.normalize("NFKC").match(/\d/g)?.map(Number) ?? null,
    }))
    .filter(({ guest }) => guest);
  await api("PUT", form.dataset.declare, { winners });
  if (form.dataset.return) location.assign(form.dataset.return);
  else toast(live.dataset.saved);
}

/** @param {HTMLFormElement} form */
async function openFinal(form) {
  await api("POST", form.dataset.final, {
    way: field(form, "way").value,
    rounds: Number(field(form, "rounds").value),
    heats: field(form, "heats")?.checked ? "fill" : "none",
    prizes: all(form, "[data-place]").map((row) => {
      const [name, value] = inputs(row).map(entered);
      return { name, value };
    }),
  });
}

/** Only what was changed is sent, so that a name keeps its other languages. @param {HTMLFormElement} form */
async function correctPrizes(form) {
  /** @param {HTMLInputElement[]} boxes */
  const changes = (boxes) => Object.fromEntries(boxes.filter(changed).map((box) => [box.name, entered(box)]));
  const items = all(form, "[data-tier]")
    .filter((row) => inputs(row).some(changed))
    .map((row) => ({ tier: row.dataset.tier, kind: Number(row.dataset.kind), ...changes(inputs(row)) }));
  if (inputs(form).some(changed)) {
    await api("PATCH", form.dataset.prizes, { items, ...changes(inputs(form, "[name=currency]")) });
  }
  toast(live.dataset.saved);
}

const senders = { add: addGuests, declare: declareWinners, final: openFinal, prizes: correctPrizes };

document.addEventListener("submit", (event) => {
  const form = event.target;
  const [, send] = Object.entries(senders).find(([kind]) => kind in form.dataset) ?? [];
  if (!send) return;
  event.preventDefault();
  send(form).then(refresh, (error) => toast(error.message));
});

// What was chosen for the final is put back after an undone step, the heats or a reload.
const NOTES = `final.${live.dataset.code}`;
const refilled = new WeakSet();

function refill() {
  const noted = stored(NOTES) ?? {};
  for (const input of inputs(live, "[data-noted] [name]")) {
    if (refilled.has(input)) continue;
    refilled.add(input);
    if (!(input.name in noted)) continue;
    if (input.type === "radio") input.checked = input.value === noted[input.name];
    else input.value = `${noted[input.name]}`;
  }
}

refill();
live.addEventListener("drawn", refill);
live.addEventListener("input", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (!input.closest("[data-noted]") || input.type === "checkbox") return;
  stored(NOTES, { ...stored(NOTES), [input.name]: input.value });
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

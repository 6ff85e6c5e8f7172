// What is this device's own: its seats, and the tables that it keeps the score of.
import { api, stored } from "../api.js";
import { morph } from "../morph.js";

export const $ = (id) => document.getElementById(id);
export const { code } = $("party").dataset;
/** The table whose QR code or link opened this page. */
export const scanned = Number($("party").dataset.scanned) || null;
export const device = {};

const SEATS = `seats.${code}`;
let clockOffset, asked = 0, answered = 0;

/** One of the page's sentences. What fills it stays text. */
export const fill = (words, details) => words.replace(/\{(\w+)\}/g, (_, key) => details[key]);
export const say = (key, details) => fill($("words").dataset[key], details);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export const keepsScore = (table) => device.host || device.scores.includes(table);
export const serverSeconds = () => Date.now() / 1000 + clockOffset;

/** Ask the server again. With `whole`, for the rules and the keypad too. */
export async function update(whole) {
  const order = ++asked;
  const { parts, edition, ...described } = await api("GET", `/p/${code}/device?whole=${whole}`, undefined, 10_000);
  for (const [id, html] of Object.entries(parts)) morph($(id), html);
  if (whole) device.edition = edition;
  // A slow answer must not take away a seat that was joined since.
  if (order > answered) take(described);
  answered = Math.max(answered, order);
}

/** Another tab has joined a player, or lost one. */
export function whenSeatsChange(act) {
  addEventListener("storage", ({ key }) => key?.endsWith(SEATS) && act());
}

function take(described) {
  // The cookie of a seat that was handed on is just no longer good, so only this page can tell.
  const before = [...(device.seats || []), ...(stored(SEATS) || [])];
  const lost = before.filter(({ id }) => !described.seats.some((seat) => seat.id === id));
  if (lost.length) {
    const names = [...new Set(lost.map(({ name }) => name))];
    $("lost").firstChild.textContent = names.map((name) => say("lost", { name })).join(" ");
    $("lost").hidden = false;
  }
  Object.assign(device, described);
  clockOffset = described.now - Date.now() / 1000;
  stored(SEATS, device.seats.map(({ id, name }) => ({ id, name })));
}

$("lost").lastChild.onclick = () => ($("lost").hidden = true);
take(JSON.parse($("party").dataset.device));

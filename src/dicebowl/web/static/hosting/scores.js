// Typing in paper cards: each box saves itself, and Enter goes on to the next.
import { api, toast } from "../api.js";
import { party, refresh } from "./host.js";

const sheet = () => document.querySelector(".scores");
const boxes = (within = sheet()) => [...within.querySelectorAll("td input")];
const squeezed = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

// One at a time, so that a correction cannot overtake what it corrects.
let queue = Promise.resolve();
let waiting = 0;
let jumped = false;

function mark(row, message) {
  for (const box of boxes(row)) box.setCustomValidity(message);
  row.querySelector(".error").textContent = message;
}

function save(row) {
  const { round, notANumber } = sheet().dataset;
  const typed = boxes(row).map((box) => squeezed(box.value));
  if (!typed.every((text) => /^\d{0,6}$/.test(text))) return mark(row, notANumber);
  const [first, beetles] = typed.map((text) => (text ? Number(text) : null));
  const [path, body] = Number(round)
    ? [`scores/${round}`, { scores: { [row.dataset.guest]: first } }]
    : [`guests/${row.dataset.guest}/total`, { total: first, beetles: first === null ? null : beetles }];
  waiting++;
  queue = queue
    .then(() => api("PUT", `${party}/${path}`, body))
    .then(() => mark(row, ""), (error) => mark(row, error.message))
    .then(() => --waiting || refresh());
}

function go(element) {
  element.focus();
  element.select?.();
  element.scrollIntoView({ block: "nearest" });
}

function jump(field) {
  const wanted = squeezed(field.value);
  const rows = [...sheet().querySelectorAll("[data-guest]")].filter((row) => boxes(row).length);
  const name = (row) => squeezed(row.dataset.name);
  const row = rows.find((each) => name(each) === wanted)
    || rows.find((each) => name(each).startsWith(wanted))
    || rows.find((each) => name(each).includes(wanted));
  if (!row) return toast(field.dataset.nobody);
  jumped = Boolean(wanted);
  field.value = "";
  go(boxes(row)[0]);
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("td input")) save(target.closest("tr"));
});

document.addEventListener("pointerdown", () => (jumped = false));

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  // While a Chinese keyboard is composing, Enter and the arrows are its own.
  if (event.isComposing || event.keyCode === 229) return;
  if (target.id === "jump" && key === "Enter") return jump(target);
  if (!target.matches("td input") || !["Enter", "ArrowDown", "ArrowUp"].includes(key)) return;
  event.preventDefault();
  const row = target.closest("tr");
  // A box that failed may be unchanged, and Enter tries it again.
  if (key === "Enter" && !target.validity.valid) save(row);
  const all = key === "Enter" ? boxes() : boxes().filter((box) => box.name === target.name);
  const next = all[all.indexOf(target) + (key === "ArrowUp" ? -1 : 1)];
  if (key === "Enter" && jumped && !row.contains(next)) go(document.getElementById("jump"));
  else if (next || key === "Enter") go(next || document.getElementById("onward"));
});

// Leaving waits for what is being saved, and asks first if something was refused.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]:not([target]):not([data-language])");
  if (!link || !waiting) return;
  event.preventDefault();
  await queue;
  location.assign(link.href);
});

addEventListener("beforeunload", (event) => {
  if (!waiting && !document.querySelector("td input:invalid")) return;
  event.preventDefault();
  event.returnValue = true;
});

// Only where there is a keyboard: on a phone it would cover the page.
const empty = sheet() && boxes().find((box) => !box.value);
if (empty && matchMedia("(hover: hover)").matches) empty.focus({ preventScroll: true });

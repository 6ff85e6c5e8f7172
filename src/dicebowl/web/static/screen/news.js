// Announcements, one after another. A large hall makes more than there is time for, so the
// weightiest go first, and those that have gone stale are dropped.
import { fanfare } from "../clatter.js";
import { fit } from "./fit.js";

const SHOWN = 4500;
const STALE = 20_000;
const CALM = 20_000; // Between fanfares, but for grand news.
const moment = document.getElementById("moment");
const confetti = document.getElementById("confetti");
let queue = [];
let timer;
let cheered = -Infinity;

const isGrand = (card) => card.classList.contains("grand");

export function announce(cards) {
  queue.push(...cards.map((card) => ({ card, at: Date.now() })));
  // At one table, the news is what the bowl has just shown, so it cannot wait.
  if (cards.length && (!timer || cards.some(isGrand))) next();
}

export function hush() {
  queue = [];
  next();
}

export function celebrate() {
  cheered = Date.now();
  fanfare();
  confetti.className = "fresh";
  confetti.replaceChildren(confetti.firstChild.cloneNode(true)); // A new element plays afresh.
}

function next() {
  clearTimeout(timer);
  const order = ({ card: a }, { card: b }) =>
    isGrand(b) - isGrand(a) || b.dataset.weight - a.dataset.weight || a.dataset.seq - b.dataset.seq;
  queue = queue.filter(({ at }) => Date.now() - at < STALE).sort(order);
  const card = queue.shift()?.card;
  timer = card && setTimeout(next, SHOWN);
  moment.replaceChildren(...(card ? [card] : []));
  moment.className = card && isGrand(card) ? "grand" : "";
  if (!card) return;
  fit(moment);
  if (isGrand(card) || Date.now() - cheered > CALM) celebrate();
}

// Shows the entries that have not been sent, and asks about one that no longer fits the table.
import { all, byId, element } from "../dom.js";
import { morph } from "../morph.js";
import { message } from "./device.js";
import { entries, setEntries, stamped } from "./outbox.js";

const PATIENCE = 1000; // Most entries are gone before this, and the list would only flicker.
const box = byId("unsent");
/** @type {TableState} */
let state;
let [timer, retriedAt] = [0, 0];

export const misfit = () => (entries[0]?.problem === undefined ? null : entries[0]);
export const overdue = () => (entries.length && Date.now() - entries[0].at >= PATIENCE) || Boolean(misfit());

/** An entry as a line like those of the recent throws. @param {Entry} entry @param {string} tag */
export function entryLine({ name, fell, words }, tag) {
  const dice = (fell?.dice || []).map((face) => byId("keys").querySelector(`[data-face="${face}"] svg`));
  const pictures = element("i", "", ...dice.filter(Boolean).map((die) => die.cloneNode(true)));
  return element(tag, "turn", element("b", "", name), pictures, element("span", "", words));
}

/** @param {TableState} newState @param {TableFacts} facts @param {() => void} redraw */
export function drawUnsent(newState, facts, redraw) {
  state = newState;
  clearTimeout(timer);
  if (entries.length && !overdue()) timer = setTimeout(redraw, PATIENCE);
  box.hidden = !overdue();
  if (box.hidden) return;
  const entry = misfit();
  const heading = message(entry ? "misfit" : "unsent", { count: entries.length });
  if (box.querySelector("h2").textContent !== heading) box.querySelector("h2").textContent = heading;
  morph(box.querySelector("ol"), element("ol", "", ...entries.map((each) => entryLine(each, "li"))));
  box.classList.toggle("asking", Boolean(entry));
  if (entry) ask(entry, facts.lastTurn);
}

/** @param {Entry} entry @param {Node} lastTurn */
function ask(entry, lastTurn) {
  const open = entry.stage === state.stage && entry.table === state.table && entry.route !== "undo" && !state.paused;
  const due = open && state.players.find(({ id }) => id === state.turn)?.name;
  const same = due && state.turn === entry.guest;
  // It fits again, as after a pause.
  if (same && state.throws === entry.before.throws && state.version !== retriedAt) {
    retriedAt = state.version;
    return resend(entries);
  }
  const why = due && (!same || state.throws !== entry.before.throws) ? message("changed") : entry.problem;
  byId("why-unsent").textContent = [why, due && message("turnOf", { name: due })].filter(Boolean).join(" ");
  morph(
    byId("last-on-record"),
    element("p", "", lastTurn ? element("span", "turn", ...lastTurn.cloneNode(true).childNodes) : ""),
  );
  morph(byId("first-unsent"), element("p", "", entryLine(entry, "span")));
  /** @type {Record<string, unknown>} */
  const offered = { enter: due, skip: due && !same, drop: true, dropAll: entries.length > 1 };
  for (const button of all(box, "button")) {
    button.hidden = !offered[button.dataset.choice];
    button.textContent = message(button.dataset.choice, { name: due, count: entries.length });
  }
}

/** Send these on from where the table is now. Each must still find its own player due. @param {Entry[]} next */
function resend(next) {
  const shift = state.throws - next[0].before.throws;
  /** @param {Position} old */
  const shifted = (old) => ({ ...old, throws: old.throws + shift });
  /** @param {Entry} each */
  const renewed = (each) =>
    stamped({ ...each, before: shifted(each.before), after: shifted(each.after), problem: undefined, tried: false });
  setEntries(next.map((each) => (each.table === state.table ? renewed(each) : each)));
}

box.addEventListener("click", ({ target, detail }) => {
  const choice = target.closest("button")?.dataset.choice;
  const [entry, ...rest] = entries;
  // The second half of a double tap must not answer the next question.
  if (!choice || !misfit() || detail > 1) return;
  const due = { guest: state.turn, name: state.players.find(({ id }) => id === state.turn)?.name };
  if (choice === "enter") resend([{ ...entry, ...due }, ...rest]);
  if (choice === "drop") setEntries(rest);
  if (choice === "dropAll" && confirm(message("reallyDrop", { count: entries.length }))) setEntries([]);
  if (choice === "skip") {
    resend([
      { ...entry, ...due, route: "skip", fell: null, words: message("skipped"), after: entry.before },
      ...entries,
    ]);
  }
});

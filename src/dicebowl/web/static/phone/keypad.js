// Entering real dice. The last face enters the throw, and Undo takes back a slip.
// Only a phone that can enter dice loads this.
import { all, byId, element, setFitted } from "../dom.js";
import { morph } from "../morph.js";
import { cancel, change, choose, correction } from "./corrections.js";
import { keepsScore, message } from "./device.js";
import { passed, positionOf, thrown } from "./forecast.js";
import { delivered, entries, openOutbox, setEntries, stamped } from "./outbox.js";
import { expectVersion } from "./tables.js";
import { drawUnsent, entryLine, misfit, overdue } from "./unsent.js";

const DOUBLE_TAP = 350;
const pad = byId("keypad");
/** @type {(selector: string) => HTMLButtonElement[]} */
const inPad = (selector) => all(pad, selector);
const slots = () => inPad("output span");
/** @type {TableState} */
let state;
/** @type {TableFacts} */
let facts;
/** @type {number[]} */
let faces = [];
let typedFor = "";
/** @type {HTMLElement} */
let justTapped;
let tapTimer = 0;

// The same face twice is a pair of dice, but a whole throw twice in a moment is a double tap.
// So is a tap on a tool, which may have moved under the finger as the keys closed.
/** @param {HTMLElement} key */
const isDoubleTap = (key) => Boolean(justTapped && (key === justTapped || key.closest(".tools")));
/** @param {Entry} entry */
const isHere = (entry) => entry.table === state.table && entry.stage === state.stage;
/** @param {number} player */
const nameOf = (player) => state.players.find(({ id }) => id === player)?.name;

/** The last entry for this table that its stream has not yet shown. */
function lastAhead() {
  const unseen = delivered && isHere(delivered) && delivered.version > state.version ? delivered : null;
  return entries.filter(isHere).pop() ?? unseen;
}

const position = () => lastAhead()?.after ?? positionOf(state, facts);

export function drawKeypad(newState = state, newFacts = facts) {
  if (!newState) return;
  if (newState.table !== state?.table || newState.stage !== state.stage) cancel();
  [state, facts] = [newState, newFacts];
  drawUnsent(state, facts, drawKeypad);
  if (delivered && isHere(delivered)) expectVersion(delivered.version);

  const real = state.started && "upcoming" in facts;
  const keeper = real && keepsScore(state.table);
  const owns = (/** @type {number} */ player) => keeper || (real && state.mode === "own" && facts.plays(player));
  if (!keeper) cancel();
  const { throws, due } = position();
  const { choosing, turn } = correction;
  // Faces typed for a throw that someone else has entered meanwhile must not go to the next.
  const typingFor = turn?.dataset.seq ?? [state.stage, state.table, throws, due[0]].join();
  if (typedFor !== typingFor) [faces, typedFor] = [[], typingFor];

  const entering = Boolean(due[0]) && owns(due[0]);
  const step = choosing ? "choose" : turn ? "correct" : entering ? "enter" : "rest";
  const opens = step === "enter" && pad.dataset.step !== "enter";
  const undo = undoable(owns);
  pad.dataset.step = step;
  document.body.classList.toggle("scoring", keeper && step !== "rest");
  pad.hidden = Boolean(misfit()) || (step === "rest" && !undo && !(keeper && facts.lastTurn));
  pad.classList.toggle("highlight", step === "enter" && !keeper);
  drawKeys(step, nameOf(due[0]));
  drawTools(keeper, entering, undo);
  if (opens) pad.scrollIntoView({ block: "nearest" });
}

/** What the undo button says, if this phone may press it. @param {(player: number) => boolean} owns */
function undoable(owns) {
  const last = lastAhead();
  if (!last) return facts.undoWords && owns(Number(facts.undo)) ? facts.undoWords : null;
  return last.route === "undo" ? null : message(last.route === "skip" ? "undoSkip" : "undoThrow", last);
}

/** @param {string} step @param {string} name */
function drawKeys(step, name) {
  const { choosing, turn } = correction;
  byId("thrower").hidden = step === "rest";
  byId("keys").hidden = step === "choose" || step === "rest";
  byId("throws").hidden = !choosing;
  const paused = step === "enter" && state.paused;
  const heading = choosing ? "choose" : turn ? "correct" : "turnOf";
  const words = paused ? facts.status : message(heading, { name: turn?.querySelector("b").textContent ?? name });
  setFitted(byId("thrower"), words);

  const [ahead, shown] = [lastAhead(), turn ?? facts.lastTurn];
  const line =
    ahead && !turn ? entryLine(ahead, "span") : element("span", "turn", ...(shown?.cloneNode(true).childNodes ?? []));
  if (overdue()) line.lastChild?.replaceWith(element("mark", "", message("waiting", { count: entries.length })));
  morph(byId("entered"), element("p", "", line));
  for (const each of all(byId("entered"), "b")) setFitted(each, each.textContent);

  for (const key of inPad("[data-result]")) key.hidden = "needsFaces" in (turn?.dataset ?? facts);
  for (const key of inPad("#keys button")) key.disabled = paused;
  for (const key of inPad("#keys button, .tools button")) {
    key.setAttribute("aria-disabled", String(Boolean(correction.pending) || isDoubleTap(key)));
  }
  slots().forEach((slot, index) => {
    const die = faces[index] && pad.querySelector(`[data-face="${faces[index]}"] svg`);
    morph(slot, element("span", "", die ? die.cloneNode(true) : ""));
  });
}

/** @param {boolean} keeper @param {boolean} entering @param {string} undo */
function drawTools(keeper, entering, undo) {
  const amending = Boolean(correction.choosing || correction.turn);
  /** @type {Record<string, [boolean, boolean]>} */
  const shownAndEnabled = {
    undo: [!amending, Boolean(undo)],
    skip: [!amending && keeper && entering, !state.paused],
    choose: [!amending && keeper && !overdue(), Boolean(facts.lastTurn)],
    other: [!amending && keeper && overdue(), entries.some(isHere)],
    rewind: [Boolean(correction.turn), true],
    cancel: [amending, true],
  };
  for (const tool of inPad(".tools button")) {
    const [shown, enabled] = shownAndEnabled[tool.dataset.do];
    Object.assign(tool, { hidden: !shown, disabled: !enabled });
  }
  for (const tool of inPad(".tools button")) {
    setFitted(tool, tool.dataset.do === "undo" ? undo || message("undo") : tool.textContent);
  }
}

/** @param {Pick<Entry, "route" | "fell" | "words" | "after"> & Partial<Entry>} details */
function add(details) {
  const before = position();
  const [guest] = before.due;
  const entry = { table: state.table, stage: state.stage, guest, name: nameOf(guest), before, ...details };
  setEntries([...entries, stamped(entry)]);
}

/** @param {Fell} fell @param {string} words */
function enter(fell, words) {
  faces = [];
  if (correction.turn) return change("PUT", state.table, `throws/${correction.turn.dataset.seq}`, fell);
  const steps = JSON.parse(pad.querySelector(".faces").dataset.steps);
  add({ route: "throws", fell, words, after: thrown(position(), fell, steps) });
}

function undo() {
  const last = lastAhead();
  if (!last) return change("POST", state.table, "undo", { version: state.version });
  if (!last.tried && last !== delivered) return setEntries(entries.filter((each) => each !== last));
  // The server may have it already, so it is taken back there, in its turn.
  add({
    route: "undo",
    fell: null,
    words: message("undo"),
    name: last.name,
    after: last.before,
    version: last.version,
  });
}

/** The forecast is wrong, as it is after a throw for who starts. The scorekeeper can see who is due. */
function nameAnother() {
  const last = lastAhead();
  setEntries(entries.map((each) => (each === last ? { ...each, after: passed(each.after) } : each)));
}

/** By a key's `data-do`. @type {Record<string, (key: HTMLElement) => unknown>} */
const ACTIONS = {
  face(key) {
    faces.push(Number(key.dataset.face));
    return faces.length >= slots().length && enter({ dice: faces }, "");
  },
  erase: () => faces.pop(),
  result: (key) => enter({ result: key.dataset.result }, key.textContent),
  void: (key) => enter({ void: true }, key.textContent),
  skip: () => add({ route: "skip", fell: null, words: message("skipped"), after: passed(position()) }),
  undo,
  other: nameAnother,
  choose: (key) => choose(state.table, key.dataset.before),
  correct: (key) => Object.assign(correction, { choosing: false, turn: key }),
  rewind: () =>
    change("POST", state.table, "rewind", { seq: Number(correction.turn.dataset.seq), version: state.version }),
  cancel,
};

/** @param {HTMLElement} key @param {boolean} tapped */
async function press(key, tapped) {
  const action = key.dataset.do;
  const whole = action === "face" ? !slots().length : ["result", "void", "undo", "skip"].includes(action);
  if (correction.pending || (whole && tapped && isDoubleTap(key))) return;
  if (whole && tapped) {
    justTapped = key;
    clearTimeout(tapTimer);
    tapTimer = setTimeout(() => {
      justTapped = null;
      drawKeypad();
    }, DOUBLE_TAP);
  }
  const done = ACTIONS[action](key);
  drawKeypad();
  await done;
  drawKeypad();
  if (action === "choose") byId("throws").querySelector("button:enabled")?.focus();
  if (action === "correct") pad.scrollIntoView({ block: "nearest" });
}

pad.addEventListener("click", ({ target, detail }) => {
  const key = target.closest("button");
  if (key) press(key, detail > 0);
});

document.addEventListener("keydown", async (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.closest("input")) return;
  // Keys typed during an undo or a correction are meant for the table as it will be afterwards.
  while (correction.pending) {
    if (!(await correction.pending)) return;
    drawKeypad();
  }
  // A Chinese input method hides `key`, but not `code`.
  const typed = event.key === "Process" ? event.code.replace(/^(Digit|Numpad|Key)/, "") : event.key.normalize("NFKC");
  const named = (/** @type {Element} */ key) =>
    key.getAttribute("aria-keyshortcuts").toLowerCase() === typed.toLowerCase();
  const key = inPad("[aria-keyshortcuts]:enabled").find((each) => named(each) && !each.closest("[hidden]"));
  if (!key) return;
  event.preventDefault();
  press(key, false);
});

openOutbox(() => drawKeypad());

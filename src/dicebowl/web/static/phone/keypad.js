// Entering real dice. The last face sends the throw, and Undo takes back a slip.

import { api, toast } from "../api.js";
import { all, byId, element } from "../dom.js";
import { morph } from "../morph.js";
import { code, fill, keepsScore } from "./device.js";
import { busy, latest, move, position } from "./moves.js";

const DOUBLE_TAP = 350;
const pad = byId("keypad");
/** @type {(selector: string) => HTMLButtonElement[]} */
const inPad = (selector) => all(pad, selector);
const slots = () => inPad("output span");
/** @type {TableState} */
let state;
/** @type {TableFacts} */
let facts;
/** More than one throw's worth, if the keyboard is ahead of the network. @type {number[]} */
let faces = [];
let typedFor = "";
let choosing = false;
/** @type {{ seq: string, name: string, turn: Node, playoff: boolean }} */
let correcting = null;
/** @type {HTMLElement} */
let justTapped;
let tapTimer = 0;

// The same face twice is a pair of dice, but a whole throw twice in a moment is a double tap.
// So is a tap on a tool, which may have moved under the finger as the keys closed.
/** @param {HTMLElement} key */
const isDoubleTap = (key) => Boolean(justTapped && (key === justTapped || key.closest(".tools")));

export function drawKeypad(newState = state, newFacts = facts) {
  if (newState.table !== state?.table || newState.stage !== state.stage) reset();
  [state, facts] = [newState, newFacts];
  // Faces typed for a throw that someone else has entered meanwhile must not go to the next.
  if (!busy && !correcting && typedFor !== position(latest)) faces = [];
  const real = state.started && ["real", "own"].includes(state.mode);
  const keeper = real && keepsScore(state.table);
  const owns = (/** @type {number | string} */ player) =>
    keeper || (real && state.mode === "own" && facts.plays(player));
  if (!keeper) [choosing, correcting] = [false, null];
  const entering = Boolean(state.turn) && owns(state.turn);
  const undo = "undo" in facts && owns(facts.undo);
  const step = choosing ? "choose" : correcting ? "correct" : entering ? "enter" : "rest";
  const opens = step === "enter" && pad.dataset.step !== "enter";
  pad.dataset.step = step;
  document.body.classList.toggle("scoring", keeper && step !== "rest");
  pad.hidden = step === "rest" && !undo && !(keeper && state.throws);
  pad.classList.toggle("highlight", step === "enter" && !keeper);

  const { correct, choose } = byId("thrower").dataset;
  byId("thrower").textContent = choosing ? choose : correcting ? fill(correct, correcting) : facts.status;
  byId("thrower").hidden = step === "rest";
  byId("keys").hidden = step === "choose" || step === "rest";
  byId("throws").hidden = !choosing;
  const last = correcting?.turn || (!choosing && facts.lastTurn);
  morph(byId("entered"), element("p", "", last ? element("span", "turn", ...last.cloneNode(true).childNodes) : ""));

  const playoff = correcting ? correcting.playoff : "playoff" in facts;
  const paused = step === "enter" && state.paused;
  const amending = Boolean(choosing || correcting);
  for (const key of inPad("[data-result]")) key.hidden = playoff;
  for (const key of inPad("#keys button")) key.disabled = paused;
  showTool("undo", !amending, undo);
  showTool("skip", !amending && keeper && entering, !paused);
  showTool("choose", !amending && keeper, state.throws > 0);
  showTool("cancel", amending, true);
  for (const key of inPad("[data-result], [data-do=void], .tools button"))
    key.setAttribute("aria-disabled", String(busy || isDoubleTap(key)));
  for (const key of inPad("[data-face]")) key.setAttribute("aria-disabled", String(isDoubleTap(key)));
  slots().forEach((slot, index) => {
    const die = faces[index] && pad.querySelector(`[data-face="${faces[index]}"] svg`);
    morph(slot, element("span", "", die ? die.cloneNode(true) : ""));
  });
  if (opens) pad.scrollIntoView({ block: "nearest" });
}

/** @param {string} action @param {boolean} shown @param {boolean} enabled */
function showTool(action, shown, enabled) {
  Object.assign(pad.querySelector(`.tools [data-do=${action}]`), { hidden: !shown, disabled: !enabled });
}

function reset() {
  faces = [];
  [choosing, correcting] = [false, null];
}

/** @param {number} face */
function typeFace(face) {
  faces.push(face);
  typedFor = position(latest);
  sendFaces();
}

function sendFaces() {
  const count = slots().length || 1;
  if (!busy && faces.length >= count) enter({ dice: faces.splice(0, count) });
}

/** @param {{ dice?: number[], result?: string, void?: true }} entry */
async function enter(entry) {
  if (!entry.dice) faces = [];
  const seq = correcting?.seq;
  const sent = seq ? move("PUT", `/throws/${seq}`, entry) : move("POST", "/throws", entry);
  const ahead = faces;
  const accepted = await sent;
  faces = accepted && !seq && pad.dataset.step === "enter" ? ahead : [];
  typedFor = position(latest);
  if (accepted) correcting = null;
  sendFaces();
  drawKeypad();
}

/** List past throws, to choose one to correct. @param {string} [before] */
async function choose(before) {
  try {
    const { html } = await api("GET", `/p/${code}/throws?table=${state.table}${before ? `&before=${before}` : ""}`);
    reset();
    choosing = true;
    morph(byId("throws"), html);
    drawKeypad();
    byId("throws").querySelector("button:enabled")?.focus();
  } catch (error) {
    toast(error.message);
  }
}

/** @param {HTMLElement} key @param {boolean} tapped */
function press(key, tapped) {
  const { face, result, correct, before, do: action } = key.dataset;
  const whole = face ? !slots().length : result || ["void", "undo", "skip"].includes(action);
  if (whole && ((tapped && isDoubleTap(key)) || (busy && !face))) return;
  if (whole && tapped) {
    justTapped = key;
    clearTimeout(tapTimer);
    tapTimer = setTimeout(() => {
      justTapped = null;
      drawKeypad();
    }, DOUBLE_TAP);
  }
  if (face) typeFace(Number(face));
  else if (result) enter({ result });
  else if (action === "void") enter({ void: true });
  else if (action === "erase") faces.pop();
  else if (action === "choose") choose(before);
  else if (action === "cancel") reset();
  else if (action) move("POST", `/${action}`);
  else if (correct) {
    reset();
    correcting = {
      seq: correct,
      name: key.querySelector("b").textContent,
      turn: key,
      playoff: "playoff" in key.dataset,
    };
  }
  drawKeypad();
  if (correct) pad.scrollIntoView({ block: "nearest" });
}

pad.addEventListener("click", ({ target, detail }) => {
  const key = target.closest("button");
  if (key) press(key, detail > 0);
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.closest("input")) return;
  // A Chinese input method hides `key`, but not `code`.
  const typed = event.key === "Process" ? event.code.replace(/^(Digit|Numpad|Key)/, "") : event.key.normalize("NFKC");
  const named = (/** @type {Element} */ key) =>
    key.getAttribute("aria-keyshortcuts").toLowerCase() === typed.toLowerCase();
  const key = inPad("[aria-keyshortcuts]:enabled").find((each) => named(each) && !each.closest("[hidden]"));
  if (!key) return;
  event.preventDefault();
  press(key, false);
});

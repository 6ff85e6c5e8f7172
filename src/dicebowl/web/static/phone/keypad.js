// Entering real dice. The last face sends the throw, and Undo takes back a slip.
import { api, toast } from "../api.js";
import { morph } from "../morph.js";
import { $, code, element, fill, keepsScore } from "./device.js";
import { busy, latest, move, position } from "./moves.js";

const DOUBLE_TAP = 350;
const pad = $("keypad");
const all = (selector) => [...pad.querySelectorAll(selector)];
const slots = () => all("output span");
let state, facts, typedFor;
let faces = []; // More than one throw's worth, if the keyboard is ahead of the network.
let choosing = false;
let correcting = null;
let justTapped, restTimer;

// The same face twice is a pair of dice, but a whole throw twice in a moment is a double tap.
// So is a tap on a tool, which may have slid under the finger as the keys closed.
const resting = (key) => Boolean(justTapped && (key === justTapped || key.closest(".tools")));

export function drawKeypad(...drawn) {
  if (drawn.length) {
    if (drawn[0].table !== state?.table || drawn[0].stage !== state.stage) reset();
    [state, facts] = drawn;
  }
  // Faces typed for a throw that someone else has entered meanwhile must not go to the next.
  if (!busy && !correcting && typedFor !== position(latest)) faces = [];
  const real = state.started && ["real", "own"].includes(state.mode);
  const keeper = real && keepsScore(state.table);
  const owns = (player) => keeper || (real && state.mode === "own" && facts.plays(player));
  if (!keeper) choosing = correcting = null;
  const entering = state.turn && owns(state.turn);
  const undo = "undo" in facts && owns(facts.undo);
  const step = choosing ? "choose" : correcting ? "correct" : entering ? "enter" : "rest";
  const opens = step === "enter" && pad.dataset.step !== "enter";
  pad.dataset.step = step;
  document.body.classList.toggle("scoring", keeper && step !== "rest");
  pad.hidden = step === "rest" && !undo && !(keeper && state.throws);
  pad.classList.toggle("highlight", step === "enter" && !keeper);

  const { correct, choose } = $("thrower").dataset;
  $("thrower").textContent = choosing ? choose : correcting ? fill(correct, correcting) : facts.status;
  $("thrower").hidden = step === "rest";
  $("keys").hidden = step === "choose" || step === "rest";
  $("throws").hidden = !choosing;
  const last = correcting?.turn || (!choosing && facts.lastTurn);
  morph($("entered"), element("p", "", last ? element("span", "turn", ...last.cloneNode(true).childNodes) : ""));

  const playoff = correcting ? correcting.playoff : "playoff" in facts;
  const halted = step === "enter" && state.paused;
  const amending = Boolean(choosing || correcting);
  for (const key of all("[data-result]")) key.hidden = playoff;
  for (const key of all("#keys button")) key.disabled = halted;
  offer("undo", !amending, undo);
  offer("skip", !amending && keeper && entering, !halted);
  offer("choose", !amending && keeper, state.throws);
  offer("cancel", amending, true);
  for (const key of all("[data-result], [data-do=void], .tools button")) key.setAttribute("aria-disabled", busy || resting(key));
  for (const key of all("[data-face]")) key.setAttribute("aria-disabled", resting(key));
  slots().forEach((slot, index) => {
    const die = faces[index] && pad.querySelector(`[data-face="${faces[index]}"] svg`);
    morph(slot, element("span", "", die ? die.cloneNode(true) : ""));
  });
  if (opens) pad.scrollIntoView({ block: "nearest" });
}

function offer(deed, shown, enabled) {
  Object.assign(pad.querySelector(`.tools [data-do=${deed}]`), { hidden: !shown, disabled: !enabled });
}

function reset() {
  faces = [];
  choosing = correcting = null;
}

function type(face) {
  faces.push(face);
  typedFor = position(latest);
  sendFaces();
}

function sendFaces() {
  const count = slots().length || 1;
  if (!busy && faces.length >= count) enter({ dice: faces.splice(0, count) });
}

async function enter(fell) {
  if (!fell.dice) faces = [];
  const seq = correcting?.seq;
  const sent = seq ? move("PUT", `/throws/${seq}`, fell) : move("POST", "/throws", fell);
  const ahead = faces;
  const taken = await sent;
  faces = taken && !seq && pad.dataset.step === "enter" ? ahead : [];
  typedFor = position(latest);
  if (taken) correcting = null;
  sendFaces();
  drawKeypad();
}

async function choose(before) {
  try {
    const { html } = await api("GET", `/p/${code}/throws?table=${state.table}${before ? `&before=${before}` : ""}`);
    reset();
    choosing = true;
    morph($("throws"), html);
    drawKeypad();
    $("throws").querySelector("button:enabled")?.focus();
  } catch (error) {
    toast(error.message);
  }
}

function press(key, tapped) {
  const { face, result, correct, before, do: deed } = key.dataset;
  const whole = face ? !slots().length : result || ["void", "undo", "skip"].includes(deed);
  if (whole && ((tapped && resting(key)) || (busy && !face))) return;
  if (whole && tapped) {
    justTapped = key;
    clearTimeout(restTimer);
    restTimer = setTimeout(() => {
      justTapped = null;
      drawKeypad();
    }, DOUBLE_TAP);
  }
  if (face) type(Number(face));
  else if (result) enter({ result });
  else if (deed === "void") enter({ void: true });
  else if (deed === "erase") faces.pop();
  else if (deed === "choose") choose(before);
  else if (deed === "cancel") reset();
  else if (deed) move("POST", `/${deed}`);
  else if (correct) {
    reset();
    correcting = { seq: correct, name: key.querySelector("b").textContent, turn: key, playoff: "playoff" in key.dataset };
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
  // A Chinese input method hides the key's meaning, but not its place.
  const typed = event.key === "Process" ? event.code.replace(/^(Digit|Numpad|Key)/, "") : event.key.normalize("NFKC");
  const named = (key) => key.getAttribute("aria-keyshortcuts").toLowerCase() === typed.toLowerCase();
  const key = all("[aria-keyshortcuts]:enabled").find((each) => named(each) && !each.closest("[hidden]"));
  if (!key) return;
  event.preventDefault();
  press(key, false);
});

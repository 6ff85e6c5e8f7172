// Entering what fell from real dice, for whoever is up or in place of an earlier throw.
import { toast } from "../api.js";
import { byId, element } from "../dom.js";
import { act } from "./game.js";

const dock = byId("dock");
/** @type {number[]} */
let faces = [];
/** @type {{ seq: number, name: string }} */
let correcting = null;

const isOpen = () => Boolean(byId("keypad")?.matches(".open, .correcting *"));

function draw() {
  const keypad = byId("keypad");
  dock.classList.toggle("correcting", Boolean(correcting));
  if (!keypad) return;
  const { dice, due, correct } = keypad.dataset;
  byId("whose").textContent = correcting ? correct.replace("{name}", () => correcting.name) : due;
  byId("typed").textContent = "";
  for (let die = 0; dice !== "1" && die < Number(dice); die++) {
    const picture = keypad.querySelector(`[data-face="${faces[die]}"] svg`);
    byId("typed").append(element("span", "", picture?.cloneNode(true) ?? ""));
  }
}

/** @param {object} fell */
export function enter(fell) {
  if (!isOpen()) return;
  const seq = correcting?.seq;
  cancel();
  if (!seq) return act({ do: "throw", ...fell });
  // A correction that would change whose turn came next is refused. Going back mends it.
  act({ do: "correct", seq, ...fell }, ({ message, status }) => {
    if (status === 0) toast(message);
    else if (message && confirm(`${message}\n\n${dock.dataset.rewind}`)) act({ do: "rewind", seq });
  });
}

/** @param {number} face */
export function press(face) {
  if (!isOpen()) return;
  faces.push(face);
  if (faces.length === Number(byId("keypad").dataset.dice)) enter({ dice: faces });
  else draw();
}

export function erase() {
  faces.pop();
  draw();
}

export function cancel() {
  [faces, correcting] = [[], null];
  draw();
}

/** @param {number} seq @param {string} name */
export function correct(seq, name) {
  [faces, correcting] = [[], { seq, name }];
  draw();
}

byId("scene").addEventListener("settled", draw);
dock.addEventListener("newgame", cancel);

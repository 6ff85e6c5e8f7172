// Nobody can scroll a projector, so the text of each `data-fit` box shrinks until it fits.
import { all } from "../dom.js";

const SMALLEST = 0.25;
const SMALLEST_WORD = 0.6;
const STEPS = 5;

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
/** @param {HTMLElement} box @param {number} size */
const scale = (box, size) => box.style.setProperty("--fit", String(size));

/** @param {HTMLElement} root */
export function fit(root) {
  const [boxes, names] = [all(root, "[data-fit]"), all(root, ".who")];
  for (const each of [...boxes, ...names]) scale(each, 1);
  fitBoxes(boxes);
  fitWords(root, names);
}

/** A name shrinks a little before it is broken inside a word. @param {HTMLElement} root @param {HTMLElement[]} names */
function fitWords(root, names) {
  root.classList.add("whole-words");
  const room = names.map((name) => (name.scrollWidth > name.clientWidth ? name.clientWidth / name.scrollWidth : 1));
  root.classList.remove("whole-words");
  for (const [index, name] of names.entries()) {
    if (room[index] < 1) scale(name, Math.max(room[index] - 0.02, SMALLEST_WORD));
  }
}

/** A binary search on all boxes at once, to lay the page out only a few times. @param {HTMLElement[]} boxes */
function fitBoxes(boxes) {
  const tight = boxes.filter(overflows).map((box) => ({ box, fits: SMALLEST, fails: 1, tried: 1 }));
  for (let step = 0; step < STEPS; step++) {
    for (const each of tight) each.tried = (each.fits + each.fails) / 2;
    for (const each of tight) scale(each.box, each.tried);
    for (const each of tight) each[overflows(each.box) ? "fails" : "fits"] = each.tried;
  }
  for (const { box, fits } of tight) scale(box, fits);
}

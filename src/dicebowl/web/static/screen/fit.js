// Nobody can scroll a projector, so the text of each `data-fit` box shrinks until it fits.
import { all } from "../dom.js";

const SMALLEST = 0.25;
const STEPS = 5;

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
/** @param {HTMLElement} box @param {number} size */
const scale = (box, size) => box.style.setProperty("--fit", String(size));

/** A binary search on all boxes at once, to lay the page out only a few times. @param {ParentNode} root */
export function fit(root) {
  const boxes = all(root, "[data-fit]");
  for (const box of boxes) scale(box, 1);
  const tight = boxes.filter(overflows).map((box) => ({ box, fits: SMALLEST, fails: 1, tried: 1 }));
  for (let step = 0; step < STEPS; step++) {
    for (const each of tight) each.tried = (each.fits + each.fails) / 2;
    for (const each of tight) scale(each.box, each.tried);
    for (const each of tight) each[overflows(each.box) ? "fails" : "fits"] = each.tried;
  }
  for (const { box, fits } of tight) scale(box, fits);
}

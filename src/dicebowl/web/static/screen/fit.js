// Nobody can scroll a projector, so the text of each `data-fit` box shrinks until it fits.

const SMALLEST = 0.25;
const STEPS = 5;

const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
const scale = (box, size) => box.style.setProperty("--fit", size);

/** All the boxes are halved in on together, so that the page is laid out only a few times. */
export function fit(root) {
  const boxes = [...root.querySelectorAll("[data-fit]")];
  for (const box of boxes) scale(box, 1);
  const tight = boxes.filter(overflows).map((box) => ({ box, fits: SMALLEST, fails: 1 }));
  for (let step = 0; step < STEPS; step++) {
    for (const each of tight) scale(each.box, (each.tried = (each.fits + each.fails) / 2));
    for (const each of tight) each[overflows(each.box) ? "fails" : "fits"] = each.tried;
  }
  for (const { box, fits } of tight) scale(box, fits);
}

// The rows of prizes or parts that the host can add and remove. This needs no server.
//
// A row has a key, and a hidden field `row.KEY`. It stands in a `data-rows` whose value starts its key.
// After a press, the window gets a "rows" event whose `detail` is `{ key, added }`.

import { all } from "../dom.js";
import { parse } from "../morph.js";

/** @param {string} name @returns {HTMLInputElement} */
const named = (name) => document.querySelector(`[name="${name}"]`);

/** @param {string} key */
export function addRow(key) {
  const rows = all(document, "[data-rows]").find((each) => key.startsWith(each.dataset.rows));
  rows?.append(parse(rows.querySelector("template").innerHTML.replace(/([."])#"/g, `$1${key}"`)));
}

/** A part may need any other, under the name that it has now. A rule file may have it need several. */
export function offerNeeds() {
  /** @type {HTMLSelectElement[]} */
  const selects = all(document, '[name^="needs."]');
  const ids = selects.map((each) => each.name.slice(6));
  for (const select of selects) {
    const others = ids.filter((id) => `needs.${id}` !== select.name);
    const needs = select.value.split(" ").filter((id) => others.includes(id));
    select.length = 0;
    select.add(new Option(select.closest("[data-rows]").dataset.nothing, ""));
    for (const each of [...others.map((id) => [id]), ...(needs.length > 1 ? [needs] : [])]) {
      select.add(new Option(each.map((id) => named(`name.${id}`).value).join(" + "), each.join(" ")));
    }
    select.value = needs.join(" ");
  }
}

/** @param {string} key @param {boolean} added */
function announce(key, added) {
  offerNeeds();
  dispatchEvent(new CustomEvent("rows", { detail: { key, added } }));
}

/** @param {HTMLElement} rows */
function add(rows) {
  const used = all(rows, "[data-remove]").map((each) => Number(each.dataset.remove.match(/\d*$/)[0]));
  const key = `${rows.dataset.stem ?? rows.dataset.rows}${Math.max(1, ...used) + 1}`;
  addRow(key);
  rows.lastElementChild.querySelector("input").focus();
  announce(key, true);
}

/** @param {HTMLElement} button */
function remove(button) {
  const rows = button.closest("[data-rows]");
  if (all(rows, '[name^="name."]').length < 2) return;
  button.parentElement.remove();
  document.querySelector(`[data-add="${rows.dataset.rows}"]`).focus();
  announce(button.dataset.remove, false);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-add]")) add(document.querySelector(`[data-rows="${target.dataset.add}"]`));
  if (target.matches("[data-remove]")) remove(target);
});
document.addEventListener("input", ({ target }) => target.matches('[name^="name."]') && offerNeeds());
offerNeeds();

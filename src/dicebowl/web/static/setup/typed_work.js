// What the host has typed, kept while they try another rule set, game or language.

import { all, byId } from "../dom.js";
import { form, valuesOf } from "./fields.js";

const SAVED = `dicebowl.form ${location.pathname}`;

/**
 * `general` has the fields above the rules. A game's `source` says which rule set its `fields` change.
 * @typedef {import("./fields.js").Values} Values
 * @typedef {{ source?: Values, fields: Values }} GameWork
 * @type {{ general: Values, games: Record<string, GameWork>, game?: string, open: string[], reserve?: number }}
 */
export const work = { general: {}, games: {}, open: [] };

export function workOn(game = document.body.dataset.game) {
  work.games[game] = work.games[game] || { fields: {} };
  return work.games[game];
}

/** @param {Values} values @param {Element} where */
export function remember(values, where) {
  Object.assign(byId("rules").contains(where) ? workOn().fields : work.general, values);
}

export function rememberSource() {
  workOn().source = valuesOf('[name="base"], [name^="own"]');
  workOn().fields = { ...valuesOf("#planner [data-carry]"), ...workOn().fields };
}

/** With those that were left open in another game. */
export function rememberOpen() {
  work.open = [...work.open.filter((id) => !byId(id)), ...all(form, "details[open]").map((each) => each.id)];
}

/** Whether this page was loaded again in another language. If so, `work` is as it was. */
export function recall() {
  try {
    const saved = sessionStorage.getItem(SAVED);
    sessionStorage.removeItem(SAVED);
    return Boolean(saved && Object.assign(work, JSON.parse(saved)));
  } catch {
    return false;
  }
}

document.addEventListener(
  "click",
  ({ target }) => {
    if (!target.closest("[data-language]")) return;
    rememberSource();
    rememberOpen();
    sessionStorage.setItem(SAVED, JSON.stringify({ ...work, game: document.body.dataset.game }));
  },
  true,
);

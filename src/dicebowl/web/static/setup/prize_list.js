// Importing a prize list, which takes the form's place on the page meanwhile.

import { byId } from "../dom.js";
import { field, form, reveal, valuesOf } from "./fields.js";
import { ListReader } from "./list_reader.js";

/** @type {ListReader<{ read: string, html: string, apply: import("./fields.js").Values }>} */
const reader = new ListReader("/host/new/prize-list", () => {
  const named = Object.entries(valuesOf('[name^="tier."]')).filter(([, name]) => name.trim());
  const tiers = JSON.stringify(Object.fromEntries(named.map(([key, name]) => [key.slice(5), name])));
  return { tiers, tables: field("tables").value, spare: field("spare_sets").value };
});

/** @param {boolean} importing */
function show(importing) {
  form.hidden = importing;
  byId("prize-list").hidden = !importing;
  reveal(byId(importing ? "upload" : "import-prizes"));
}

/** `use` gets the fields of the prize editor. @param {(values: import("./fields.js").Values) => void} use */
export function offerImport(use) {
  form.addEventListener("click", ({ target }) => target.id === "import-prizes" && show(true));
  byId("leave-prize-list").addEventListener("click", () => show(false));
  byId("list").addEventListener("submit", async (event) => {
    event.preventDefault();
    await reader.changing;
    if (!reader.shown || !Object.keys(reader.shown.apply).length) return;
    use(reader.shown.apply);
    show(false);
  });
}

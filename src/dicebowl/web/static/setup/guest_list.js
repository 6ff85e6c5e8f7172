// Adding the guests of a list to the party.

import { api, root } from "../api.js";
import { byId } from "../dom.js";
import { onSubmit } from "./asking.js";
import { ListReader } from "./list_reader.js";

const { code, changed } = byId("list").dataset;
/** @type {ListReader<{ read: string, html: string, repeated: number, settings: object, guests: object[] }>} */
const reader = new ListReader(`/host/${code}/guest-list/preview`);

async function add() {
  // Read it once more: another tab, or an answer that was lost, may have added these guests.
  const seen = reader.shown;
  if (!seen) return;
  const now = await reader.read();
  if (reader.shown !== seen) return;
  if (now.repeated !== seen.repeated) {
    delete reader.choices.repeats;
    await reader.preview();
    throw new Error(changed);
  }
  await api("PATCH", `/api/parties/${code}`, now.settings);
  const groups = reader.choices.groups || "mix";
  await api("POST", `/api/parties/${code}/guest-list`, { guests: now.guests, groups }, { timeout: 60_000 });
  return `${root}/host/${code}`;
}

onSubmit(byId("list"), add, (error) => reader.fail(error));

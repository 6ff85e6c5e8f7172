// A guest list: read it, show it, and add it. The list is sent again whenever a choice changes.

import { api, root } from "../api.js";
import { all, byId } from "../dom.js";
import { morph } from "../morph.js";
import { onSubmit, requestCounter, setNotice, takeFile } from "./asking.js";

const TYPING_PAUSE = 400;
const ROWS = 500;
const form = byId("list");
const { code } = form.dataset;
const firstChoices = byId("choices").innerHTML;
const startRequest = requestCounter();
/** @type {{ name: string, content: Blob }} */
let list;
/** @type {Record<string, string>} */
let choices;
/** The server's reading of the list. @type {{ listed: Record<string, string>[], repeated: unknown }} */
let shown;
let timer = 0;

function read() {
  if (list.content.size > Number(byId("upload").dataset.limit)) {
    return Promise.reject(new Error(byId("upload").dataset.tooLarge));
  }
  const query = new URLSearchParams({ ...choices, name: list.name });
  return api("POST", `/host/${code}/guest-list/preview?${query}`, list.content);
}

async function preview() {
  const isLatest = startRequest();
  shown = null;
  form.hidden = byId("reading").hidden = false;
  const answer = await read().catch((error) => ({ error }));
  if (!isLatest()) return;
  byId("reading").hidden = true;
  if (!answer.error) return show(answer);
  byId("read").textContent = byId("preview").textContent = "";
  byId("mend").open = true;
  fail(answer.error);
}

/** @param {typeof shown & Record<"choices" | "read" | "html", string>} answer */
function show(answer) {
  shown = answer;
  setNotice(byId("problem"));
  morph(byId("choices"), answer.choices);
  morph(byId("read"), answer.read);
  morph(byId("preview"), answer.html);
  byId("rows").textContent = "";
  showMore();
}

function showMore() {
  const body = byId("rows");
  const cells = all(form, "[data-cell]").map((each) => each.dataset.cell);
  let number = body.rows.length;
  for (const guest of shown.listed.slice(number, number + ROWS)) {
    const row = body.insertRow();
    for (const text of [String(++number), ...cells.map((at) => guest[at])]) row.insertCell().textContent = text;
  }
  byId("more").hidden = number === shown.listed.length;
}

/** @param {Error} error */
function fail(error) {
  setNotice(byId("problem"), error.message);
  byId("problem").scrollIntoView({ block: "nearest" });
}

function reset() {
  clearTimeout(timer);
  shown = null;
  choices = {};
  form.hidden = true;
  byId("read").textContent = byId("preview").textContent = "";
  byId("choices").innerHTML = firstChoices;
  setNotice(byId("problem"));
  return startRequest();
}

async function add() {
  // Read it once more: another tab, or an answer that was lost, may have added these guests.
  const seen = shown;
  if (!seen) return;
  const now = await read();
  if (shown !== seen) return;
  if (now.repeated !== seen.repeated) {
    delete choices.repeats;
    await preview();
    throw new Error(form.dataset.changed);
  }
  await api("PATCH", `/api/parties/${code}`, now.settings);
  const groups = choices.groups || "mix";
  await api("POST", `/api/parties/${code}/guest-list`, { guests: now.guests, groups });
  return `${root}/host/${code}`;
}

byId("upload").addEventListener("change", async ({ target }) => {
  if (!target.files[0]) return;
  const isLatest = reset();
  const file = await takeFile(target);
  if (!isLatest()) return;
  list = file;
  byId("paste").value = "";
  await preview();
  form.scrollIntoView();
});

byId("paste").addEventListener("input", ({ target: { value } }) => {
  reset();
  list = { name: "", content: new Blob([value]) };
  if (value.trim()) timer = setTimeout(preview, TYPING_PAUSE);
});

form.addEventListener("change", ({ target: { name, value } }) => {
  if (name === "sheet") for (const key in choices) if (key.endsWith("_column")) delete choices[key];
  choices[name] = value;
  if (name !== "groups") preview();
});

form.addEventListener("click", (event) => {
  if (event.target.id === "more" && shown) showMore();
  const { choice } = event.target.dataset;
  if (!choice) return;
  event.preventDefault();
  byId("mend").open = true;
  form.querySelector(`[name="${choice}"]`)?.focus();
});

onSubmit(form, add, fail);

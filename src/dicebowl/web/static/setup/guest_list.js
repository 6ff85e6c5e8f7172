// A guest list: read it, show it, and add it. The list is sent again whenever a choice changes.
import { api, root } from "../api.js";
import { morph } from "../morph.js";
import { byId, onSubmit, say, takeFile, turns } from "./asking.js";

const TYPING = 400;
const ROWS = 500;
const form = byId("list");
const { code } = form.dataset;
const firstChoices = byId("choices").innerHTML;
const next = turns();
let list, choices, shown, timer;

function read() {
  if (list.content.size > byId("upload").dataset.limit) {
    return Promise.reject(new Error(byId("upload").dataset.tooLarge));
  }
  const query = new URLSearchParams({ ...choices, name: list.name });
  return api("POST", `/host/${code}/guest-list/preview?${query}`, list.content);
}

async function preview() {
  const latest = next();
  shown = null;
  form.hidden = byId("reading").hidden = false;
  const answer = await read().catch((error) => ({ error }));
  if (!latest()) return;
  byId("reading").hidden = true;
  if (!answer.error) return show(answer);
  byId("read").textContent = byId("preview").textContent = "";
  byId("mend").open = true;
  fail(answer.error);
}

function show(answer) {
  shown = answer;
  say(byId("problem"));
  morph(byId("choices"), answer.choices);
  morph(byId("read"), answer.read);
  morph(byId("preview"), answer.html);
  byId("rows").textContent = "";
  showMore();
}

function showMore() {
  const body = byId("rows");
  const cells = [...form.querySelectorAll("[data-cell]")].map((each) => each.dataset.cell);
  let number = body.rows.length;
  for (const guest of shown.listed.slice(number, number + ROWS)) {
    const row = body.insertRow();
    for (const text of [++number, ...cells.map((at) => guest[at])]) row.insertCell().textContent = text;
  }
  byId("more").hidden = number === shown.listed.length;
}

function fail(error) {
  say(byId("problem"), error.message);
  byId("problem").scrollIntoView({ block: "nearest" });
}

function forget() {
  clearTimeout(timer);
  shown = null;
  choices = {};
  form.hidden = true;
  byId("read").textContent = byId("preview").textContent = "";
  byId("choices").innerHTML = firstChoices;
  say(byId("problem"));
  return next();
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
  const latest = forget();
  const file = await takeFile(target);
  if (!latest()) return;
  list = file;
  byId("paste").value = "";
  await preview();
  form.scrollIntoView();
});

byId("paste").addEventListener("input", ({ target: { value } }) => {
  forget();
  list = { name: "", content: new Blob([value]) };
  if (value.trim()) timer = setTimeout(preview, TYPING);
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
  form.elements.namedItem(choice)?.focus();
});

onSubmit(form, add, fail);

// The party's form. The server parses what is typed, and writes every message.

import { api, root } from "../api.js";
import { all, byId } from "../dom.js";
import { parse } from "../morph.js";
import { note } from "../notes.js";
import { onSubmit, requestCounter, setNotice, takeFile } from "./asking.js";

const TYPING_PAUSE = 250;
/**
 * What is particular to a kind of evening: its only game, its usual rules, and whether a new table size reseats it.
 * @type {Record<string, { game?: string, rules?: string, reseats?: boolean }>}
 */
const EVENINGS = { hall: { reseats: true }, drive: { game: "beetle", rules: "beetle-drive" } };
const ANY_GAME_EVENING = "hall";
const form = byId("party");
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** @returns {HTMLInputElement[]} */
const ruleFields = () => all(byId("rules"), "[name]");
const [startPreview, startPlan, startRules] = [requestCounter(), requestCounter(), requestCounter()];
/** @type {Record<string, Node[]>} */
const fieldsByGame = {};
/** @type {{ apply: Record<string, string>, reserve: number }} */
let planned;
let [timer, reserve] = [0, 0];
let redrawing = Promise.resolve();

const typed = () => Object.fromEntries(new FormData(form));

/** The server's answer to the form as it stands. A refusal is thrown, with its `field`. @param {string} question */
async function ask(question) {
  await redrawing;
  const answer = await api("POST", `/host/new/${question}`, typed());
  if (answer.problem) throw Object.assign(new Error(answer.problem), { field: answer.field });
  return answer;
}

/** @param {HTMLElement} input */
function reveal(input) {
  for (const details of form.querySelectorAll("details")) if (details.contains(input)) details.open = true;
  input.focus();
  input.scrollIntoView({ block: "center" });
}

/** Show an error with a link to its field, or clear it. @param {HTMLElement} notice @param {ApiError} [error] */
function showProblem(notice, error) {
  for (const input of all(form, `[aria-describedby="${notice.id}"]`)) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
  const input = error?.field && field(error.field);
  if (!input) return error ? setNotice(notice, error.message) : setNotice(notice);
  input.setAttribute("aria-invalid", "true");
  input.setAttribute("aria-describedby", notice.id);
  const link = document.createElement("a");
  link.href = `#${input.closest("[id]").getAttribute("id")}`;
  link.textContent = input.getAttribute("aria-label");
  link.addEventListener("click", (event) => {
    event.preventDefault();
    reveal(input);
  });
  setNotice(notice, link, document.createElement("br"), error.message);
}

/** @param {ApiError} error */
function goToProblem(error) {
  showProblem(byId("problem"), error);
  if (error.field && field(error.field)) reveal(field(error.field));
}

function preview(wait = 0) {
  const isLatest = startPreview();
  byId("length").setAttribute("aria-busy", "true");
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const answer = await ask("preview").catch((error) => ({ error }));
    if (!isLatest()) return;
    showProblem(byId("problem"), answer.error);
    byId("length").innerHTML = answer.length || "";
    byId("length").removeAttribute("aria-busy");
    if (answer.sheet) byId("sheet").innerHTML = answer.sheet;
  }, wait);
}

/**
 * Draw the rules' fields again. `carry` keeps the prizes and the planner's figures.
 * @param {Promise<{ game: string, html?: string, nodes?: Node[] }>} request @param {boolean} carry
 */
function redraw(request, carry) {
  const isLatest = startRules();
  const drawn = request.then(({ html, nodes, game }) => {
    if (!isLatest()) return;
    const open = all(byId("rules"), "details[open]").map((each) => each.id);
    const carried = ruleFields().filter((each) => carry && "carry" in each.dataset);
    const focused = document.activeElement.getAttribute("name");
    fieldsByGame[document.body.dataset.game] = [...byId("rules").childNodes];
    byId("rules").textContent = "";
    byId("rules").append(...(nodes || [parse(html)]));
    for (const id of open) byId(id)?.setAttribute("open", "");
    for (const { name, value } of carried) if (field(name)) field(name).value = value;
    ruleFields()
      .find((each) => each.name === focused)
      ?.focus();
    forgetPlan();
    showGame(game);
    preview();
  });
  redrawing = drawn.catch(() => {});
  return drawn;
}

/** Load the fields of a rule set. @param {string} base @param {boolean} sameGame */
function startFrom(base, sameGame) {
  const request = api("POST", "/host/new/rule-set", sameGame ? { ...typed(), base } : { base });
  redraw(request, sameGame && base !== "own").catch((error) => {
    // The choices must go on saying which rules the fields belong to.
    for (const option of /** @type {HTMLOptionElement[]} */ (all(field("base"), "option")))
      option.selected = option.defaultSelected;
    showGame(document.body.dataset.game);
    showProblem(byId("problem"), error);
  });
}

/** What was typed for each game is kept while another is chosen. @param {string} game */
function chooseGame(game) {
  fieldsByGame[document.body.dataset.game] = [...byId("rules").childNodes];
  if (fieldsByGame[game]) redraw(Promise.resolve({ nodes: fieldsByGame[game], game }), false);
  else startFrom(game, false);
}

/** @param {string} game */
function showGame(game) {
  const [old, now] = [document.body.dataset.game, game].map(
    (name) => form.querySelector(`[name="game"][value="${name}"]`).dataset,
  );
  for (const name of ["players", "table_size"]) {
    if (field(name).value === old[name]) field(name).value = now[name];
  }
  document.body.dataset.game = field("game").value = game;
  if ((EVENINGS[field("evening").value]?.game ?? game) !== game) field("evening").value = ANY_GAME_EVENING;
  showEvening();
}

function showEvening() {
  form.dataset.evening = field("evening").value;
  if (!byId("reseat")) return;
  const other = !form.querySelector('[name="evening"]:checked').hasAttribute("checked");
  const resized = EVENINGS[form.dataset.evening]?.reseats && edited(field("table_size"));
  byId("reseat").hidden = !other && !resized;
  field("reseat").checked = other;
}

/** @param {HTMLInputElement} input */
function edited(input) {
  if (input.type === "checkbox") return input.checked !== input.defaultChecked;
  return input.type === "text" && input.value !== input.defaultValue;
}

/** Switch to the evening's usual rules, unless the host has already chosen or changed some. */
function chooseEvening() {
  const { game } = document.body.dataset;
  const [was, now] = [form.dataset.evening, field("evening").value].map((kind) => ({
    game,
    rules: game,
    ...EVENINGS[kind],
  }));
  const untouched = !ruleFields().some((each) => edited(each) && each.closest("#house"));
  showEvening();
  if (now.game !== game) startFrom(now.rules, false);
  else if (was.rules !== now.rules && untouched && field("base").value === was.rules) startFrom(now.rules, true);
}

/** @param {HTMLElement} button */
async function askPlanner(button) {
  const isLatest = forgetPlan();
  byId("plan").textContent = button.dataset.waiting;
  const answer = await ask("plan").catch((error) => ({ error }));
  if (!isLatest()) return;
  showProblem(byId("plan-problem"), answer.error);
  byId("plan").innerHTML = answer.html || "";
  planned = answer;
  byId(answer.error ? "plan-problem" : "plan").scrollIntoView({ block: "nearest" });
}

function forgetPlan() {
  byId("plan").textContent = "";
  showProblem(byId("plan-problem"));
  return startPlan();
}

function usePlan() {
  for (const [name, value] of Object.entries(planned.apply)) field(name).value = value;
  reserve = planned.reserve;
  byId("plan-used").hidden = false;
  preview();
}

async function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([(await ask("read")).file], { type: "application/toml" }));
  link.download = `${field("title").value.trim() || field("game").value}.toml`;
  link.click();
}

/** @param {HTMLInputElement} input */
async function upload(input) {
  const news = byId("file-news");
  const request = takeFile(input).then(({ name, content }) =>
    api("POST", `/host/new/rule-file?name=${encodeURIComponent(name)}`, content),
  );
  setNotice(news);
  const error = await redraw(request, false).catch((error) => error);
  news.classList.toggle("error", Boolean(error));
  setNotice(news, error ? error.message : news.dataset.loaded);
  news.scrollIntoView({ block: "center" });
}

async function save() {
  const { rules, settings } = await ask("read");
  let { code } = form.dataset;
  if (code) {
    await api("PUT", `/api/parties/${code}/rules`, rules);
    await api("PATCH", `/api/parties/${code}`, settings);
    if (field("reseat")?.checked) await api("POST", `/api/parties/${code}/shuffle`, {});
  } else {
    ({ code } = await api("POST", "/api/parties", { ...rules, ...settings }));
  }
  if (reserve) note(code, "value", reserve);
  return `${root}/host/${code}`;
}

form.addEventListener("input", ({ target: { name, value } }) => {
  if (["", "mode", "reseat"].includes(name)) return;
  if (name === "game") chooseGame(value);
  else if (name === "base") startFrom(value, true);
  else if (name === "evening") chooseEvening();
  else if (name === "table_size") showEvening();
  else if (name === "guests" || name === "tables") field(name === "guests" ? "tables" : "guests").value = "";
  if (name !== "title" && !name.startsWith("name.")) forgetPlan();
  preview(TYPING_PAUSE);
});

form.addEventListener("click", ({ target }) => {
  if (target.id === "ask-planner") askPlanner(target);
  if (target.id === "use-plan") usePlan();
  if (target.id === "download") download().catch(goToProblem);
});

// Enter, halfway through the prizes, must not create the party.
byId("rules").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  if (event.target.closest("#planner")) byId("ask-planner").click();
});

byId("rule-upload").addEventListener("change", ({ target }) => target.files[0] && upload(target));
onSubmit(form, save, goToProblem);
preview();

// The party's form. The server reads what is typed, and words every answer.
import { api, root } from "../api.js";
import { parse } from "../morph.js";
import { note } from "../notes.js";
import { byId, onSubmit, say, takeFile, turns } from "./asking.js";

const TYPING = 250;
const form = byId("party");
const field = (name) => form.elements.namedItem(name);
const ruleFields = () => [...byId("rules").querySelectorAll("[name]")];
const [nextPreview, nextPlan, nextRules] = [turns(), turns(), turns()];
const shelved = {};
let timer, planned, reserve;
let redrawing = Promise.resolve();

function typed() {
  const values = {};
  new FormData(form).forEach((value, name) => (values[name] = value));
  return values;
}

/** The server's answer to the form as it stands. A refusal is thrown, with its `field`. */
async function ask(question) {
  await redrawing;
  const answer = await api("POST", `/host/new/${question}`, typed());
  if (answer.problem) throw Object.assign(new Error(answer.problem), { field: answer.field });
  return answer;
}

function reveal(input) {
  for (let at = input; (at = at.parentElement.closest("details")); ) at.open = true;
  input.focus();
  input.scrollIntoView({ block: "center" });
}

/** Show a refusal, led by a link to its field. With none, clear the last. */
function complain(notice, error) {
  for (const input of form.querySelectorAll(`[aria-describedby="${notice.id}"]`)) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
  const input = error?.field && field(error.field);
  if (!input) return error ? say(notice, error.message) : say(notice);
  input.setAttribute("aria-invalid", "true");
  input.setAttribute("aria-describedby", notice.id);
  const link = document.createElement("a");
  link.href = `#${input.closest("[id]").getAttribute("id")}`;
  link.textContent = input.getAttribute("aria-label");
  link.addEventListener("click", (event) => (event.preventDefault(), reveal(input)));
  say(notice, link, document.createElement("br"), error.message);
}

function refuse(error) {
  complain(byId("problem"), error);
  if (error.field && field(error.field)) reveal(field(error.field));
}

function preview(wait = 0) {
  const latest = nextPreview();
  byId("length").setAttribute("aria-busy", "true");
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const answer = await ask("preview").catch((error) => ({ error }));
    if (!latest()) return;
    complain(byId("problem"), answer.error);
    byId("length").innerHTML = answer.length || "";
    byId("length").removeAttribute("aria-busy");
    if (answer.sheet) byId("sheet").innerHTML = answer.sheet;
  }, wait);
}

/** Draw the rules' fields again. `carry` keeps the prizes and the planner's figures. */
function redraw(request, carry) {
  const latest = nextRules();
  const drawn = request.then(({ html, nodes, game }) => {
    if (!latest()) return;
    const open = [...byId("rules").querySelectorAll("details[open]")].map((each) => each.id);
    const carried = ruleFields().filter((each) => carry && "carry" in each.dataset);
    const focused = document.activeElement.name;
    shelved[document.body.dataset.game] = [...byId("rules").childNodes];
    byId("rules").textContent = "";
    byId("rules").append(...(nodes || [parse(html)]));
    for (const id of open) byId(id)?.setAttribute("open", "");
    for (const { name, value } of carried) if (field(name)) field(name).value = value;
    ruleFields().find((each) => each.name === focused)?.focus();
    forgetPlan();
    showGame(game);
    preview();
  });
  redrawing = drawn.catch(() => {});
  return drawn;
}

function startFrom(base, sameGame) {
  const request = api("POST", "/host/new/rule-set", sameGame ? { ...typed(), base } : { base });
  redraw(request, sameGame && base !== "own").catch((error) => {
    // The choices must go on saying which rules the fields belong to.
    for (const option of field("base").options) option.selected = option.defaultSelected;
    showGame(document.body.dataset.game);
    complain(byId("problem"), error);
  });
}

/** A look at the other game loses nothing that was typed for this one. */
function chooseGame(game) {
  shelved[document.body.dataset.game] = [...byId("rules").childNodes];
  if (shelved[game]) redraw(Promise.resolve({ nodes: shelved[game], game }), false);
  else startFrom(game, false);
}

function showGame(game) {
  const [old, now] = [document.body.dataset.game, game].map(
    (name) => form.querySelector(`[name="game"][value="${name}"]`).dataset,
  );
  for (const name of ["players", "table_size"]) {
    if (field(name).value === old[name]) field(name).value = now[name];
  }
  document.body.dataset.game = field("game").value = game;
  if (game !== "beetle" && field("evening").value === "drive") field("evening").value = "hall";
  showEvening();
}

function showEvening() {
  const kind = (form.dataset.evening = field("evening").value);
  if (!byId("reseat")) return;
  const other = !form.querySelector('[name="evening"]:checked').defaultChecked;
  const resized = kind === "hall" && edited(field("table_size"));
  byId("reseat").hidden = !other && !resized;
  field("reseat").checked = other;
}

function edited(input) {
  if (input.type === "checkbox") return input.checked !== input.defaultChecked;
  return input.type === "text" && input.value !== input.defaultValue;
}

/** A drive has its own usual rules, unless the host has already chosen or changed some. */
function chooseEvening() {
  const [was, drive] = [form.dataset.evening === "drive", field("evening").value === "drive"];
  const untouched = !ruleFields().some((each) => edited(each) && each.closest("#house"));
  showEvening();
  if (drive && document.body.dataset.game !== "beetle") startFrom("beetle-drive", false);
  else if (was !== drive && untouched && field("base").value === usualBeetle(was)) {
    startFrom(usualBeetle(drive), true);
  }
}

const usualBeetle = (drive) => (drive ? "beetle-drive" : "beetle");

async function askPlanner(button) {
  const latest = forgetPlan();
  byId("plan").textContent = button.dataset.waiting;
  const answer = await ask("plan").catch((error) => ({ error }));
  if (!latest()) return;
  complain(byId("plan-problem"), answer.error);
  byId("plan").innerHTML = answer.html || "";
  planned = answer;
  byId(answer.error ? "plan-problem" : "plan").scrollIntoView({ block: "nearest" });
}

function forgetPlan() {
  byId("plan").textContent = "";
  complain(byId("plan-problem"));
  return nextPlan();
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

async function upload(input) {
  const news = byId("file-news");
  const request = takeFile(input).then(({ name, content }) =>
    api("POST", `/host/new/rule-file?name=${encodeURIComponent(name)}`, content),
  );
  say(news);
  const error = await redraw(request, false).catch((error) => error);
  news.classList.toggle("error", Boolean(error));
  say(news, error ? error.message : news.dataset.loaded);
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
  preview(TYPING);
});

form.addEventListener("click", ({ target }) => {
  if (target.id === "ask-planner") askPlanner(target);
  if (target.id === "use-plan") usePlan();
  if (target.id === "download") download().catch(refuse);
});

// Enter, halfway through the prizes, must not create the party.
byId("rules").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  if (event.target.closest("#planner")) byId("ask-planner").click();
});

byId("upload").addEventListener("change", ({ target }) => target.files[0] && upload(target));
onSubmit(form, save, refuse);
preview();

// The form for names and rules, and the link that carries the rules to other tables.
import { stored, toast } from "../api.js";
import { all, byId } from "../dom.js";
import { offerNeeds } from "../setup/rows.js";
import { act, ask, isPlaying, latest } from "./game.js";

const LONGEST_LINK = 16_000;
const form = /** @type {HTMLFormElement} */ (byId("start"));
const names = /** @type {HTMLTextAreaElement} */ (byId("names"));
/** @type {HTMLSelectElement[]} */
const [ruleSet, diceMode] = all(form, "select");
/** @type {Promise<unknown>} */
let drawing = Promise.resolve();
/** A link's rules stay in view, even if an earlier game is found. */
let fromLink = false;

/** @param {HTMLFormElement} from */
const read = (from) => Object.fromEntries(new FormData(from));

/** The rules that the form shows. During a game there are none, and the game's own count. */
export const formFields = () => drawing.then(() => (isPlaying() ? {} : read(form)));

export async function rulesLink() {
  const fields = /** @type {Record<string, string>} */ (await formFields());
  return `${location.href.split("#")[0].replace(/\/p\/\w+\/play.*/, "/play")}#rules=&${new URLSearchParams(fields)}`;
}

/** @param {boolean} shown */
export function showForm(shown) {
  fromLink = false;
  // Until now it was kept, so that a change of language does not lose the link's rules.
  if (!shown && location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  document.body.classList.toggle("playing", !shown);
  byId("back").hidden = !latest.code;
  if (shown && latest.names) names.value = latest.names;
  if (shown) showTheme();
  scrollTo(0, 0);
}

function showTheme() {
  document.body.dataset.game = ruleSet.selectedOptions[0].dataset.game;
}

function dropServerFields() {
  for (const each of all(form, "#planner, [data-needs-server], [data-only=hall]")) each.remove();
}

/** @param {Record<string, string>} fields */
async function drawRules(fields) {
  const answer = await ask({ do: "form", fields });
  if (!answer) return false;
  byId("house-rules").innerHTML = answer.html;
  dropServerFields();
  offerNeeds();
  ruleSet.value = fields.base;
  if (!isPlaying()) showTheme();
  return true;
}

/** A link is anyone's text. Its fields only go to the referee, which checks them as it does the form's. */
async function openLink() {
  const link = location.hash.slice(1);
  if (!link.startsWith("rules=")) return;
  showForm(true);
  fromLink = true;
  const fields = link.length > LONGEST_LINK ? {} : Object.fromEntries(new URLSearchParams(link));
  const known = [...ruleSet.options].some(({ value }) => value === fields.base);
  const drawn = known && (await drawRules(fields));
  if (drawn) diceMode.value = fields.mode === "real" ? "real" : "app";
  toast(drawn ? form.dataset.linked : form.dataset.badLink);
}

ruleSet.addEventListener("change", () => {
  const base = ruleSet.value;
  drawing = drawing.then(() => drawRules({ base }));
});
names.addEventListener("input", () => stored("names", names.value));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  const fields = await formFields();
  fromLink = false;
  await act({ do: "start", names: names.value, fields });
  form.removeAttribute("aria-busy");
});
byId("dock").addEventListener("newgame", () => {
  if (fromLink) byId("back").hidden = false;
  else showForm(false);
});
addEventListener("hashchange", () => (drawing = openLink()));

names.value = names.value || stored("names") || "";
dropServerFields();
drawing = openLink();

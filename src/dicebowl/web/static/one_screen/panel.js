// The dialog: the menu, the rule sheet, the judge, and text to copy.
import { toast } from "../api.js";
import { byId } from "../dom.js";
import { ask } from "./game.js";
import { canShake, isShakeOn } from "./shake.js";
import { formFields } from "./start.js";

const [dialog, panel] = [byId("dialog"), byId("panel")];

export const isOpen = () => dialog.hasAttribute("open");

/** Safari has had dialogs only since 15.4. @param {string} html */
function open(html) {
  panel.innerHTML = html;
  if (!isOpen() && dialog.showModal) dialog.showModal();
  dialog.setAttribute("open", "");
  dialog.scrollTop = 0;
}

export function close() {
  dialog.close?.();
  dialog.removeAttribute("open");
}

export async function openMenu() {
  const answer = await ask({ do: "menu" });
  if (!answer) return;
  open(answer.html);
  const shake = panel.querySelector("[data-do=shake]");
  shake?.toggleAttribute("hidden", !canShake);
  shake?.setAttribute("aria-pressed", String(isShakeOn()));
}

export async function openRules() {
  const answer = await ask({ do: "rules", fields: await formFields() });
  if (!answer) return;
  open(answer.html);
  // A dialog cannot run over several sheets of paper, so a copy of it is printed.
  byId("printed").innerHTML = panel.firstElementChild.outerHTML;
}

export function openJudge() {
  open(byId("judge-panel").innerHTML);
  panel.querySelector("input").focus();
}

/** @param {HTMLFormElement} form */
export async function judge(form) {
  const answer = await ask({
    do: "judge",
    fields: { ...(await formFields()), ...Object.fromEntries(new FormData(form)) },
  });
  if (form.isConnected) byId("judgement").innerHTML = answer?.html ?? "";
}

/** @param {string} text */
export function openText(text) {
  open(byId("copy-panel").innerHTML);
  panel.querySelector("textarea").value = text;
}

/** The Clipboard API needs HTTPS, which a party's server seldom has. @param {HTMLElement} button */
export function copy(button) {
  const box = panel.querySelector("textarea");
  box.select();
  if (document.execCommand("copy")) toast(button.dataset.done);
}

export async function downloadRecord() {
  const file = await ask({ do: "record" });
  if (!file) return;
  const href = URL.createObjectURL(new Blob([file.text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
}

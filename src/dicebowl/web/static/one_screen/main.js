// One table on one screen: what each button and key does.
import { toast } from "../api.js";
import { byId } from "../dom.js";
import "../screen/room.js";
import { act, ask, connect, isPlaying, throwDice } from "./game.js";
import * as keypad from "./keypad.js";
import * as panel from "./panel.js";
import { onShake, toggleShake } from "./shake.js";
import { rulesLink, showForm } from "./start.js";

/** By `data-do`. Any other is an act, which the referee knows by that name. @type {Record<string, (button?: HTMLElement) => unknown>} */
const BUTTONS = {
  throw: throwDice,
  "no-prize": () => keypad.enter({ result: "none" }),
  void: () => keypad.enter({ void: true }),
  erase: keypad.erase,
  cancel: keypad.cancel,
  choose({ dataset }) {
    panel.close();
    keypad.correct(Number(dataset.seq), dataset.name);
  },
  menu: panel.openMenu,
  close: panel.close,
  rules: panel.openRules,
  print: () => print(),
  judge: panel.openJudge,
  summary: () => ask({ do: "summary" }).then((answer) => answer && panel.openText(answer.text)),
  link: async () => panel.openText(await rulesLink()),
  copy: panel.copy,
  record: panel.downloadRecord,
  shake: async ({ dataset }) => ((await toggleShake()) ? panel.close() : toast(dataset.refused)),
  new() {
    panel.close();
    showForm(true);
  },
  back() {
    showForm(false);
    act({ do: "look" });
  },
};
/** @type {Record<string, string>} */
const KEYS = {
  " ": "throw",
  0: "no-prize",
  x: "void",
  backspace: "erase",
  escape: "cancel",
  u: "undo",
  s: "skip",
  m: "menu",
};

/** @param {string} name @param {HTMLElement} [button] */
function run(name, button) {
  if (name in BUTTONS) return BUTTONS[name](button);
  const { guest, sure } = button?.dataset ?? {};
  if (sure && !confirm(sure)) return;
  panel.close();
  keypad.cancel();
  act({ do: name, guest: Number(guest ?? 0) });
}

const atTheTable = () => isPlaying() && !panel.isOpen();

document.addEventListener("click", ({ target, detail: clicks }) => {
  const button = target.closest("[data-do], [data-face]");
  if (button?.dataset.face) keypad.press(Number(button.dataset.face));
  else if (button) run(button.dataset.do, button);
  else if (target.closest("#roll")) throwDice();
  // After a mouse click, Space should throw, and not press this button again.
  if (clicks) target.closest("button")?.blur();
});

document.addEventListener("keydown", (event) => {
  const key = event.key?.normalize("NFKC").toLowerCase();
  if (!atTheTable() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === " " && event.target.closest("a, summary, button:not(#throw)")) return;
  if (!/^[1-6]$/.test(key) && !(key in KEYS)) return;
  event.preventDefault();
  if (event.repeat) return;
  if (key in KEYS) run(KEYS[key]);
  else keypad.press(Number(key));
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!byId("panel").contains(form)) return;
  event.preventDefault();
  if (form.id === "judge") panel.judge(form);
  else if (await act({ do: "arrive", names: form.querySelector("input").value })) panel.close();
});

onShake(() => atTheTable() && throwDice());
connect();

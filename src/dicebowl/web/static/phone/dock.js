// The bar at the foot of the screen: whose turn it is and, when it is yours, the big button.

import { chime } from "../clatter.js";
import { byId } from "../dom.js";
import { device, message, serverSeconds } from "./device.js";
import { busy, latest, move, position } from "./moves.js";
import { switchView, viewOfSeat } from "./views.js";

// With several seats, or a throw again, the second half of a double tap would be the next throw.
const DOUBLE_TAP = 450;
const title = document.title;
const button = byId("throw");
const [label, hint] = button.children;
/** @type {(() => void) | null} */
let action;
let redraw = () => {};
let [alertedPlayer, ticker] = [0, 0];
let justTapped = false;

/** @param {TableState} state @param {TableFacts} facts @param {boolean} live */
export function drawDock(state, facts, live) {
  redraw = () => drawDock(state, facts, false);
  const running = state.turn && !state.paused;
  const mine = running && facts.plays(state.turn);
  const dueElsewhere =
    !mine && device.seats.find((seat) => seat.due && !facts.here.includes(seat) && seat.table !== state.table);
  const name = mine && state.players.find(({ id }) => id === state.turn).name;
  const several = device.seats.length > 1;
  const secondsLeft =
    running && facts.seconds && Math.max(0, Number(facts.since) + Number(facts.seconds) - serverSeconds());

  let words = [facts.status, running && !several && facts.plays(facts.next) ? message("youNext") : facts.hint];
  action = null;
  if (dueElsewhere) {
    words = [message("elsewhere", { name: dueElsewhere.name, number: dueElsewhere.table }), message("go")];
    action = () => switchView(viewOfSeat(dueElsewhere));
  } else if (mine && state.mode === "app") {
    const hurry = facts.seconds && message("seconds", { seconds: Math.ceil(secondsLeft) });
    words = [several ? message("throwFor", { name }) : message("throw"), hurry || (several ? "" : message("yourTurn"))];
    if (!busy && position(latest) === position(state)) action = () => move("POST", "/throws");
  } else if (mine && !several) words[0] = message("yourTurn");

  [label.textContent, hint.textContent] = words;
  button.setAttribute("aria-disabled", String(!action || justTapped));
  byId("dock").className = mine || dueElsewhere ? "yours" : "";
  const unneeded = byId("keypad").dataset.step === "enter" || (!device.seats.length && !byId("join").hidden);
  byId("dock").hidden = !dueElsewhere && (!state.turn || unneeded);
  byId("timer").hidden = !running || !facts.seconds;
  clearTimeout(ticker);
  if (!byId("timer").hidden) {
    Object.assign(byId("timer"), { max: facts.seconds, value: secondsLeft });
    ticker = setTimeout(() => redraw(), 250);
  }
  alertTurn(mine ? { id: state.turn, name } : dueElsewhere, several, live);
}

/** @param {{ id: number, name: string }} player @param {boolean} several @param {boolean} live */
function alertTurn(player, several, live) {
  const words = player && (several ? message("turnOf", player) : message("yourTurn"));
  document.title = player ? `🎲 ${words} · ${title}` : title;
  if (player && player.id !== alertedPlayer && live) {
    chime();
    // Browsers allow it only after a first tap.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([120, 60, 120]);
  }
  alertedPlayer = player?.id;
}

button.onclick = () => {
  if (!action || justTapped) return;
  justTapped = true;
  setTimeout(() => {
    justTapped = false;
    redraw();
  }, DOUBLE_TAP);
  action();
};

// At a laptop, the space bar throws.
document.addEventListener("keydown", (event) => {
  if (event.key !== " " || event.target !== document.body || byId("dock").className !== "yours") return;
  event.preventDefault();
  if (!event.repeat) button.click();
});

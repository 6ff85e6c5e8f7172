// The bar at the foot of the screen: whose turn it is and, when it is yours, the big button.
import { chime } from "../clatter.js";
import { $, device, say, serverSeconds } from "./device.js";
import { busy, latest, move, position } from "./moves.js";
import { ofSeat, turnTo } from "./views.js";

// With several seats, or a throw again, the second half of a double tap would be the next throw.
const DOUBLE_TAP = 450;
const title = document.title;
const button = $("throw");
const [label, hint] = button.children;
let drawn, action, called, ticker;
let resting = false;

export function drawDock(state, facts, live) {
  drawn = [state, facts, false];
  const running = state.turn && !state.paused;
  const mine = running && facts.plays(state.turn);
  const away = !mine && device.seats.find((seat) => seat.due && !facts.here.includes(seat) && seat.table !== state.table);
  const name = mine && state.players.find(({ id }) => id === state.turn).name;
  const several = device.seats.length > 1;
  const left = running && facts.seconds && Math.max(0, Number(facts.since) + Number(facts.seconds) - serverSeconds());

  let words = [facts.status, running && !several && facts.plays(facts.next) ? say("youNext") : facts.hint];
  action = null;
  if (away) {
    words = [say("elsewhere", { name: away.name, number: away.table }), say("go")];
    action = () => turnTo(ofSeat(away));
  } else if (mine && state.mode === "app") {
    const hurry = facts.seconds && say("seconds", { seconds: Math.ceil(left) });
    words = [several ? say("throwFor", { name }) : say("throw"), hurry || (several ? "" : say("yourTurn"))];
    if (!busy && position(latest) === position(state)) action = () => move("POST", "/throws");
  } else if (mine && !several) words[0] = say("yourTurn");

  [label.textContent, hint.textContent] = words;
  button.setAttribute("aria-disabled", !action || resting);
  $("dock").className = mine || away ? "yours" : "";
  const covers = $("keypad").dataset.step === "enter" || (!device.seats.length && !$("join").hidden);
  $("dock").hidden = !away && (!state.turn || covers);
  $("timer").hidden = !running || !facts.seconds;
  clearTimeout(ticker);
  if (!$("timer").hidden) {
    Object.assign($("timer"), { max: facts.seconds, value: left });
    ticker = setTimeout(() => drawDock(...drawn), 250);
  }
  call(mine ? { id: state.turn, name } : away, several, live);
}

function call(player, several, live) {
  const words = player && (several ? say("turnOf", player) : say("yourTurn"));
  document.title = player ? `🎲 ${words} · ${title}` : title;
  if (player && player.id !== called && live) {
    chime();
    // Browsers allow it only after a first tap.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([120, 60, 120]);
  }
  called = player?.id;
}

button.onclick = () => {
  if (!action || resting) return;
  resting = true;
  setTimeout(() => {
    resting = false;
    drawDock(...drawn);
  }, DOUBLE_TAP);
  action();
};

// At a laptop, the space bar throws.
document.addEventListener("keydown", (event) => {
  if (event.key !== " " || event.target !== document.body || $("dock").className !== "yours") return;
  event.preventDefault();
  if (!event.repeat) button.click();
});

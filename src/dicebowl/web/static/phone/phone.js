// A guest's phone: puts the parts together, and keeps what it knows of the device up to date.
import { $, device, keepsScore, update, whenSeatsChange } from "./device.js";
import { drawDock } from "./dock.js";
import { drawDoor, whenJoined } from "./join.js";
import { drawKeypad } from "./keypad.js";
import { heard, whenMovesChange } from "./moves.js";
import { paced } from "./pace.js";
import { drawTable } from "./personal.js";
import { drawViews, following, ofSeat, review, turnTo, watch } from "./views.js";

const OTHER_TABLES = 2000;
const SPREAD_PER_GUEST = 2; // In ms: a whole hall must not ask at the same moment.
let state, facts, asking;

function settle(next, live) {
  state = next;
  draw(live);
  const spoken = [$("bowl").querySelector(".telling"), $("news").querySelector(".outcome")];
  const words = [...spoken.map((each) => each?.innerText), facts.status].filter(Boolean).join(" ");
  if ($("spoken").textContent !== words) $("spoken").textContent = words;
}

function draw(live) {
  const { stage, finished } = document.body.dataset;
  facts = drawTable(state);
  drawViews(state.table, facts.here);
  drawDoor(state.table);
  drawControls(live);
  // The results, and where to sit next, stand at the top.
  Object.assign(document.body.dataset, { stage: state.stage, finished: state.finished });
  if (live && (stage !== `${state.stage}` || finished !== `${state.finished}`)) scrollTo(0, 0);
  keepUp();
}

function drawControls(live = false) {
  drawKeypad(state, facts);
  drawDock(state, facts, live);
}

function keepUp() {
  const outdated = facts.edition !== device.edition;
  const alone = device.seats.length === 1 && following();
  const scattered = !alone && facts.here.length < device.seats.length;
  if (asking || !(outdated || scattered || facts.handedOn)) return;
  const urgent = facts.handedOn || keepsScore(state.table);
  const wait = outdated || facts.handedOn ? Math.random() * SPREAD_PER_GUEST * (urgent ? 0 : device.guests) : OTHER_TABLES;
  asking = setTimeout(async () => {
    // The other game has another look, down to the ornaments.
    if (state.game !== document.body.dataset.game) return location.reload();
    if (!document.hidden || following()) await learn(facts.edition !== device.edition);
    // If the stream is behind, or the server out of reach, do not ask again at once.
    asking = setTimeout(() => {
      asking = null;
      keepUp();
    }, 300);
  }, wait);
}

async function learn(whole) {
  try {
    await update(whole);
  } catch {
    return false;
  }
  review();
  if (state) draw(true);
  return true;
}

whenMovesChange(drawControls);
whenSeatsChange(() => learn(true));
whenJoined(async (guest) => {
  if (!(await learn(true))) return location.reload();
  if (!device.scores.length) turnTo(ofSeat(guest));
  scrollTo(0, 0);
});

const show = paced(settle);
watch((next, live) => {
  heard(next);
  show(next, live);
  if (state && state !== next) drawControls();
});

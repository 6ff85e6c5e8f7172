// Which table the page shows. It follows one seat, or stays at a table to score or watch it.
import { follow } from "../live.js";
import { morph } from "../morph.js";
import { $, code, device, element, keepsScore, say, scanned } from "./device.js";

let view, feed, show;

export const refresh = () => feed.refresh();
export const following = () => view.guest;

export function watch(showState) {
  show = showState;
  review();
}

export function turnTo(next) {
  if (view && view.guest === next.guest && (next.guest || view.table === next.table)) return;
  view = next;
  feed?.close();
  const path = `/api/parties/${code}/tables/${view.table || 1}/events?html=1`;
  // A player may be looking at a video call, and still wants to hear that it is their turn.
  feed = follow(view.guest ? `${path}&guest=${view.guest}` : path, show, { background: !!view.guest });
}

export const ofSeat = ({ id, table }) => ({ guest: id, table: table || scanned });

/** After the device's seats or the stage have changed: keep the view only if it is still of use. */
export function review() {
  const seated = device.seats.filter((seat) => seat.table);
  const candidates = seated.length ? seated : device.seats;
  if (view && (view.guest ? candidates.some(({ id }) => id === view.guest) : scoring(view.table))) return;
  const table = [scanned, ...device.scores].find(scoring);
  const seat = candidates.find((each) => each.table === scanned) || candidates[0];
  turnTo(seat && !table ? ofSeat(seat) : { table: table || scanned });
}

const scoring = (table) => table && keepsScore(table);

/** A button for each seat and scored table, once they are not all the table on show. */
export function drawViews(table, here) {
  const views = [
    ...device.scores.map((number) => [say("scoring"), { table: number }, number]),
    ...device.seats.map((seat) => [seat.name, ofSeat(seat), here.includes(seat) ? table : seat.table, seat.due]),
  ].filter(([, , number]) => number);
  const buttons = views.map(([label, target, number, due]) => {
    const button = element("button", due && number !== table && "primary", label, element("small", "", say("table", { number })));
    button.dataset.view = JSON.stringify(target);
    button.setAttribute("aria-pressed", number === table);
    return button;
  });
  morph($("views"), element("nav", "", ...(views.some(([, , number]) => number !== table) ? buttons : [])));
}

document.addEventListener("click", ({ target }) => {
  const chosen = target.closest("[data-view]")?.dataset.view;
  if (chosen) turnTo(JSON.parse(chosen));
});

// A table is drawn once for all its phones. This marks this phone's players, and draws their cards.
import { all, byId, children, element } from "../dom.js";
import { morph, parse } from "../morph.js";
import { device, message } from "./device.js";

/** Draw everything but the bowl. @param {TableState} state @returns {TableFacts} */
export function drawTable(state) {
  const drawing = parse(state.html);
  const part = (/** @type {string} */ name) => drawing.querySelector(`[data-part=${name}]`);
  const ownRows = new Map();
  const here = [];
  let handedOn = false;
  for (const row of all(drawing, "[data-seat]")) {
    const tickets = row.dataset.seat.split(" ");
    row.classList.toggle("due", parseInt(tickets[0], 10) === state.turn);
    for (const seat of device.seats) {
      if (tickets.includes(seat.ticket)) {
        here.push(seat);
        ownRows.set(parseInt(tickets[0], 10), row);
        row.classList.add("own");
      } else if (tickets.some((ticket) => parseInt(ticket, 10) === seat.id)) handedOn = true;
    }
  }
  const watcher = device.seats.length > 0 && !ownRows.size && !handedOn;
  const isForMe = (/** @type {string} */ who) => (who === "watcher" ? watcher : ownRows.has(Number(who)));
  for (const each of all(drawing, "[data-for]")) if (!each.dataset.for.split(" ").some(isForMe)) each.remove();
  for (const row of all(drawing, "[data-player]")) row.classList.toggle("own", isForMe(row.dataset.player));

  const facts = part("facts");
  const lastTurn = drawing.querySelector(".recent li")?.cloneNode(true);
  const playing = state.started && state.mode !== "paper";
  const cards = state.players
    .filter(({ id }) => playing && ownRows.has(id))
    .map((player) => card(state, player, ownRows.get(player.id)));
  morph(byId("mine"), element("div", "", ...cards.filter(Boolean)));
  morph(byId("news"), part("news"));
  morph(byId("rest"), part("rest"));
  drawSeal(state);
  return {
    ...facts.dataset,
    status: facts.querySelector("b")?.textContent || "",
    hint: facts.querySelector("i")?.textContent || "",
    plays: (id) => ownRows.has(Number(id)),
    here,
    handedOn,
    lastTurn,
  };
}

/** @param {TableState} state @param {Player} player @param {HTMLElement} row */
function card(state, player, row) {
  const copy = (/** @type {string} */ selector) => all(row, selector).map((each) => each.cloneNode(true));
  const heading = element("h2", "", player.name);
  if (!player.prizes)
    return element("section", "card grown", ...copy(".beetle"), element("div", "", heading, ...copy("small")));
  if (row.closest("[data-finalists]")) {
    const honours = copy("small").map((each) => element("p", each.className, each.textContent));
    return honours.length ? element("section", "card", heading, ...honours) : null;
  }
  const lines = children(byId("tiers"))
    .filter((line) => player.prizes[line.dataset.tier])
    .map((line) => {
      const filled = line.cloneNode(true);
      filled.lastChild.textContent = `× ${player.prizes[line.dataset.tier]}`;
      return filled;
    });
  const none = element("p", "muted", message(state.finished ? "noneWon" : "noPrizes"));
  return element(
    "section",
    "card",
    heading,
    lines.length ? element("ul", "prizes", ...lines) : none,
    ...copy(".worth"),
  );
}

/** @param {TableState} state */
function drawSeal(state) {
  const known = device.host || device.seats.length || device.scores.length;
  /** @type {Record<string, unknown>} */
  const shown = { sealed: !state.secret, uncut: !state.cut, revealed: state.secret, exportable: state.secret && known };
  byId("seal").hidden = !state.seal || state.mode !== "app";
  for (const each of all(byId("seal"), "[data-while]")) each.hidden = !shown[each.dataset.while];
  for (const each of all(byId("seal"), "[data-shows]")) {
    const digits = (state[/** @type {"seal" | "cut" | "secret"} */ (each.dataset.shows)] || "").replace(
      /.{8}(?!$)/g,
      "$& ",
    );
    if (each.textContent !== digits) each.textContent = digits; // Or a selection would be lost.
    each.hidden = !digits;
  }
}

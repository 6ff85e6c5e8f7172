// A table is drawn once for all its phones. This picks out what is this phone's own.
import { morph, parse } from "../morph.js";
import { $, device, element, say } from "./device.js";

/** Draw all but the bowl. Returns what the dock and the keypad need to know. */
export function drawTable(state) {
  const drawing = parse(state.html);
  const all = (selector) => [...drawing.querySelectorAll(selector)];
  const part = (name) => drawing.querySelector(`[data-part=${name}]`);
  const mine = new Map();
  const here = [];
  let handedOn = false;
  for (const row of all("[data-seat]")) {
    const tickets = row.dataset.seat.split(" ");
    row.classList.toggle("due", parseInt(tickets[0]) === state.turn);
    for (const seat of device.seats) {
      if (tickets.includes(seat.ticket)) {
        here.push(seat);
        mine.set(parseInt(tickets[0]), row);
        row.classList.add("own");
      } else if (tickets.some((ticket) => parseInt(ticket) === seat.id)) handedOn = true;
    }
  }
  const watcher = device.seats.length && !mine.size && !handedOn;
  const meant = (who) => (who === "watcher" ? watcher : mine.has(Number(who)));
  for (const each of all("[data-for]")) if (!each.dataset.for.split(" ").some(meant)) each.remove();
  for (const row of all("[data-player]")) row.classList.toggle("own", meant(row.dataset.player));

  const facts = part("facts");
  const lastTurn = drawing.querySelector(".recent li")?.cloneNode(true);
  const playing = state.started && state.mode !== "paper";
  const cards = state.players.filter(({ id }) => playing && mine.has(id)).map((player) => card(state, player, mine.get(player.id)));
  morph($("mine"), element("div", "", ...cards.filter(Boolean)));
  morph($("news"), part("news"));
  morph($("rest"), part("rest"));
  drawSeal(state);
  return {
    ...facts.dataset,
    status: facts.querySelector("b")?.textContent || "",
    hint: facts.querySelector("i")?.textContent || "",
    plays: (id) => mine.has(Number(id)),
    here, handedOn, lastTurn,
  };
}

function card(state, player, row) {
  const copy = (selector) => [...row.querySelectorAll(selector)].map((each) => each.cloneNode(true));
  const heading = element("h2", "", player.name);
  if (!player.prizes) return element("section", "card grown", ...copy(".beetle"), element("div", "", heading, ...copy("small")));
  if (row.closest("[data-finalists]")) {
    const honours = copy("small").map((each) => element("p", each.className, each.textContent));
    return honours.length ? element("section", "card", heading, ...honours) : null;
  }
  const lines = [...$("tiers").children].filter((line) => player.prizes[line.dataset.tier]).map((line) => {
    const filled = line.cloneNode(true);
    filled.lastChild.textContent = `× ${player.prizes[line.dataset.tier]}`;
    return filled;
  });
  const none = element("p", "muted", say(state.finished ? "noneWon" : "noPrizes"));
  return element("section", "card", heading, lines.length ? element("ul", "prizes", ...lines) : none, ...copy(".worth"));
}

function drawSeal(state) {
  const known = device.host || device.seats.length || device.scores.length;
  const shown = { sealed: !state.secret, uncut: !state.cut, revealed: state.secret, exportable: state.secret && known };
  $("seal").hidden = !state.seal || state.mode !== "app";
  for (const each of $("seal").querySelectorAll("[data-while]")) each.hidden = !shown[each.dataset.while];
  for (const each of $("seal").querySelectorAll("[data-shows]")) {
    const digits = (state[each.dataset.shows] || "").replace(/.{8}(?!$)/g, "$& ");
    if (each.textContent !== digits) each.textContent = digits; // Or a selection would be lost.
    each.hidden = !digits;
  }
}

// The server never waits for the dice to stop rolling, so the page does. While they tumble, only
// the bowl shows the new state; then the page jumps to the latest, so it is never a throw behind.
import { clatter, fanfare } from "../clatter.js";
import { morph, parse } from "../morph.js";
import { $, element } from "./device.js";

const TUMBLE = 900; // As in art.css.
const MOMENT = 4500;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** A `show` for `follow`. It calls `settle(state, live)` once the dice of a state lie still. */
export function paced(settle) {
  let shown, waiting, rolling, momentTimer;

  function show(state, live) {
    if (rolling && live) {
      // Of the states that are passed over, only a new Zhuangyuan must not be missed.
      waiting = { state, moment: momentOf(state, waiting?.state || shown) || waiting?.moment };
      return;
    }
    clearTimeout(rolling);
    rolling = waiting = null;
    if (state.version !== shown?.version || state.table !== shown.table) {
      play(state, live, live && momentOf(state, shown));
    } else settle(state, false);
  }

  function play(state, live, moment) {
    // Real dice have fallen already.
    const thrown = live && state.mode === "app" && isThrow(state, shown);
    const tumbles = thrown && !still.matches && !document.hidden;
    shown = state;
    $("bowl").classList.toggle("fresh", tumbles);
    morph($("bowl"), part(state, "bowl"));
    if (thrown && !document.hidden) clatter(state.last.dice.length);
    if (moment) celebrate(moment);
    if (!tumbles) return settle(state, live);
    rolling = setTimeout(() => {
      const next = waiting;
      rolling = waiting = null;
      settle(state, true);
      if (next && next.state.version !== state.version) play(next.state, true, next.moment);
    }, TUMBLE);
  }

  function celebrate(moment) {
    const box = $("moment");
    box.firstChild.replaceWith(element("div", "card highlight after-roll", ...moment.childNodes));
    box.lastChild.replaceWith(box.lastChild.cloneNode(true)); // A new element plays afresh.
    box.className = "fresh";
    box.hidden = false;
    setTimeout(fanfare, still.matches ? 0 : TUMBLE);
    clearTimeout(momentTimer);
    momentTimer = setTimeout(() => (box.hidden = true), MOMENT);
  }

  return show;
}

const sameGame = (state, before) => before?.stage === state.stage && before.table === state.table;
const isThrow = (state, before) => sameGame(state, before) && state.throws > before.throws;
const part = (state, name) => parse(state.html).querySelector(`[data-part=${name}]`);

function momentOf(state, before) {
  const ended = sameGame(state, before) && state.finished && !before.finished;
  const moment = (ended || isThrow(state, before)) && part(state, "moment");
  return moment && "cheers" in moment.dataset ? moment : null;
}

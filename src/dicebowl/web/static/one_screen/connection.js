// How the page reaches the referee on a server. The browser edition replaces this module alone.
import { api, root } from "../api.js";
import { byId } from "../dom.js";
import { follow } from "../live.js";

let { party, table } = byId("start").dataset;
/** @type {Show<PageState>} */
let show;
/** @type {Feed} */
let feed;

/** @param {object} message @returns {Promise<any>} */
export async function send(message) {
  const answer = await api("POST", `/api/one-screen?party=${party}&table=${table}`, message);
  if (answer.state && answer.state.code !== party) {
    [party, table] = [answer.state.code, "1"];
    history.replaceState(null, "", `${root}/p/${party}/play`);
    listen(show);
  }
  return answer;
}

/** Hear of the game that is there, and of changes made elsewhere. @param {Show<PageState>} listener */
export function listen(listener) {
  show = listener;
  feed?.close();
  if (party) feed = follow(`/p/${party}/play/events?table=${table}`, show);
}

// Sending a throw, a skip or an undo exactly once, however the network behaves.
import { api, toast } from "../api.js";
import { code, message } from "./device.js";
import { refresh } from "./views.js";

const TRIES = 3;
const TIMEOUT = 5000;
const STREAM_DELAY = 300;

/** The newest view of the table. An answer may bring it before the stream does. @type {TableState} */
export let latest;
export let busy = false;
/** @type {TableState} */
let streamed;
let notify = () => {};

/** @param {() => void} listener */
export const onMoveChange = (listener) => (notify = listener);

/** Equal for two views that wait on the same throw, whatever else has changed. @param {TableState} view */
export const position = (view) =>
  [view.stage, view.table, view.mode, view.round, view.turn, view.throws, view.last?.seq].join();

/** @param {TableState} state */
export function noteStreamed(state) {
  streamed = state;
  if (state.table !== latest?.table || state.version >= latest.version) latest = state;
}

/**
 * Resolves to whether the table accepted it. A `PUT` is harmless to repeat, so it needs no version.
 * @param {string} method @param {string} route @param {object} [body]
 */
export async function move(method, route, body) {
  busy = true;
  notify();
  try {
    const view = await send(method, `/api/parties/${code}/tables/${latest.table}`, route, body);
    if (view.table === latest.table && view.version > latest.version) latest = view;
    setTimeout(() => streamed.version < view.version && refresh(), STREAM_DELAY);
    return true;
  } catch (error) {
    toast(error.status ? error.message : message("unsure"));
    refresh();
    return false;
  } finally {
    busy = false;
    notify();
  }
}

/**
 * @param {string} method @param {string} table @param {string} route @param {object} body @returns {Promise<TableState>}
 */
async function send(method, table, route, body) {
  const intended = position(latest);
  let { version } = latest;
  let unanswered = false;
  for (let tries = 1; ; tries++) {
    try {
      return await api(method, table + route, method === "PUT" ? body : { ...body, version }, TIMEOUT);
    } catch (error) {
      if (error.status === 409 && method === "POST") {
        const now = await api("GET", table, undefined, TIMEOUT);
        const moved = position(now) !== intended;
        if (moved && unanswered) return now; // The try whose answer was lost got through.
        if (moved || now.version === version || tries === TRIES) throw error;
        version = now.version;
      } else if (error.status || tries === TRIES) throw error;
      else {
        unanswered = true;
        await new Promise((resolve) => setTimeout(resolve, 500));
      }
    }
  }
}

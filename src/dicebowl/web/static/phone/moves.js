// Sending a throw, a skip or an undo exactly once, however the network behaves.
import { api, toast } from "../api.js";
import { code, message } from "./device.js";
import { refresh } from "./views.js";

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
  const path = table + route;
  try {
    return await api(method, path, method === "PUT" ? body : { ...body, version: latest.version }, {
      timeout: TIMEOUT,
    });
  } catch (error) {
    if (error.status !== 409 || method !== "POST") throw error;
    const now = await api("GET", table, undefined, { timeout: TIMEOUT });
    return position(now) === intended ? api(method, path, { ...body, version: now.version }) : now;
  }
}

// Sending a throw, a skip or an undo exactly once, however the network behaves.
import { api, toast } from "../api.js";
import { code, say } from "./device.js";
import { refresh } from "./views.js";

const TRIES = 3;
const PATIENCE = 5000;
const STREAM_DELAY = 300;

/** The newest view of the table. An answer may bring it before the stream does. */
export let latest;
export let busy = false;
let streamed, changed;

export const whenMovesChange = (act) => (changed = act);

/** Equal for two views that wait on the same throw, whoever has joined or been renamed between. */
export const position = (view) => [view.stage, view.table, view.mode, view.round, view.turn, view.throws, view.last?.seq].join();

export function heard(state) {
  streamed = state;
  if (state.table !== latest?.table || state.version >= latest.version) latest = state;
}

/** Resolves to whether the table took it. A `PUT` is harmless to repeat, so it needs no version. */
export async function move(method, route, body) {
  busy = true;
  changed();
  try {
    const view = await send(method, `/api/parties/${code}/tables/${latest.table}`, route, body);
    if (view.table === latest.table && view.version > latest.version) latest = view;
    setTimeout(() => streamed.version < view.version && refresh(), STREAM_DELAY);
    return true;
  } catch (error) {
    toast(error.status ? error.message : say("unsure"));
    refresh();
    return false;
  } finally {
    busy = false;
    changed();
  }
}

async function send(method, table, route, body) {
  const meant = position(latest);
  let { version } = latest;
  let unanswered = false;
  for (let tries = 1; ; tries++) {
    try {
      return await api(method, table + route, method === "PUT" ? body : { ...body, version }, PATIENCE);
    } catch (error) {
      if (error.status === 409 && method === "POST") {
        const now = await api("GET", table, undefined, PATIENCE);
        const moved = position(now) !== meant;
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

// Stands in for static/one_screen/connection.js: messages go to Python in a worker, and every change
// is saved before the page hears of it.
import { notice, words } from "./first_page.js";
import { ask, fault, started } from "./referee.js";
import { load, save } from "./storage.js";

const tabs = new BroadcastChannel("dicebowl");
/** The revision of the saved game that Python holds. @type {string | undefined} */
let revision;
let saving = true;
/** @type {(state: any, live: boolean) => void} */
let show = () => {};
/** @type {Promise<any>} */
let queue = Promise.resolve();

/** @template T @param {() => Promise<T>} job @returns {Promise<T>} */
function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

/** Play goes on in memory. @returns {undefined} */
function stopSaving() {
  if (saving) notice(words.unsaved).classList.add("error");
  saving = false;
}

/** Take up the saved game if it is not the one in hand, and say whether it was not. @param {boolean} live */
async function catchUp(live) {
  const saved = saving && (await load().catch(stopSaving));
  if (!saved || saved.revision === revision) return false;
  // The form for names is put away meanwhile, or a new game could be started over this one.
  const opening = !live && notice(words.opening);
  document.body.classList.toggle("opening", !live);
  try {
    const { answer, error } = await ask({ open: saved.database });
    revision = saved.revision;
    if (answer) show(answer, live);
    if (error) notice(error).classList.add("error");
    return true;
  } finally {
    if (opening) opening.remove();
    document.body.classList.remove("opening");
  }
}

/** @param {Uint8Array} database */
async function keep(database) {
  const next = { revision: `${Date.now()} ${Math.random()}`, database };
  if (saving && (await save(next, revision).catch(stopSaving)) === false) {
    await catchUp(true);
    throw fault(words.overtaken);
  }
  revision = next.revision;
  tabs.postMessage(null);
}

/** @param {object} message */
export function send(message) {
  return inTurn(async () => {
    const { answer, error, database } = await ask({ message });
    if (database) await keep(database);
    if (error) throw new Error(error);
    return answer;
  });
}

/** @param {typeof show} listener */
export function listen(listener) {
  show = listener;
  inTurn(() => catchUp(false));
  tabs.onmessage = () => inTurn(() => catchUp(true));
  document.addEventListener("visibilitychange", () => inTurn(() => catchUp(true)));
}

// Only now, so that the first visit downloads everything once. The single file has no manifest.
started.then(
  () => {
    if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("offline.js").catch(() => {});
  },
  () => {},
);

// The keypad's entries, kept on the phone and sent in order until the server has taken each once.
//
// An entry names its player and the table's count of throws. One that the server refuses stays,
// and holds up those behind it, until the scorekeeper has said what to do with it.
import { api, newKey, sleep, stored } from "../api.js";
import { code } from "./device.js";

const STORED = `outbox.${code}`;
const TIMEOUT = 2500;
const RETRY_PAUSE = 1000;

/** Oldest first. @type {Entry[]} */
export let entries = stored(STORED) || [];
/** The last entry that the server took, with the table's version after it. @type {Entry} */
export let delivered;
let sending = false;
let notify = () => {};

/** @param {() => void} listener */
export function openOutbox(listener) {
  notify = listener;
  addEventListener("storage", ({ key }) => {
    if (!key?.endsWith(STORED)) return;
    entries = stored(STORED) || [];
    notify();
    sendAll();
  });
  sendAll();
}

/** @param {Omit<Entry, "key" | "at">} entry @returns {Entry} */
export const stamped = (entry) => ({ ...entry, key: newKey(), at: Date.now() });

/** @param {Entry[]} next */
export function setEntries(next) {
  entries = next;
  stored(STORED, entries);
  notify();
  sendAll();
}

/** @param {Entry} entry @param {Partial<Entry>} change */
const amend = (entry, change) => entries.map((each) => (each.key === entry.key ? { ...each, ...change } : each));

async function sendAll() {
  if (sending) return;
  sending = true;
  while (entries.length && entries[0].problem === undefined) await send(entries[0]);
  sending = false;
}

/** @param {Entry} entry */
async function send(entry) {
  const { key, table, route, stage, guest, fell, version, before } = entry;
  if (!entry.tried) setEntries(amend(entry, { tried: true }));
  const body = route === "undo" ? { version } : { stage, guest, throws: before.throws, ...fell };
  const undo = () => (entries[0]?.key === key && entries[1]?.route === "undo" ? entries[1] : null);
  try {
    const view = await api("POST", `/api/parties/${code}/tables/${table}/${route}`, body, { key, timeout: TIMEOUT });
    // The answer to a retry may show later throws, which an undo of this entry must not take back.
    const moved = view.stage !== stage || view.throws !== entry.after.throws;
    delivered = { ...entry, version: moved ? 0 : view.version };
    setEntries((undo() ? amend(undo(), { version: delivered.version }) : entries).filter((each) => each.key !== key));
  } catch (error) {
    if (!error.status || error.status === 429 || error.status >= 500) await sleep(RETRY_PAUSE);
    else if (undo()) setEntries(entries.slice(2));
    else setEntries(amend(entry, { problem: error.message }));
  }
}

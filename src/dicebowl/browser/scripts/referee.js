// Python, in a worker, so that the page never waits for it.
import { language, notice, words } from "./first_page.js";

const EMBEDDED = "embedded:";

/** As for a server that cannot be reached: it is no refusal of the rules. @param {string} message */
export const fault = (message) => Object.assign(new Error(message), { status: 0 });

/**
 * The single file holds its parts as text: the worker's script as it is, and the rest in Base64.
 * @param {string} url @returns {Promise<Blob | string>}
 */
async function download(url) {
  if (url.startsWith(EMBEDDED)) return url.slice(EMBEDDED.length);
  try {
    const response = await fetch(url);
    if (response.ok) return await response.blob();
  } catch {}
  throw fault(words.unloaded);
}

/** @param {Worker} worker @param {object} request @param {string} failure @returns {Promise<any>} */
function exchange(worker, request, failure) {
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(fault(failure));
    worker.onmessage = ({ data }) => (data.failed ? reject(fault(failure)) : resolve(data));
    worker.postMessage(request);
  });
}

async function start() {
  // In the single file, the parts are the rest of the document.
  if (document.readyState === "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
  const parts = document.getElementById("parts");
  const [script, wasm, files, snapshot] = await Promise.all(JSON.parse(parts.textContent).map(download));
  parts.remove();
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  await exchange(worker, { start: { wasm, files, snapshot } }, words.unsupported);
  return worker;
}

export const started = start();
started.catch((error) => notice(error.message).classList.add("error"));

/**
 * One at a time: `{ open: DATABASE }` or `{ message }`, as `Session` in session.py takes them.
 * @param {object} request @returns {Promise<{ answer?: any, error?: string, database?: Uint8Array }>}
 */
export const ask = async (request) => exchange(await started, { ...request, language }, words.failed);

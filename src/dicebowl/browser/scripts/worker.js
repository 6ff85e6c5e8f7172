// Unpacks Python, and then passes the page's requests to its Session.
import "./for_pyodide.js";
import { XzReadableStream } from "xz-decompress";
import { startPython, unpack } from "./python.js";

/** @type {any} */
let python;

/** @param {Blob} blob @param {ResponseInit} [init] */
const expand = (blob, init) => new Response(new XzReadableStream(blob.stream()), init);

/** @param {Record<string, Blob>} parts */
async function wake({ wasm, files, snapshot }) {
  // These are all that Pyodide fetches. Its library is among the files, so its zip is empty.
  const code = expand(wasm, { headers: { "Content-Type": "application/wasm" } });
  self.fetch = async (url) => (String(url).endsWith(".wasm") ? code : new Response(""));
  const { pyodide } = await startPython({
    indexURL: "https://pyodide.invalid/",
    files: expand(files).arrayBuffer().then(unpack),
    snapshot: expand(snapshot)
      .arrayBuffer()
      .then((buffer) => new Uint8Array(buffer)),
  });
  python = pyodide.pyimport("dicebowl.browser.worker");
  python.wake();
  return {};
}

/** @param {{ language: string, open?: Uint8Array, message?: object }} request */
function answer({ language, open, message }) {
  const reply = JSON.parse(
    message ? python.session.ask(language, JSON.stringify(message)) : python.open_saved(language, open),
  );
  if (!reply.changed) return reply;
  const bytes = python.session.database();
  reply.database = bytes.toJs();
  bytes.destroy();
  return reply;
}

self.onmessage = async ({ data }) => {
  const start = performance.now();
  try {
    self.postMessage(data.start ? await wake(data.start) : answer(data));
    performance.measure("answer", { start });
  } catch (error) {
    console.error(error);
    self.postMessage({ failed: true });
  }
};

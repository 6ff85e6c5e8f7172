// Unpacks Python, and then passes the page's requests to its Session.
import "./classic_worker.js";
import { XzReadableStream } from "xz-decompress";
import { startPython, unpack } from "./python.js";

/** @type {any} */
let python;

/** @param {string} text */
function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** @param {Blob | string} part */
function expand(part) {
  const packed = new Response(typeof part === "string" ? fromBase64(part) : part);
  return new Response(new XzReadableStream(packed.body)).arrayBuffer();
}

/** @param {Record<string, Blob | string>} parts */
async function wake({ wasm, files, snapshot }) {
  const code = expand(wasm).then(WebAssembly.compile);
  // Pyodide fetches only its code, which is here already, and its library, which is among the files.
  self.fetch = async () => new Response("");
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: await code,
    instance: await WebAssembly.instantiate(await code, imports),
  });
  const starting = startPython({
    indexURL: "https://pyodide.invalid/",
    files: expand(files).then(unpack),
    snapshot: expand(snapshot).then((buffer) => new Uint8Array(buffer)),
  });
  // Pyodide would wait for ever for code that this browser cannot compile.
  const [{ pyodide }] = await Promise.all([starting, code]);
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
    self.postMessage({ failed: String(error) });
  }
};

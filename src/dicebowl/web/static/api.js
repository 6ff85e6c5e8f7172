// Calling the server. Paths start at its root, such as "/api/parties".
import { byId } from "./dom.js";
import { request } from "./transport.js";

export const root = document.body.dataset.root;
const TIMEOUT = 60_000;
const COMMAND_TIMEOUT = 5000;
const TRIES = 3;
const RETRY_PAUSE = 500;

/** The last command, if no answer came. Repeating it by hand is one more try of the same. */
let unanswered = { command: "", key: "" };

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * The answer as JSON. A refusal throws an ApiError with the server's message.
 *
 * A command carries a key under which the server applies it once, so it is safe to try again.
 * If the server has a question first, the user is asked. A no throws status 428, with no message.
 * @param {string} method @param {string} path @param {object} [body]
 * @param {{ timeout?: number, key?: string }} [options] @returns {Promise<any>}
 */
export async function api(method, path, body, { timeout, key } = {}) {
  const { status, answer } =
    method === "GET" || body instanceof Blob || !path.startsWith("/api/")
      ? await request(method, path, body, {}, timeout ?? TIMEOUT).catch(noAnswer)
      : await sendCommand(method, path, body, timeout ?? COMMAND_TIMEOUT, key);
  if (status >= 400) throw Object.assign(new Error(status === 428 ? "" : answer.detail), { status });
  return answer;
}

/** @returns {never} */
function noAnswer() {
  throw Object.assign(new Error(document.body.dataset.offline), { status: 0 });
}

/** @param {string} method @param {string} path @param {object} body @param {number} timeout @param {string} given */
async function sendCommand(method, path, body, timeout, given) {
  const command = JSON.stringify([method, path, body]);
  const key = given ?? (unanswered.command === command ? unanswered.key : newKey());
  unanswered = { command: "", key: "" };

  /** @param {Record<string, string>} headers */
  async function send(headers) {
    for (let tries = 0; tries < TRIES; tries++) {
      if (tries) await sleep(RETRY_PAUSE);
      try {
        return await request(method, path, body, { "Idempotency-Key": key, ...headers }, timeout * 2 ** tries);
      } catch {
        dispatchEvent(new Event("unanswered"));
      }
    }
    unanswered = { command, key };
    return noAnswer();
  }

  const first = await send({ "X-Dicebowl-Ask": "1" });
  return first.status === 428 && confirm(first.answer.question) ? send({}) : first;
}

let toastTimer = 0;

/** Show a message for a while. It goes inside an open dialog, which would cover it. @param {string} message */
export function toast(message) {
  const box = byId("toast");
  (document.querySelector("dialog[open]") || document.body).append(box);
  box.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    box.textContent = "";
    document.body.append(box);
  }, 6000);
}

/** Read or write a setting. A private window may keep none. @param {string} key @param {unknown} [value] */
export function stored(key, value) {
  try {
    if (value === undefined) return JSON.parse(localStorage.getItem(`dicebowl.${key}`));
    localStorage.setItem(`dicebowl.${key}`, JSON.stringify(value));
  } catch {}
  return null;
}

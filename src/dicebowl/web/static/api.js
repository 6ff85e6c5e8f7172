// Talking to the server. Paths start at its root, such as "/api/parties".
import { byId } from "./dom.js";

export const root = document.body.dataset.root;
const TIMEOUT = 60_000;

/**
 * The answer as JSON. A refusal throws an ApiError with the server's message.
 * @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>}
 */
export async function api(method, path, body, timeout = TIMEOUT) {
  const json = body !== undefined && !(body instanceof Blob);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeout);
  const url = new URL(root + path, location.href);
  url.searchParams.set("lang", document.documentElement.lang);
  let response, answer;
  try {
    response = await fetch(url, {
      method,
      signal: stop.signal,
      // Another site cannot send this header, so the server trusts cookies only beside it.
      headers: { "X-Dicebowl": "1", ...(json && { "Content-Type": "application/json" }) },
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw Object.assign(new Error(document.body.dataset.offline), { status: 0 });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw Object.assign(new Error(answer.detail), { status: response.status });
  return answer;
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

// Talking to the server. Paths start at its root, such as "/api/parties".

export const root = document.body.dataset.root;
const PATIENCE = 60_000;

/** The answer as JSON. A refusal throws an Error with the server's words and its `status`. */
export async function api(method, path, body, patience = PATIENCE) {
  const json = body !== undefined && !(body instanceof Blob);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  const url = new URL(root + path, location.href);
  url.searchParams.set("lang", document.documentElement.lang);
  let response, answer;
  try {
    response = await fetch(url, {
      method,
      signal: stop.signal,
      // Another site cannot send this header, so the server trusts cookies only beside it.
      headers: { "X-Dicebowl": "1", ...(json && { "Content-Type": "application/json" }) },
      body: json ? JSON.stringify(body) : body,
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

let toastTimer;

/** Show a message for a while. An open dialog covers the toast, so it takes it in. */
export function toast(message) {
  const box = document.getElementById("toast");
  (document.querySelector("dialog[open]") || document.body).append(box);
  box.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    box.textContent = "";
    document.body.append(box);
  }, 6000);
}

/** Storage for conveniences only: a private window may have none. */
export function stored(key, value) {
  try {
    if (value === undefined) return JSON.parse(localStorage.getItem(`dicebowl.${key}`));
    localStorage.setItem(`dicebowl.${key}`, JSON.stringify(value));
  } catch {}
  return null;
}

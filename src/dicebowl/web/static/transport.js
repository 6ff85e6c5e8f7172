// One request to the server. With live.js, this is all that knows how the server is reached.

/**
 * Resolves to the status and the JSON of any answer, and rejects if none comes within `timeout` ms.
 * @param {string} method @param {string} path @param {object} body
 * @param {Record<string, string>} headers @param {number} timeout @returns {Promise<{ status: number, answer: any }>}
 */
export async function request(method, path, body, headers, timeout) {
  const json = body !== undefined && !(body instanceof Blob);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeout);
  const url = new URL(document.body.dataset.root + path, location.href);
  url.searchParams.set("lang", document.documentElement.lang);
  try {
    const response = await fetch(url, {
      method,
      signal: stop.signal,
      // Another site cannot send this header, so the server trusts cookies only beside it.
      headers: { "X-Dicebowl": "1", ...headers, ...(json && { "Content-Type": "application/json" }) },
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    return { status: response.status, answer: response.status === 204 ? null : await response.json() };
  } finally {
    clearTimeout(timer);
  }
}

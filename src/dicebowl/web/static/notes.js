// Values for a party's final, kept in the host's browser until the final is started.

/** @param {string} code */
const key = (code) => `dicebowl-final-${code}`;

/** @param {string} code @returns {Record<string, unknown>} */
export function notes(code) {
  try {
    return JSON.parse(localStorage.getItem(key(code))) ?? {};
  } catch {
    return {};
  }
}

/** @param {string} code @param {string} name @param {unknown} value */
export function note(code, name, value) {
  try {
    localStorage.setItem(key(code), JSON.stringify({ ...notes(code), [name]: value }));
  } catch {
    // With no storage, the host types it again.
  }
}

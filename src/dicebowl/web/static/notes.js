// What the host's browser keeps for a party's final, which the party has no place for until then.

const key = (code) => `dicebowl-final-${code}`;

export function notes(code) {
  try {
    return JSON.parse(localStorage.getItem(key(code))) ?? {};
  } catch {
    return {};
  }
}

export function note(code, name, value) {
  try {
    localStorage.setItem(key(code), JSON.stringify({ ...notes(code), [name]: value }));
  } catch {
    // A browser that keeps nothing only leaves the host to type it again.
  }
}

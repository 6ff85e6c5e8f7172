// Notices, uploads and submitting, for the set-up pages.

/** Fill a notice, or hide it if empty. @param {HTMLElement} notice @param {...(Node | string)} words */
export function setNotice(notice, ...words) {
  notice.textContent = "";
  notice.append(...words);
  notice.hidden = !words.length;
}

/** Each call of the result starts a request, and returns a test of whether it is still the latest. */
export function requestCounter() {
  let latest = 0;
  return () => {
    const mine = ++latest;
    return () => mine === latest;
  };
}

/** A copy of the chosen file, cut just past the field's size limit. @param {HTMLInputElement} field */
export async function takeFile(field) {
  const [file] = field.files;
  const part = file.slice(0, Number(field.dataset.limit) + 1);
  try {
    return { name: file.name, content: new Blob([await new Response(part).arrayBuffer()]) };
  } finally {
    field.value = "";
  }
}

/**
 * Send a form once, however often it is pressed. `send` gives the address to go on to, if any.
 * @param {HTMLFormElement} form @param {() => Promise<string | void>} send @param {(error: ApiError) => void} fail
 */
export function onSubmit(form, send, fail) {
  let sending = false;
  addEventListener("pageshow", () => (sending = false));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const next = await send().catch(fail);
    if (next) location.assign(next);
    else sending = false;
  });
}

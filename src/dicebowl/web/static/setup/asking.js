// What these pages share.

export const byId = (id) => document.getElementById(id);

/** Put words in a notice, or hide it if there are none. */
export function say(notice, ...words) {
  notice.textContent = "";
  notice.append(...words);
  notice.hidden = !words.length;
}

/** Each call starts a turn, and gives a test of whether that turn is still the latest. */
export function turns() {
  let latest = 0;
  return () => {
    const mine = ++latest;
    return () => mine === latest;
  };
}

/** A copy of the chosen file, cut just past the field's limit. The same file can be chosen again. */
export async function takeFile(field) {
  const [file] = field.files;
  const part = file.slice(0, Number(field.dataset.limit) + 1);
  try {
    return { name: file.name, content: new Blob([await new Response(part).arrayBuffer()]) };
  } finally {
    field.value = "";
  }
}

/** Send a form once, however often it is pressed. `send` gives the address to go on to, if any. */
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

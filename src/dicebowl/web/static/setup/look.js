// Uploading a logo or a backdrop.

import { api } from "../api.js";
import { setNotice, takeFile } from "./asking.js";

document.addEventListener("change", async ({ target }) => {
  if (!target.files?.[0]) return;
  const card = target.closest(".card");
  const { path, limit, tooLarge } = target.dataset;
  card.setAttribute("aria-busy", "true");
  try {
    const { content } = await takeFile(target);
    if (content.size > Number(limit)) throw new Error(tooLarge);
    await api("PUT", path, content);
    location.reload();
  } catch (error) {
    card.removeAttribute("aria-busy");
    setNotice(card.querySelector(".notice"), error.message);
  }
});

document.addEventListener("done", () => location.reload());

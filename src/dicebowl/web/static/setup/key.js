// The host key, typed or pasted with the rest of its link.

import { api, root } from "../api.js";
import { byId } from "../dom.js";
import { onSubmit, setNotice } from "./asking.js";

const form = byId("key");

async function signIn() {
  const typed = /** @type {HTMLInputElement} */ (form.elements.namedItem("key")).value.trim();
  const key = new URLSearchParams(typed.split("#")[1]).get("key") || typed;
  if ((await api("POST", "/api/session", { key })).host) return `${root}/host`;
  setNotice(byId("problem"), form.dataset.wrong);
}

onSubmit(form, signIn, (error) => {
  setNotice(byId("problem"), error.status === 401 ? form.dataset.wrong : error.message);
});

// The host key, typed or pasted with the rest of its link.
import { api, root } from "../api.js";
import { byId, onSubmit, say } from "./asking.js";

const form = byId("key");

async function open() {
  const typed = form.elements.key.value.trim();
  const key = new URLSearchParams(typed.split("#")[1]).get("key") || typed;
  if ((await api("POST", "/api/session", { key })).host) return `${root}/host`;
  say(byId("problem"), form.dataset.wrong);
}

onSubmit(form, open, (error) => {
  say(byId("problem"), error.status === 401 ? form.dataset.wrong : error.message);
});

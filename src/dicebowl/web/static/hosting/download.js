// Downloads that take a while: show how far they have got, and why they failed.

import { api, toast } from "../api.js";
import { byId, element } from "../dom.js";

const POLL = 400;
const box = byId("preparing");
const bar = box.querySelector("progress");
let busy = false;

async function showProgress() {
  if (!busy) return;
  box.hidden = false;
  const { percent } = await api("GET", box.dataset.path).catch(() => ({ percent: 0 }));
  if (percent) bar.value = percent;
  setTimeout(showProgress, POLL);
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) return toast((await response.json()).detail);
  const link = /** @type {HTMLAnchorElement} */ (element("a", ""));
  link.href = URL.createObjectURL(await response.blob());
  link.download = response.headers.get("Content-Disposition").split('"')[1];
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[download]");
  if (!link) return;
  event.preventDefault();
  if (busy) return;
  busy = true;
  bar.removeAttribute("value");
  setTimeout(showProgress, POLL);
  await download(link.getAttribute("href")).catch(() => toast(document.body.dataset.offline));
  busy = false;
  box.hidden = true;
});

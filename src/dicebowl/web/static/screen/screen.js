// The big screen. It only watches, unless the host's own screen throws in a final.
import { api, toast } from "../api.js";
import { byId } from "../dom.js";
import { isRolling, show } from "./display.js";
import { watch } from "./paging.js";
import "./room.js";

const scene = byId("scene");
const { party, table } = byId("paging").dataset;
const throwButton = byId("throw");
const throwAt = () => scene.querySelector(".scene")?.dataset.throwAt;
let sending = false;

async function throwDice() {
  if (sending || isRolling() || !throwAt()) return;
  sending = true;
  await api("POST", `/api/parties/${party}/tables/1/throws`, { version: Number(throwAt()) }).catch((error) =>
    toast(error.message),
  );
  sending = false;
}

if (throwButton) {
  scene.addEventListener("settled", () => (throwButton.hidden = !throwAt()));
  document.addEventListener("click", ({ target }) => target.closest("#throw, #roll") && throwDice());
  document.addEventListener("keydown", (event) => {
    if (event.key !== " " || !throwAt()) return;
    event.preventDefault(); // Or it would also press the button that was last clicked.
    if (!event.repeat) throwDice();
  });
}

// Browsers keep a page silent until it has been touched.
for (const type of ["click", "keydown"]) addEventListener(type, () => (byId("silent").hidden = true));

watch(scene, `/p/${party}/screen/events?table=${table}`, show);

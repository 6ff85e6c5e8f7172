// Sending acts in the order that they were made, and showing what comes of them.
import { toast } from "../api.js";
import { byId } from "../dom.js";
import { morph, parse } from "../morph.js";
import { isRolling, show, stopToss, toss } from "../screen/display.js";
import { listen, send } from "./connection.js";

const PAGE_TURN = 2000;
const [scene, dock] = [byId("scene"), byId("dock")];
/** The latest state, which may not be on show yet. */
export const latest = { code: "", version: 0, tableVersion: 0, names: "" };
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let [pending, failures] = [0, 0];

export const isPlaying = () => document.body.classList.contains("playing");

/** @type {Show<PageState>} */
function receive(state, live) {
  const { code, version, names } = parse(state.html).querySelector("[data-part=dock]").dataset;
  const same = code === latest.code;
  if (same && (state.version < latest.version || (state.version === latest.version && isRolling()))) return;
  Object.assign(latest, { code, version: state.version, tableVersion: Number(version), names });
  if (!same) dock.dispatchEvent(new Event("newgame"));
  if (isPlaying()) show(state, live && same);
}

/**
 * Each act waits for the one before. If that is refused, those made behind it are dropped,
 * since they were meant for other players.
 * @param {object} message @param {(error: ApiError) => void} [refused] @returns {Promise<boolean>}
 */
export function act(message, refused = (error) => toast(error.message)) {
  const failuresBefore = failures;
  pending++;
  const done = queue.then(async () => {
    try {
      if (failures > failuresBefore) return false;
      const sent = { ...message, version: latest.tableVersion };
      let answer = await send(sent);
      if (answer.question) answer = confirm(answer.question) && (await send({ ...sent, sure: true }));
      if (!answer) throw new Error("");
      receive(answer.state, true);
      return true;
    } catch (error) {
      failures++;
      stopToss();
      refused(error);
      return false;
    } finally {
      pending--;
    }
  });
  queue = done;
  return done;
}

/** The answer to a message that changes nothing, or null if it is refused. @param {object} message */
export const ask = (message) =>
  queue
    .then(() => send(message))
    .catch((error) => {
      toast(error.message);
      return /** @type {any} */ (null);
    });

export async function throwDice() {
  const button = byId("throw");
  if (!button || pending || isRolling()) return;
  button.setAttribute("aria-disabled", "true");
  toss(byId("tumbling"));
  if (!(await act({ do: "throw" }))) button.removeAttribute("aria-disabled");
}

scene.addEventListener("settled", ({ detail: parts }) => morph(dock, parts.dock));

// The referee's clock turns the pages of long results, but only when it is asked.
setInterval(() => {
  if (scene.querySelector(".pager") && isPlaying() && !pending && !document.hidden) act({ do: "look" }, () => {});
}, PAGE_TURN);

export const connect = () => listen(receive);

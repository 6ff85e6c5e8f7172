// Keeping a page up to date: by server-sent events where they work, and by polling where not.
import { api, root, stored } from "./api.js";

const LAG = 4000; // How far a stream may trail a poll. Behind a proxy that buffers, it never arrives.
const SILENCE = 40_000; // The server pings more often than this.
const POLL = 1000;
const MAX_PAUSE = 10_000;
const RETRY_STREAM = 30_000;
const MAX_STREAMS = 3; // A browser has six connections to a server, for all its tabs.
const LEASE = 6000;
const HIDDEN_LEASE = 90_000; // A hidden tab's timers may run only once a minute.
const tab = String(Math.random());

/** Take, renew or give up one of this browser's streams. Tabs that get none poll. */
function lease(wanted) {
  const others = Object.entries(stored("streams") || {})
    .filter(([id, until]) => id !== tab && until > Date.now());
  const [most, length] = document.hidden ? [1, HIDDEN_LEASE] : [MAX_STREAMS, LEASE];
  const granted = wanted && others.length < most;
  stored("streams", Object.fromEntries(granted ? [...others, [tab, Date.now() + length]] : others));
  return granted;
}

/**
 * Call `show(state, live)` with each state from `path`, never an older one after a newer.
 * `live` is false for the first, and after a gap. Returns `{refresh, close}`.
 * A hidden tab stops listening; with `background` it goes on, if no other tab is listening.
 */
export function follow(path, show, { background = false } = {}) {
  const url = `${path}${path.includes("?") ? "&" : "?"}lang=${document.documentElement.lang}`;
  const offline = document.getElementById("offline");
  let source, deadline, heard, timer, polling, closed, parked;
  let streamAfter = 0;
  let pollAfter = 0;
  let failures = 0;
  let version = -1;
  let live = false;

  function receive(state) {
    failures = 0;
    offline.hidden = true;
    if (closed || state.version < version) return;
    version = state.version;
    show(state, live);
    live = true;
  }

  function hangUp(wait) {
    source?.close();
    source = null;
    streamAfter = Date.now() + wait;
    lease(false);
  }

  function listen() {
    source = new EventSource(root + url);
    heard = false;
    deadline = Date.now() + SILENCE;
    const alive = () => {
      heard = true;
      deadline = Date.now() + SILENCE;
    };
    source.addEventListener("ping", alive);
    source.onmessage = (event) => {
      alive();
      receive(JSON.parse(event.data));
    };
    // Waiting a random while spreads out a whole hall's return after a restart.
    source.onerror = () => hangUp(1000 + Math.random() * 4000);
  }

  async function refresh() {
    if (polling || closed) return;
    polling = true;
    const asked = Date.now();
    try {
      const state = await api("GET", `${url}&once=1`, undefined, 10_000);
      // Only an answered poll counts against a stream, or a busy server would lose them all.
      if (!heard || state.version > version) deadline = Math.min(deadline, Date.now() + LAG);
      receive(state);
    } catch (error) {
      // The party is gone, or this device has lost its key: the server's page says which.
      if ([401, 403, 404].includes(error.status)) location.reload();
      live = false;
      offline.hidden = ++failures < 2;
    } finally {
      polling = false;
      // The slower the server answers, the less it is asked.
      pollAfter = Date.now() + Math.min(2 * (Date.now() - asked), MAX_PAUSE);
    }
  }

  function tick() {
    clearTimeout(timer);
    if (closed) return;
    if (document.hidden && (parked || !background || !lease(true))) return hangUp(0);
    if (source && Date.now() > deadline) {
      if (heard) live = false;
      hangUp(heard ? 0 : RETRY_STREAM);
    }
    if (source && !lease(true)) hangUp(LEASE);
    if (!source && !failures && Date.now() >= streamAfter && lease(true)) listen();
    else if ((!source || !heard) && Date.now() >= pollAfter) refresh();
    timer = setTimeout(tick, POLL * (1 + Math.min(failures, 3) * Math.random()));
  }

  // A phone that slept, or changed network, may hold a dead line without knowing it.
  function restart() {
    live = false;
    pollAfter = 0;
    hangUp(0);
    tick();
  }

  // A page that is closing is told so first, and only then that it is hidden.
  function park() {
    parked = true;
    hangUp(0);
  }

  function wake() {
    if (!parked) return;
    parked = false;
    restart();
  }

  const hooks = [
    [document, "visibilitychange", restart], [window, "online", restart],
    [window, "pagehide", park], [window, "pageshow", wake],
    [document, "freeze", park], [document, "resume", wake],
  ];
  for (const [target, type, hook] of hooks) target.addEventListener(type, hook);
  tick();
  return {
    refresh,
    close() {
      closed = true;
      hangUp(0);
      for (const [target, type, hook] of hooks) target.removeEventListener(type, hook);
    },
  };
}

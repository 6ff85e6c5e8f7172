// Keeping a page up to date: by server-sent events where they work, and by polling where not.
import { api, root, stored } from "./api.js";

const FIRST_EVENT = 4000; // A proxy that buffers never delivers it.
const SILENCE = 40_000; // The server pings more often than this.
const POLL = 1000;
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
  let source, deadline, heard, timer, polling, closed;
  let streamAfter = 0;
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
    deadline = Date.now() + FIRST_EVENT;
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
    try {
      const state = await api("GET", `${url}&once=1`, undefined, 10_000);
      // A stream that has missed this state has little time left to show that it is alive.
      if (state.version > version) deadline = Math.min(deadline, Date.now() + FIRST_EVENT);
      receive(state);
    } catch (error) {
      // The party is gone, or this device has lost its key: the server's page says which.
      if ([401, 403, 404].includes(error.status)) location.reload();
      live = false;
      offline.hidden = ++failures < 2;
    } finally {
      polling = false;
    }
  }

  function tick() {
    clearTimeout(timer);
    if (closed) return;
    if (document.hidden && !(background && lease(true))) return hangUp(0);
    if (source && Date.now() > deadline) {
      if (heard) live = false;
      hangUp(heard ? 0 : RETRY_STREAM);
    }
    if (source && !lease(true)) hangUp(LEASE);
    if (!source && !failures && Date.now() >= streamAfter && lease(true)) listen();
    else if (!source || !heard) refresh();
    timer = setTimeout(tick, POLL * (1 + Math.min(failures, 3) * Math.random()));
  }

  // A phone that slept, or changed network, may hold a dead line without knowing it.
  function restart() {
    live = false;
    hangUp(0);
    tick();
  }

  const leave = () => hangUp(0);
  const hooks = [
    [document, "visibilitychange", restart], [window, "online", restart],
    [document, "freeze", leave], [window, "pagehide", leave],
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

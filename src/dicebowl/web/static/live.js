// Keeping a page up to date: by server-sent events where they work, and by polling where not.

import { api, root, stored } from "./api.js";
import { byId } from "./dom.js";

const MAX_LAG = 4000; // How far a stream may fall behind a poll. A proxy that buffers never delivers it.
const MAX_SILENCE = 40_000; // The server pings more often than this.
const POLL = 1000;
const MAX_PAUSE = 10_000;
const RETRY_STREAM = 30_000;
const MAX_STREAMS = 3; // A browser has six connections to a server, for all its tabs.
const LEASE = 6000;
const HIDDEN_LEASE = 90_000; // A hidden tab's timers may run only once a minute.
const tab = String(Math.random());

/** Take, renew or give up one of this browser's streams. Tabs that get none poll. @param {boolean} wanted */
function lease(wanted) {
  const others = Object.entries(stored("streams") || {}).filter(([id, until]) => id !== tab && until > Date.now());
  const [most, length] = document.hidden ? [1, HIDDEN_LEASE] : [MAX_STREAMS, LEASE];
  const granted = wanted && others.length < most;
  stored("streams", Object.fromEntries(granted ? [...others, [tab, Date.now() + length]] : others));
  return granted;
}

/**
 * Call `show(state, live)` with each state from `path`, never an older one after a newer.
 * A hidden tab stops listening; with `background` it goes on, if no other tab is listening.
 * @template {PageState} State @param {string} path @param {Show<State>} show @returns {Feed}
 */
export function follow(path, show, { background = false } = {}) {
  const url = `${path}${path.includes("?") ? "&" : "?"}lang=${document.documentElement.lang}`;
  const offline = byId("offline");
  /** @type {EventSource} */
  let source;
  let [live, streaming, polling, closed, suspended] = [false, false, false, false, false];
  let [deadline, streamAfter, pollAfter, failures, timer] = [0, 0, 0, 0, 0];
  let version = -1;

  /** @param {State} state */
  function receive(state) {
    failures = 0;
    offline.hidden = true;
    if (closed || state.version < version) return;
    version = state.version;
    show(state, live);
    live = true;
  }

  /** Close the stream, and open no other for `wait` ms. @param {number} wait */
  function disconnect(wait) {
    source?.close();
    source = null;
    streamAfter = Date.now() + wait;
    lease(false);
  }

  function listen() {
    source = new EventSource(root + url);
    streaming = false;
    deadline = Date.now() + MAX_SILENCE;
    const alive = () => {
      streaming = true;
      deadline = Date.now() + MAX_SILENCE;
    };
    source.addEventListener("ping", alive);
    source.onmessage = (event) => {
      alive();
      receive(JSON.parse(event.data));
    };
    // A random delay keeps a whole hall from reconnecting at once after a restart.
    source.onerror = () => disconnect(1000 + Math.random() * 4000);
  }

  async function refresh() {
    if (polling || closed) return;
    polling = true;
    const asked = Date.now();
    try {
      const state = await api("GET", `${url}&once=1`, undefined, 10_000);
      // Only an answered poll counts against a stream, or a busy server would lose them all.
      if (!streaming || state.version > version) deadline = Math.min(deadline, Date.now() + MAX_LAG);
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
    if (document.hidden && (suspended || !background || !lease(true))) return disconnect(0);
    if (source && Date.now() > deadline) {
      if (streaming) live = false;
      disconnect(streaming ? 0 : RETRY_STREAM);
    }
    if (source && !lease(true)) disconnect(LEASE);
    if (!source && !failures && Date.now() >= streamAfter && lease(true)) listen();
    else if ((!source || !streaming) && Date.now() >= pollAfter) refresh();
    timer = setTimeout(tick, POLL * (1 + Math.min(failures, 3) * Math.random()));
  }

  // A phone that slept, or changed network, may hold a dead connection without knowing it.
  function restart() {
    live = false;
    pollAfter = 0;
    disconnect(0);
    tick();
  }

  // "pagehide" comes before "visibilitychange", which must not then reconnect.
  function suspend() {
    suspended = true;
    disconnect(0);
  }

  function resume() {
    if (!suspended) return;
    suspended = false;
    restart();
  }

  /** @type {[EventTarget, string, () => void][]} */
  const hooks = [
    [document, "visibilitychange", restart],
    [window, "online", restart],
    [window, "pagehide", suspend],
    [window, "pageshow", resume],
    [document, "freeze", suspend],
    [document, "resume", resume],
  ];
  for (const [target, type, hook] of hooks) target.addEventListener(type, hook);
  tick();
  return {
    refresh,
    close() {
      closed = true;
      disconnect(0);
      for (const [target, type, hook] of hooks) target.removeEventListener(type, hook);
    },
  };
}

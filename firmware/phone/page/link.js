// The state, as the device last gave it, and sending it changes.
const POLL_MS = 200, REPLY_MS = 2500, TRIES = 3;
let state = {}, stateAt = 0, heardAt = performance.now();
let lastSent = null;
let ownRevision = null;  // What this phone's own last change led to.

const pause = ms => new Promise(done => setTimeout(done, ms));

// Gives null if the reply is lost, late or cut short. `read` takes the body from a response.
async function fetched(route, {body, ms = REPLY_MS, read = response => response.json()} = {}) {
  const abort = new AbortController(), timer = setTimeout(() => abort.abort(), ms);
  const post = body && {method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(body)};
  try {
    const response = await fetch("/api/" + route, {...post, signal: abort.signal});
    const content = response.status === 204 ? {} : await (response.ok ? read(response) : response.json());
    heardAt = performance.now();
    return {status: response.status, content};
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// Replies can overtake each other. An older revision counts only if it was asked for later, as after a restore.
function take(next, askedAt) {
  if (!("revision" in next) || (next.revision < state.revision && askedAt < stateAt)) return;
  const before = state;
  state = next;
  stateAt = performance.now();
  show(before);
}

async function refresh() {
  const askedAt = performance.now(), reply = await fetched("state" + (state.stamp ? "?seen=" + state.stamp : ""));
  if (reply) take(reply.content, askedAt);
}

// One at a time, so that none overtakes another. Every try has the same id, so it counts once.
async function change(route, values = {}) {
  if (sending) return null;
  const body = {...values, id: crypto.getRandomValues(new Uint32Array(1))[0].toString(36) + (Date.now() % 1e6).toString(36)};
  const seen = state.revision;
  sending = lastSent = route;
  settle();
  let reply = null, askedAt;
  for (let tries = 0; tries < TRIES && (!reply || reply.status === 503); tries++) {
    if (tries) await pause(300);
    askedAt = performance.now();
    reply = await fetched(route, {body});
  }
  const made = reply?.status === 200;
  if (made) {
    ownRevision = reply.content.revision === seen + 1 ? seen + 1 : null;
    take(reply.content, askedAt);
  } else if (reply) {
    say(reply.content.error);
    await refresh();
  } else {
    tell("The device did not answer. Look at the score sheet before you try again.");
  }
  sending = null;
  calm();
  return made ? reply.content : null;
}

// The device serves one download at a time, and says so with 503.
async function download(route, options) {
  for (let failures = 0; failures < TRIES; await pause(500)) {
    const reply = await fetched(route, {ms: 30000, ...options});
    if (reply?.status === 200) return reply.content;
    if (reply?.status !== 503) failures++;
  }
  return null;
}

async function offerTime() {
  const now = new Date(), askedAt = performance.now();
  const reply = await fetched("time", {body: {seconds: Math.round(now / 1000) - 60 * now.getTimezoneOffset()}});
  if (reply) take(reply.content, askedAt);
  return reply?.status;
}

async function poll() {
  for (let offered; ; await pause(document.hidden ? 5 * POLL_MS : POLL_MS)) {
    // On each load, for daylight saving, and after each power cut. A clock that was refused is not offered again.
    if (!offered || (offered !== 400 && !state.has_time)) offered = await offerTime();
    await refresh();
    const lost = performance.now() - heardAt > 2000;
    $("lost").hidden = !lost;
    document.body.classList.toggle("lost", lost);
  }
}

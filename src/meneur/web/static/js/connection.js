// Follows the game over a WebSocket, and by polling whenever that says nothing.
// Phones sleep, Wi-Fi drops and some browsers leave a socket pending for ever, so it never trusts one to be alive.

import { setServerTime } from "./clock.js";
import { parse, replacePart } from "./parts.js";

const GONE = 4403;
const REFUSALS = [403, 404, 409, 422];
const PING_EVERY = 5000;
const POLL_EVERY = 1000;
const PATIENCE = 4000;
const POLL_PATIENCE = 8000;
const LONGEST_RETRY = 10000;

let socket;
let silence;
let retry;
let failures = 0;
let polling; // an AbortController, until the socket speaks
let leaving = false; // by a form, whose answer a reload would cut off

// Whether changes come as they happen.
export const isConnected = () => socket?.readyState === WebSocket.OPEN && !polling;

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function address(base) {
  const url = new URL(document.body.dataset.live, base);
  url.searchParams.set("lang", document.documentElement.lang);
  return url;
}

function setOnline(online) {
  document.getElementById("offline").hidden = online;
  document.body.dataset.online = online;
}

function show({ parts = {}, now }) {
  if (now) setServerTime(now);
  for (const html of Object.values(parts)) {
    if (html) replacePart(parse(html).firstElementChild);
  }
  setOnline(true);
}

function connect() {
  clearTimeout(retry);
  drop();
  if (!polling) startPolling(POLL_EVERY);
  silence = setTimeout(lost, PATIENCE);
  socket = new WebSocket(address(location.href.replace(/^http/, "ws")));
  socket.onopen = () => socket.send("ping");
  socket.onmessage = (message) => receive(JSON.parse(message.data));
  socket.onclose = ({ code }) => (code === GONE && !leaving ? location.reload() : lost());
}

function drop() {
  clearTimeout(silence);
  silence = undefined;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

function lost() {
  clearTimeout(retry);
  drop();
  if (!polling) startPolling(0);
  retry = setTimeout(connect, Math.min(LONGEST_RETRY, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
}

function receive(update) {
  clearTimeout(silence);
  polling?.abort();
  silence = polling = undefined;
  failures = 0;
  show(update);
}

function ping() {
  if (socket?.readyState !== WebSocket.OPEN || silence) return;
  socket.send("ping");
  silence = setTimeout(lost, PATIENCE);
}

// At a steady pace, whatever the answers: the pace must not tell what happens in the game.
async function startPolling(delay) {
  polling?.abort();
  const { signal } = (polling = new AbortController());
  const url = address(location.href);
  for (await sleep(delay); !signal.aborted; await sleep(POLL_EVERY)) {
    const update = await poll(url).catch(() => null);
    if (signal.aborted) return; // the page may be ahead of this answer by now
    if (!update) setOnline(false);
    else if (update.isRefused && !leaving) return location.reload();
    else if (update.parts) {
      url.searchParams.set("seen", update.seen);
      show(update);
    }
  }
}

async function poll(url) {
  const response = await fetch(url, { headers: { Accept: "application/json" }, signal: AbortSignal.timeout(POLL_PATIENCE) });
  if (REFUSALS.includes(response.status)) return { isRefused: true };
  return response.ok ? response.json() : null;
}

// For when a form gets through and the WebSocket does not.
export async function refresh() {
  const response = await fetch(location.href);
  if (!response.ok) return location.reload();
  parse(await response.text()).querySelectorAll("[data-part]").forEach(replacePart);
  if (polling) startPolling(POLL_EVERY); // it no longer knows which parts the page holds
}

document.addEventListener("submit", ({ target }) => (leaving = "navigate" in target.dataset));
setInterval(ping, PING_EVERY);
addEventListener("online", connect);
addEventListener("offline", lost);
addEventListener("pageshow", (event) => event.persisted && connect());
document.addEventListener("visibilitychange", () => document.hidden || (socket ? ping() : connect()));
connect();

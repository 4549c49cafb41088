// Keeps the page's WebSocket open. Phones sleep and Wi-Fi drops, so it never trusts one to be alive.

import { setServerTime } from "./clock.js";
import { parse, replacePart } from "./parts.js";

const GONE = 4403;
const PING_EVERY = 5000;
const PATIENCE = 4000;
const LONGEST_RETRY = 3000;

let socket;
let silence;
let retry;
let failures = 0;
let leaving = false; // by a form, whose answer a reload would cut off

export const isConnected = () => socket?.readyState === WebSocket.OPEN && failures === 0;

function setOnline(online) {
  failures = online ? 0 : failures + 1;
  document.getElementById("offline").hidden = online;
  document.body.dataset.online = online;
}

function connect() {
  clearTimeout(retry);
  drop();
  const url = new URL(document.body.dataset.live, location.href.replace(/^http/, "ws"));
  url.searchParams.set("lang", document.documentElement.lang);
  socket = new WebSocket(url);
  socket.onopen = () => socket.send("ping");
  socket.onmessage = (message) => receive(JSON.parse(message.data));
  socket.onclose = ({ code }) => (code === GONE && !leaving ? location.reload() : lost());
  silence = setTimeout(lost, PATIENCE);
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
  drop();
  setOnline(false);
  retry = setTimeout(connect, Math.min(LONGEST_RETRY, 250 * failures) * (0.5 + Math.random() / 2));
}

function receive({ parts = {}, now }) {
  clearTimeout(silence);
  silence = undefined;
  if (now) setServerTime(now);
  for (const html of Object.values(parts)) {
    if (html) replacePart(parse(html).firstElementChild);
  }
  setOnline(true);
}

function ping() {
  if (!socket) return connect();
  if (socket.readyState !== WebSocket.OPEN || silence) return;
  socket.send("ping");
  silence = setTimeout(lost, PATIENCE);
}

// For when a form gets through and the WebSocket does not.
export async function refresh() {
  const response = await fetch(location.href);
  if (!response.ok) return location.reload();
  parse(await response.text()).querySelectorAll("[data-part]").forEach(replacePart);
}

document.addEventListener("submit", ({ target }) => (leaving = "navigate" in target.dataset));
setInterval(ping, PING_EVERY);
addEventListener("online", connect);
addEventListener("offline", lost);
addEventListener("pageshow", (event) => event.persisted && connect());
document.addEventListener("visibilitychange", () => document.hidden || ping());
connect();

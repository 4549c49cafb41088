// The worker that runs Meneur, as a server: each request or socket has a channel of its own to it.

import { ROOT } from "./disk.js";

const PAGES = new URL("app/", ROOT);

const spawn = () => new Worker(new URL("shell/worker.js", ROOT), { type: "module" });

// Python's own path for an address. Scripts may have either form.
export function pathOf(address) {
  const { pathname, search } = new URL(address, PAGES);
  return (pathname.startsWith(PAGES.pathname) ? pathname.slice(PAGES.pathname.length - 1) : pathname) + search;
}

export const addressOf = (path) => PAGES.href + path.slice(1);

export class Server {
  #worker = spawn();
  #helpers = new Map();

  // `onFailure` is given the id of a message, and any cause.
  constructor(onFailure) {
    this.#worker.onerror = ({ message }) => onFailure("stopped", message);
    this.#worker.onmessage = ({ data, ports }) => {
      if (data.failure) onFailure(data.failure, data.cause);
      if (data.hire) this.#hire(data.hire, ports[0]);
      if (data.dismiss) this.#dismiss(data.dismiss);
    };
  }

  // Only now does it read the games.
  open() {
    this.#worker.postMessage({ serve: PAGES.href });
  }

  close() {
    for (const worker of [this.#worker, ...this.#helpers.values()]) worker.terminate();
  }

  // Post text to the port that it returns, or null to hang up.
  connect({ method, address, headers, body }, onMessage) {
    const { port1, port2 } = new MessageChannel();
    const head = { method, path: pathOf(address), headers: { ...headers, "accept-language": document.documentElement.lang } };
    port1.onmessage = ({ data }) => onMessage(data);
    this.#worker.postMessage({ head: JSON.stringify(head), body: new Uint8Array(body) }, [port2]);
    return port1;
  }

  // Resolves to { status, headers, body }.
  ask(request, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = () => (port.postMessage(null), reject(signal.reason));
      const port = this.connect(request, (reply) => {
        signal?.removeEventListener("abort", giveUp);
        port.close();
        resolve(reply);
      });
      signal?.addEventListener("abort", giveUp);
    });
  }

  // From here and not from the worker: not every browser serves a worker's workers offline.
  #hire(id, port) {
    const helper = spawn();
    this.#helpers.set(id, helper);
    helper.postMessage({ assist: true }, [port]);
  }

  #dismiss(id) {
    this.#helpers.get(id)?.terminate();
    this.#helpers.delete(id);
  }
}

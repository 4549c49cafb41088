// Starts Pyodide, with Meneur's files in place.

import createModule from "../pyodide/pyodide.asm.mjs";
import { loadPyodide } from "../pyodide/pyodide.mjs";
import { ROOT } from "./disk.js";

const get = (name) => fetch(new URL(name, ROOT));
const index = get("python.json");
const sizes = index.then((response) => response.json());

export const release = async () => (await index).headers.get("Release"); // the name of its cache
export const paths = async () => (await sizes).map(([name]) => `/site/${name}`);

// WebKit runs finalizers even while Python waits for a file, and one of Pyodide's would then stop it for good.
// A timer never fires there.
globalThis.FinalizationRegistry = class extends FinalizationRegistry {
  constructor(finalize) {
    super((held) => setTimeout(finalize, 0, held));
  }
};

// The browser leaves a blob on its disk until it is read. A real slice for each file would cost a call to the browser.
async function mount(FS, opened) {
  const [blob, library] = await opened;
  let end = 0;
  const blobs = (await sizes).map(([name, size]) => {
    const start = (end += size) - size;
    return { name, data: { size, slice: (from, to) => blob.slice(start + from, start + Math.min(to, size)) } };
  });
  FS.mkdir("/site");
  FS.mount(FS.filesystems.WORKERFS, { blobs: [...blobs, { name: "library.zip", data: library }] }, "/site");
}

// Pyodide only logs that a browser is too old for it, and then waits for ever.
function refusal() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => (reject(error), Promise.reject(error)));
  });
}

// `create` makes Emscripten's module from its settings, by way of the function that it is also given.
export function startPython(options = {}, create = (settings, usual) => usual(settings)) {
  const opened = Promise.all(["python.bin", "pyodide/python_stdlib.zip"].map(async (name) => (await get(name)).blob()));
  return Promise.race([
    refusal(),
    loadPyodide({
      indexURL: new URL("pyodide/", ROOT).href,
      stdLibURL: new URL("manifest.webmanifest", ROOT).href, // any small file: Pyodide would hold this one in memory
      env: { PYTHONPATH: "/site/library.zip:/site", PYTHONDONTWRITEBYTECODE: "1" },
      fsInit: (FS) => mount(FS, opened),
      createPyodideModule: (settings) => create(settings, createModule),
      ...options,
    }),
  ]);
}

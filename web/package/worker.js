// The other side of `background.js`. It is sent the module first, and then requests.

import { Engine } from "./engine.js";

const port = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? globalThis;

/** @type {Engine} */
let engine;

port.addEventListener("message", (/** @type {any} */ { data }) => {
  if (!Array.isArray(data)) {
    engine = new Engine(data);
    return;
  }
  try {
    port.postMessage({ answer: engine.send(data[0], data[1]) });
  } catch (error) {
    port.postMessage({ error: error instanceof Error ? error.message : `${error}` });
  }
});

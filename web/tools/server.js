// A plain file server on loopback.

import { preview } from "vite";

/**
 * @param {string} folder
 * @param {number} port 0 takes any that is free.
 * @returns {Promise<{ origin: string, close: () => void }>}
 */
export async function serve(folder, port) {
  const server = await preview({
    root: folder,
    configFile: false,
    appType: "mpa",
    logLevel: "error",
    build: { outDir: "." },
    preview: { host: "127.0.0.1", port, strictPort: true },
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.httpServer.address());
  return { origin: `http://127.0.0.1:${address.port}`, close: () => void server.close() };
}

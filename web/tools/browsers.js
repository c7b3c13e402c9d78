// Starting a browser without a window.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";
/** @import { Browser, LaunchOptions } from "puppeteer-core" */

/**
 * Neither resolves any name, so it reaches nothing but a server on loopback.
 * @type {Record<string, LaunchOptions & { programs: (string | undefined)[] }>}
 */
const BROWSERS = {
  chromium: {
    programs: [process.env.CHROMIUM, "chromium"],
    browser: "chrome",
    pipe: true,
    args: [
      ..."--disable-gpu --disable-quic --disable-component-update --hide-scrollbars".split(" "),
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      // Chromium refuses to start its sandbox as root.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  },
  firefox: {
    programs: [process.env.FIREFOX, "firefox-esr", "firefox"],
    browser: "firefox",
    extraPrefsFirefox: { "network.dns.disabled": true, "network.trr.mode": 5, "network.proxy.type": 0, "network.connectivity-service.enabled": false },
  },
};

/** How long any wait may last. Only one that fails gets near it, even on a busy machine. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 300_000);

/**
 * @param {string} name `chromium` or `firefox`.
 * @returns {Promise<Browser>}
 */
export function launch(name) {
  if (!Object.hasOwn(BROWSERS, name)) throw new Error(`unknown browser ${name}: give ${Object.keys(BROWSERS).join(" or ")}`);
  const { programs, ...options } = BROWSERS[name];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const paths = programs.flatMap((it) => (!it ? [] : it.includes("/") ? it : folders.map((folder) => join(folder, it))));
  const executablePath = paths.find(existsSync);
  if (!executablePath) throw new Error(`${name} is not installed`);
  return puppeteer.launch({ ...options, executablePath, timeout: PATIENCE_MS, protocolTimeout: PATIENCE_MS });
}

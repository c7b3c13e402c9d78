// The packed package as a user installs it, and browsers that are shown the built site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { PATIENCE_MS, launch } from "../tools/browsers.js";
import { OUT, PACKAGE, SITE } from "../tools/places.js";
import { serve } from "../tools/server.js";

export const { load } = await import(pathToFileURL(join(PACKAGE, "index.js")));

export const DESKTOP = { width: 1280, height: 760 };
export const PHONE = { width: 375, height: 553, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { width: 844, height: 340, hasTouch: true, isMobile: true };
export const TALL_PHONE = { ...PHONE, width: 390, height: 720 };

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "tumi-web-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the program that `TUMI` names. */
export function native(...args) {
  return execFileSync(process.env.TUMI, args, { encoding: "utf8", stdio: "pipe" });
}

export function tarball() {
  return join(OUT, readdirSync(OUT).find((name) => name.endsWith(".tgz")));
}

/** A project that has installed the package. */
export function project() {
  const folder = scratch();
  writeFileSync(join(folder, "package.json"), '{"type": "module", "private": true}');
  execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", "--silent", tarball()], { cwd: folder });
  return folder;
}

/** Plays a whole game between AIs, and gives its record. */
export function playOut(tumi, options) {
  const [game, ais] = [tumi.start(options), options.players.map((spec) => tumi.open(spec))];
  while (!game.result) game.step(ais[game.toMove].decide(game.position(game.toMove)).best.placement);
  return game.record();
}

/** A record as the member `game` of an address. */
export const packed = (record) => deflateSync(record).toString("base64url");

/** A match that the first seat loses by dropping every piece where it appears. */
export function lostGame(tumi, options) {
  const { defaultAi } = tumi.catalog.games.find(({ name }) => name === options.game);
  const spec = `${defaultAi},level=1`;
  const [game, ai] = [tumi.start({ players: ["person", spec], ...options }), tumi.open(spec)];
  while (!game.result) game.step(game.toMove ? ai.decide(game.position(1)).best.placement : game.scene().seats[0].hand.placement);
  return game.record();
}

/** Starts a browser and a file server, which both end after the file's tests. */
export async function browse(name = "chromium", folder = SITE) {
  const [browser, server] = [await launch(name), await serve(folder, 0)];
  after(async () => {
    await browser.close();
    server.close();
  });

  /** A tab with its own storage, or that of its `neighbour`. The test fails if it throws, logs an error or asks another origin. */
  return async function tab(t, path, viewport = DESKTOP, scheme = "dark", neighbour = undefined) {
    const context = neighbour?.browserContext() ?? (await browser.createBrowserContext());
    const [page, faults] = [await context.newPage(), []];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(server.origin) && faults.push(request.url()));
    t.after(async () => {
      if (!neighbour) await context.close();
      assert.deepEqual(faults, []);
    });
    await page.setViewport(viewport);
    if (name === "chromium") await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
    const until = (condition, ...values) => page.waitForFunction(condition, { polling: 50 }, ...values);
    const tools = {
      until,
      async visit(to) {
        await page.goto(new URL(to, server.origin).href);
        await until(() => document.body.classList.contains("ready"));
      },
      text: (selector) => page.$eval(selector, (element) => element.textContent),
      texts: (selector) => page.$$eval(selector, (elements) => elements.map((element) => element.textContent)),
      value: (selector) => page.$eval(selector, (element) => element.value),
      /** The rows of a field from the bottom, as a screen reader is told them. */
      rows: (selector) => page.$eval(`${selector} .field`, (field) => field.ariaLabel.split(": ")[1]),
      hash: () => page.evaluate(() => location.hash),
      /** Clicks what leads to another page, and waits for that. */
      async follow(selector) {
        await Promise.all([page.waitForNavigation(), page.click(selector)]);
        await until(() => document.body.classList.contains("ready"));
      },
      count: (selector) => page.$$eval(selector, (elements) => elements.length),
      boxes: (selector) => page.$$eval(selector, (elements) => elements.map((element) => element.getBoundingClientRect().toJSON())),
      untilText: (selector, pattern) => until((at, source) => new RegExp(source).test(document.querySelector(at)?.textContent ?? ""), selector, pattern.source),
      async press(...keys) {
        for (const key of keys) await page.keyboard.press(key);
      },
      async fill(selector, value) {
        await page.$eval(selector, (element, text) => {
          element.value = text;
          element.dispatchEvent(new Event("input", { bubbles: true }));
        }, value);
      },
      /** Leaves a picture for people to look at. */
      async picture(title) {
        mkdirSync(join(OUT, "screenshots"), { recursive: true });
        await page.screenshot({ path: join(OUT, "screenshots", `${title}.png`) });
      },
      /** Fails unless all of these are wholly in the window, and the page is no wider than that. */
      async assertInView(selector) {
        const { width, height } = page.viewport();
        const boxes = await tools.boxes(selector);
        assert(boxes.length > 0, selector);
        for (const box of boxes) assert(box.width > 0 && box.left >= 0 && box.top >= 0 && box.right <= width + 0.5 && box.bottom <= height + 0.5, `${selector}: ${JSON.stringify(box)}`);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      },
    };
    await tools.visit(path);
    return Object.assign(page, tools);
  };
}

// Each page once, in Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drop, followHint, isOver, start } from "./player.js";
import { browse } from "./support.js";

const tab = await browse("firefox");

test("a whole game is played, reviewed, analysed and watched", async (t) => {
  const page = await tab(t, "/");
  await start(page, "guideline");
  await page.press("h");
  for (let move = 0; move < 3; move++) await followHint(page);
  await page.picture("firefox-play");
  await page.press("h");
  while (!(await isOver(page))) await drop(page);
  await page.untilText("#outcome", /You/);
  await page.until(() => document.querySelector("#over").open);

  await page.visit("coach.html");
  await page.untilText("#status", /has a better choice/);
  await page.picture("firefox-coach");
  const [analyse, watch] = await page.$$eval("#analyse, #watch", (links) => links.map((link) => link.href));
  await page.visit(analyse);
  await page.untilText(".plan", /Plan|Terms/);
  assert.equal(await page.count("#stage .pick"), 4);
  await page.picture("firefox-analyse");
  await page.visit(watch);
  assert.match(await page.text("#place"), new RegExp(`^Move ${/move=(\d+)/.exec(watch)[1]} of`));
  await page.picture("firefox-replay");
  await page.assertInView(".well, nav");
});

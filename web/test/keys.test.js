// The keys of Play, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { OWN, drop, hand, movesMade, start, untilHand } from "./player.js";
import { browse } from "./support.js";

const tab = await browse();

async function keysDialog(t) {
  const page = await tab(t, "/");
  await page.click("#menu [data-command=keys]");
  return page;
}

test("keys and rates can be set, repeat, and are remembered", async (t) => {
  const page = await keysDialog(t);
  await page.focus("#key-left-0");
  await page.press("Enter", "KeyJ");
  await page.fill("[name=repeatMs]", "0");
  await page.visit("/");
  assert.deepEqual([await page.text("#key-left-0"), await page.value("[name=repeatMs]")], ["J", "0"]);
  await start(page, "puyo", { time: "real" });
  await page.press("ArrowLeft");
  assert.equal((await hand(page))[0][0], 2);
  await page.keyboard.down("KeyJ");
  await untilHand(page, 0);
  await page.keyboard.up("KeyJ");
  // The wall kicks the pair.
  await page.press("KeyZ");
  await untilHand(page, 1);
  await drop(page, () => page.keyboard.down("ArrowDown"));
  assert((await movesMade(page)) > 0);
});

test("a rate is typed although a box waits, and outlasts Esc whatever the other rates say", async (t) => {
  const page = await keysDialog(t);
  await page.click("#key-left-0");
  for (const [name, text] of Object.entries({ delayMs: "Backspace", repeatMs: "1 6 . 7", softMs: "5 0 0 0" })) {
    await page.click(`[name=${name}]`, { count: 3 });
    await page.press(...text.split(" "));
  }
  await page.press("Escape");
  await page.visit("/");
  assert.equal(await page.text("#key-left-0"), "←");
  assert.deepEqual(await page.$$eval("#keys input", (all) => all.map((it) => it.value)), ["150", "16.7", "1000"]);
});

test("a key that is taken from another action is told of", async (t) => {
  const page = await keysDialog(t);
  await page.click("#key-hold-0");
  await page.press("Space");
  assert.equal(await page.text("#keys .error"), "Space was taken from Drop. Drop has no key.");
  await page.picture("keys");
  await page.press("Escape");
  await start(page, "guideline");
  assert.match(await page.text("#legend"), /no key for drop/);
});

test("keys have the names that a German layout prints on them", async (t) => {
  const page = await keysDialog(t);
  await page.click("#key-left-0");
  await page.$eval("#key-left-0", (box) => box.dispatchEvent(new KeyboardEvent("keydown", { code: "Semicolon", key: "ö", bubbles: true })));
  assert.equal(await page.text("#key-left-0"), "Ö");
  await page.evaluateOnNewDocument(() => (navigator.keyboard.getLayoutMap = async () => new Map([["KeyZ", "y"]])));
  await page.visit("/");
  await page.untilText("#key-back-0", /^Y$/);
  assert.equal(await page.text("#key-left-0"), "Ö");
});

test("either Shift holds", async (t) => {
  const page = await tab(t, "/");
  await start(page, "guideline");
  await page.press("ShiftRight");
  await page.until((own) => document.querySelector(`${own} .hold svg`), OWN);
  assert.match(await page.text("#legend"), /CShift hold/);
});

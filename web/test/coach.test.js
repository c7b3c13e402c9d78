// Coach, in Chromium.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { OWN, untilOpen } from "./player.js";
import { DESKTOP, PHONE, TALL_PHONE, browse, load, lostGame, packed, playOut, scratch } from "./support.js";

const [tab, tumi, folder] = [await browse(), await load(), scratch()];
const [PUYO, GUIDELINE] = ["puyo", "guideline"].map((game) => lostGame(tumi, { game, seed: 3 }));

const reviewed = (page) => page.untilText("#status", /has a better choice/);
const numbers = async (page) => (await page.texts(".candidates b")).map((label) => Number(label.slice(5)));

async function coach(t, record, ...looks) {
  const page = await tab(t, `coach.html#game=${packed(record)}`, ...looks);
  await reviewed(page);
  return page;
}

test("the move that lost the game comes first, in every game", async (t) => {
  for (const record of [PUYO, GUIDELINE, lostGame(tumi, { game: "guideline", seed: 4, rules: "tetrio" })]) {
    const page = await coach(t, record);
    assert.equal((await numbers(page))[0], tumi.readRecord(record).turns.findLast(({ seat }) => seat === 0).number);
    assert.equal(await page.text(".candidates q"), "lost the game");
    assert.match(await page.text("#played-why"), /^Loses the game: /);
  }
});

test("each lesson says why in words, on fields with colours and labels", async (t) => {
  const duel = playOut(tumi, { players: ["beam,level=1", "beam,level=4"], seed: 2, maxTurns: 25 });
  for (const [name, record] of Object.entries({ puyo: duel, guideline: GUIDELINE })) {
    const page = await coach(t, record, DESKTOP, name === "puyo" ? "dark" : "light");
    const [ranked, losses] = [await numbers(page), await page.$$eval("meter", (all) => all.map((meter) => meter.value))];
    assert(ranked.length > 1 && losses.every((loss, rank) => loss > 0 && loss <= (losses[rank - 1] ?? 1)), `${losses}`);
    let marks = 0;
    for (const [rank, number] of ranked.entries()) {
      await page.click(`.candidates li:nth-child(${rank + 1}) button`);
      assert.equal(await page.text("#lesson h2"), `Move ${number}`);
      const [played, best] = [await page.text("#played-why li"), await page.text("#best-why li")];
      assert(played !== best && /^[A-Z].{8,}\.$/.test(played) && /^[A-Z].{8,}\.$/.test(best), played);
      assert.doesNotMatch(`${await page.texts("#lesson > :not(#boards), .candidates")}`, /([a-j]\d+){4}|\d{7}/);
      assert.match(await page.text("#best-head"), /Better .+ in columns? \w/);
      const [low, high] = (await page.text("#lesson")).match(/(?<=Wins)\d+/g)?.map(Number) ?? [];
      assert(name === "guideline" || low < high, `${low} against ${high}`);
      assert.deepEqual([await page.count('#boards [href="#tetrix-garbage"]'), await page.count("#boards .pick")], [0, name === "puyo" ? 4 : 8]);
      marks += await page.count(".flaw, .merit");
      if (rank < 3) await page.picture(`coach-${name}-${rank}`);
    }
    assert(marks > 0 && (await page.count("#boards .axes text")) > 36);
  }
});

test("each tab acts on its own game, and playing on replaces none", async (t) => {
  const page = await coach(t, GUIDELINE);
  const [number] = await numbers(page);
  await coach(t, PUYO, DESKTOP, "dark", page);
  await page.bringToFront();
  await page.follow("#watch");
  assert.match(`${await page.text("h1")} ${await page.text("#place")}`, new RegExp(`^Guideline.* Move ${number} of`));
  await page.follow('[href*="coach.html"]');
  await reviewed(page);
  await page.follow("#resume");
  await page.untilText(`${OWN}.tetrix .verdict`, /Press a key/);
  await page.press("p");
  await page.click("[data-command=give-up]");
  await untilOpen(page, "#over");
  await page.follow("[data-command=review]");
  await reviewed(page);
  assert.deepEqual((await page.texts("#games option")).map((it) => /(lost|gave up), \d+ moves, (\w+)/.exec(it).slice(1).join(" ")), ["gave up Guideline", "lost Puyo", "lost Guideline"]);
  await page.select("#games", (await page.$$eval("#games option", (all) => all.map((it) => it.value)))[2]);
  await page.untilText(".candidates q", /lost the game/);
  assert.equal((await numbers(page))[0], number);
});

test("the one record that earlier releases stored still opens, beside newer games", async (t) => {
  const page = await tab(t, "analyse.html");
  await page.evaluate((record) => new Promise((resolve) => {
    const opening = indexedDB.open("tumi", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("records").put(record, "latest");
    opening.onsuccess = () => resolve(opening.result.close());
  }), PUYO);
  await page.visit(`coach.html#game=${packed(GUIDELINE)}`);
  await reviewed(page);
  await page.select("#games", "An earlier game");
  await page.untilText("#about", /^Puyo versus, seed 3/);
  await page.untilText("#games", /Puyo versus/);
  assert.equal(await page.count("#games option"), 2);
});

test("whose moves and which of them are remembered", async (t) => {
  const page = await coach(t, GUIDELINE);
  await page.select("#whose", "1");
  await page.until(() => location.hash.startsWith("#seat=2") && document.querySelector("progress").hidden);
  await page.click(".candidates li:last-child button");
  const title = await page.text("#lesson h2");
  await page.reload();
  await reviewed(page);
  assert.deepEqual([await page.value("#whose"), await page.text("#lesson h2")], ["1", title]);
  await page.follow("#analyse");
  await page.follow('[href="coach.html"]');
  await reviewed(page);
  assert.equal(await page.value("#whose"), "1");
});

test("a file is opened, and a bad file or address is explained", async (t) => {
  const page = await tab(t, "coach.html", PHONE, "light");
  const record = PUYO.replace('"ai":"person"', '"ai":"<img src=x>"');
  for (const [name, text, selector, message] of [
    ["bad.json", record.replace('"seat":0,"placement":"', "$&z"), ".error", /^bad.json cannot be opened: move 1: /],
    ["cut.json", record.slice(0, record.lastIndexOf("placement")), ".error", /it is cut off in line \d+$/],
    ["good.json", `\ufeff${record.replaceAll("\n", "\r\n")}`, "#status", /has a better choice/],
  ]) {
    writeFileSync(join(folder, name), text);
    await (await page.$("#file")).uploadFile(join(folder, name));
    await page.untilText(selector, message);
  }
  assert.equal(await page.text("#whose option"), "1P <img src=x>");
  for (const [hash, message] of [[`#game=${packed(PUYO).slice(0, 50)}`, /cut off or damaged/], [`#seat=3&game=${packed(PUYO)}`, /seat must be/], ["#x", /holds no game/]]) {
    await page.visit(`coach.html${hash}`);
    await page.untilText(".error", message);
    assert.deepEqual([await page.hash(), await page.count(".candidates li")], [hash, 0]);
  }
});

test("a phone shows which field is which, large enough, either way up", async (t) => {
  for (const [name, record] of Object.entries({ puyo: PUYO, guideline: GUIDELINE })) {
    const page = await coach(t, record, PHONE, name === "puyo" ? "light" : "dark");
    for (const [width, height] of [[TALL_PHONE.width, TALL_PHONE.height], [667, 375], [844, 390]]) {
      await page.setViewport({ ...PHONE, width, height });
      if (width > height) await page.$eval("#lesson", (lesson) => lesson.scrollIntoView());
      await page.picture(`coach-${name}-${width}`);
      await page.assertInView("#lesson > p .badge, #lesson li, #boards .well");
      const widths = (await page.boxes("#boards .grid")).map((box) => box.width);
      assert(widths.every((it) => it >= 120), `${widths}`);
    }
  }
});

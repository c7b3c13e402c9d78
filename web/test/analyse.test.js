// Analyse, in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools/places.js";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, TALL_PHONE, browse, load } from "./support.js";

const [tab, tumi] = [await browse(), await load()];
const READY = readFileSync(join(ROOT, "positions/puyo/big-chain-ready.position"), "utf8");
const FUMEN = "https://fumen.zui.jp/?v115@9gF8DeF8DeF8DeF8NeAgH";

const settled = (page) => page.until(() => document.querySelector("#ranking").ariaBusy === "false");
const shared = async (page) => tumi.parse(await page.evaluate(() => new URLSearchParams(location.hash.slice(1)).get("position")));

const rated = (page) => page.until(() => [...document.querySelectorAll(".candidates span")].every((it) => it.textContent !== "…"));
const rows = (page) => page.rows("#stage");
const untilRows = (page, wanted) => page.until((text) => document.querySelector("#stage .field").ariaLabel.endsWith(`: ${text}`), wanted);

/** The middle of a cell of a field, by its column and its row from 0. */
async function spot(page, column, row, root = "#stage") {
  const [[{ left, bottom, width }], columns] = [await page.boxes(`${root} .grid`), await page.$eval(`${root} .grid`, (grid) => grid.width.baseVal.value)];
  return [left + ((column + 0.5) * width) / columns, bottom - ((row + 0.5) * width) / columns];
}

const paint = async (page, ...cell) => page.mouse.click(...(await spot(page, ...cell)));

async function enter(page, name, value) {
  await page.fill(`[name=${name}]`, value);
  await settled(page);
}

test("a pasted position is ranked, stepped through and shared", async (t) => {
  const page = await tab(t, "analyse.html");
  await enter(page, "pasted", READY);
  const { candidates, best } = tumi.open("beam").decide(READY);
  assert.deepEqual(await page.texts(".candidates b"), candidates.map(({ placement }) => placement));
  assert.equal(await page.text(".plan dd"), best.plan.text);
  await page.picture("analyse");
  const steps = Number((await page.text("#step")).split(" of ")[1]);
  assert(steps > best.plan.chain.steps);
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  const sizes = [];
  for (let step = 0; step < steps; step++) {
    await page.click("#next");
    sizes.push(await page.text(".size"));
  }
  assert(sizes.includes("2-chain") && sizes.includes("9-chain"), `${sizes}`);
  assert.match(await page.text(".caption"), /^\d+-chain, [\d,]+ points/);

  await page.click(".candidates li:nth-child(2) button");
  await settled(page);
  assert.equal(await page.count(".pick"), 2);
  const link = page.url();
  await page.goto("about:blank");
  await page.visit(link);
  await settled(page);
  assert.deepEqual(await shared(page), tumi.parse(READY));
  await rated(page);
  const [first, ...others] = await page.texts(".candidates span");
  assert(first === "best" && others.every((it) => /^(as good|loses|−[\d.]{1,6}%?)$/.test(it)) && others.some((it) => it.startsWith("−")), `${others}`);
});

test("a field is painted by mouse and by keys, under other rules", async (t) => {
  const page = await tab(t, "analyse.html", DESKTOP, "light");
  await page.mouse.move(...(await spot(page, 0, 0)));
  await page.mouse.down();
  // In one leap, as a fast hand moves.
  await page.mouse.move(...(await spot(page, 2, 0)));
  await page.mouse.up();
  await page.$eval(".field", (field) => field.focus());
  await page.press("ArrowRight", "KeyG", "ArrowUp", "ArrowUp", "KeyB");
  await page.untilText(".error", /float/);
  await page.press("Backspace");
  await enter(page, "queue", "RG,YY");
  assert.deepEqual([(await shared(page)).field, (await shared(page)).queue], ["RRRG..", "RG,YY"]);
  await page.click("#advance");
  await settled(page);
  assert.equal((await shared(page)).queue, "YY");

  await enter(page, "pasted", "RRRG..");
  await enter(page, "rules", "tsu,pop=3");
  assert.match(await page.text(".error"), /pops by itself/);
  await enter(page, "rules", "tsu,pop=9");
  assert.match(await page.text(".error"), /pop must be/);
  await enter(page, "pasted", "RRX...");
  assert.match(await page.text("#position .error"), /'X' is not a cell/);
});

test("links and fumens are read, also on a phone", async (t) => {
  const page = await tab(t, "analyse.html", PHONE);
  for (const viewport of [PHONE, PHONE_ON_ITS_SIDE]) {
    await page.setViewport(viewport);
    await enter(page, "pasted", "Try https://www.puyop.com/s/asF_1q now");
    assert.equal((await shared(page)).field, "RGBYPR");
    await page.picture(`analyse-puyo-${viewport.width}`);
    await enter(page, "part", "1");
    assert.notEqual((await shared(page)).field, "RGBYPR");
    await enter(page, "pasted", FUMEN);
    await enter(page, "hold", "I");
    assert.deepEqual([(await shared(page)).game, (await shared(page)).hold, await page.count(".pick")], ["guideline", "I", 4]);
    assert.match(await page.text("#outside"), /fumen/);
    await page.picture(`analyse-guideline-${viewport.width}`);
    await page.assertInView(".well, .candidates li:first-child, #next");
  }
});

test("the stepper plays the very moves of the plan, and lands them with reduced motion", async (t) => {
  const page = await tab(t, "analyse.html");
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await enter(page, "pasted", "v115@9gF8DeF8DeF8DeF8NeAgH");
  for (const rank of [1, 9]) {
    await page.click(`.candidates li:nth-child(${rank}) button`);
    await settled(page);
    const [plan, landed] = [await page.text(".plan dd"), []];
    for (let steps = Number((await page.text("#step")).split(" of ")[1]); steps > 0; steps--) {
      await page.click("#next");
      assert.equal(await page.count('#stage .cells [transform]:not([transform="translate(0 0)"])'), 0);
      landed.push(await page.$$eval("#stage .cells use", (all) => all.map((it) => it.classList[0].slice(7) + "abcdefghij"[it.x.baseVal.value] + (23 - it.y.baseVal.value))));
    }
    const named = [...plan.matchAll(/([A-Z])\S*(?: mini)? at (\w+)/g)].map(([, piece, cells]) => cells.match(/[a-j]\d+/g).map((cell) => piece + cell));
    assert(named.length > 2);
    const steps = named.map((cells) => landed.findIndex((drawn) => cells.every((cell) => drawn.includes(cell))));
    assert(steps.every((step, move) => step > (steps[move - 1] ?? -1)), `${steps} of ${plan}`);
  }
  assert.deepEqual((await page.texts("#stage .axes text")).slice(0, 11), [..."abcdefghij", "23"]);
  await rated(page);
  await page.picture("analyse-fumen");
});

test("all that counts is shown and can be changed", async (t) => {
  const page = await tab(t, "analyse.html", DESKTOP, "light");
  await enter(page, "pasted", "game: guideline\nqueue: IOT\ncandidates: j1j2j3j4\nboard: #........./#########./#########./#########./#########.");
  assert.deepEqual([await page.value("[name=more]"), await page.count(".candidates li")], ["candidates: j1j2j3j4", 1]);
  await enter(page, "queue", "OIT");
  assert.match(await page.text("#notes"), /Dropped.*candidates/);
  assert((await page.count(".candidates li")) > 8);
  await enter(page, "queue", "IOT");
  await page.click(`.candidates li:nth-child(${(await page.texts(".candidates b")).indexOf("j1j2j3j4") + 1}) button`);
  await page.click("#advance");
  assert.deepEqual([await page.value("[name=combo]"), await page.value("[name=back-to-back]")], ["1", "yes"]);
  await enter(page, "combo", "");
  await enter(page, "back-to-back", "");
  assert.doesNotMatch((await shared(page)).text, /combo|back-to-back/);

  for (const game of ["guideline", "tetrix"]) {
    await enter(page, "pasted", `game: ${game}\nqueue: IO\nsolid-rows: 2\nboard: ##########/##########`);
    await paint(page, 3, 1);
    await settled(page);
    assert.deepEqual([await page.text("#ranking .error"), /solid-rows: (\d)/.exec((await shared(page)).text)[1]], ["", "1"]);
  }

  await enter(page, "pasted", readFileSync(join(ROOT, "positions/puyo/nuisance-counter.position"), "utf8"));
  assert.deepEqual([await page.rows("#enemies"), await page.value("[name=committed]")], ["BYY.GR B....R", "12"]);
  await rated(page);
  const chances = (await page.texts(".candidates span")).map((it) => /^wins (\d+)%$/.exec(it)?.[1]);
  assert(chances[0] && chances.every((chance = 0) => Number(chance) <= Number(chances[0])), `${chances}`);
  await page.picture("analyse-enemy");
  await page.$eval("#enemies", (enemies) => enemies.scrollIntoView());
  await paint(page, 3, 0, "#enemies");
  assert.match((await shared(page)).text, /enemy:\n {2}B\.{4}R\n {2}BYYRGR/);
  await page.click("#enemy");
  assert.deepEqual([await page.count("#enemies .seat"), /enemy/.test((await shared(page)).text)], [0, false]);
});

test("the rules outlast a paste, a page and Clear, and the part's box can be retyped", async (t) => {
  const page = await tab(t, "analyse.html");
  const pages = tumi.play({ game: "guideline", queue: "IOTL" }, ["a1b1c1d1", "e1e2f1f2"]).link;
  for (const [game, rules, text] of [["puyo", "tsu,pop=5", "https://www.puyop.com/s/asF_1q"], ["guideline", "tetrio", pages]]) {
    await enter(page, "game", game);
    await enter(page, "rules", rules);
    await enter(page, "pasted", text);
    const before = await rows(page);
    await page.focus("[name=part]");
    await page.press("End", "Backspace");
    assert.equal(await page.value("[name=part]"), "");
    await page.press(game === "puyo" ? "1" : "2");
    assert.notEqual(await rows(page), before);
    assert.equal((await shared(page)).rules, rules);
    await page.click("#clear");
    assert.deepEqual([await rows(page), (await shared(page)).rules], ["empty", rules]);
  }
  await enter(page, "pasted", "queue: T\nrules: jstris\nboard: #.........");
  assert.equal(await page.text("#notes"), "The rules are now jstris.");
});

test("every change can be undone, also by Back", async (t) => {
  const page = await tab(t, "analyse.html");
  await enter(page, "pasted", "GG....");
  await paint(page, 2, 0);
  await page.focus("[name=pasted]");
  await page.press("Enter");
  await settled(page);
  assert.equal(await rows(page), "GGR");
  for (const [change, undo] of [
    [() => page.click("#clear"), () => page.click("#undo")],
    [() => page.click("#advance"), () => page.evaluate(() => history.back())],
    [() => page.select("[name=game]", "guideline"), () => page.select("[name=game]", "puyo")],
    [() => enter(page, "pasted", "BB...."), () => page.click("#undo")],
    [() => paint(page, 5, 0), async () => [await page.keyboard.down("Control"), await page.press("z"), await page.keyboard.up("Control")]],
  ]) {
    await change();
    assert.notEqual(await rows(page), "GGR");
    await undo();
    await untilRows(page, "GGR");
    await settled(page);
  }
  await page.click("#redo");
  await untilRows(page, "GGR..R");
});

test("a position with a wrong queue still reaches the address, and its link can be pasted", async (t) => {
  const page = await tab(t, "analyse.html");
  await enter(page, "queue", "RX");
  await enter(page, "rules", "tsu,pop=9");
  await paint(page, 1, 0);
  const [link, friend] = [await page.evaluate(() => location.href), await tab(t, "analyse.html")];
  for (const open of [() => enter(friend, "pasted", `Look: ${link}`), () => friend.goto("about:blank").then(() => friend.visit(link))]) {
    await open();
    assert.deepEqual([await rows(friend), await friend.value("[name=queue]"), await friend.value("[name=rules]")], [".R....", "RX", "tsu,pop=9"]);
  }
});

test("an address is never overwritten, and opens no other field or AI in silence", async (t) => {
  const page = await tab(t, "analyse.html");
  for (const [hash, message] of [
    ["#position=nonsense", /address cannot be read/],
    ["#positon=RR....", /address cannot be read: it has no position/],
    ["#position=RR....&ai=nobody", /no built-in AI is called "nobody"/],
    ["#position=RR....&ai=beam,level=30", /level must be/],
    ["#position=RR....&ai=spinner", /spinner/],
  ]) {
    await page.visit(`analyse.html${hash}`);
    await page.untilText("#ranking .error", message);
    assert.deepEqual([await page.hash(), await page.count(".candidates li")], [hash, 0]);
  }
  await page.visit("analyse.html#position=RR....&ai=rensa-yomi,width=2");
  await page.untilText("#adviser", /Also: width=2/);
  await paint(page, 2, 0);
  assert.match(await page.hash(), /ai=rensa-yomi%2Cwidth%3D2$/);
});

test("on a phone an error stands by its box, a swipe scrolls, and a tap or a sideways stroke paints", async (t) => {
  const page = await tab(t, "analyse.html", TALL_PHONE, "light");
  async function swipe([x, y], [toX, toY]) {
    await page.touchscreen.touchStart(x, y);
    for (const share of [0.3, 0.6, 1]) await page.touchscreen.touchMove(x + (toX - x) * share, y + (toY - y) * share);
    await page.touchscreen.touchEnd();
  }
  await swipe(await spot(page, 0, 0), await spot(page, 2, 0));
  await page.touchscreen.tap(...(await spot(page, 5, 0)));
  await untilRows(page, "RRR..R");
  await settled(page);
  await page.picture("analyse-390");
  await swipe(await spot(page, 3, 1), await spot(page, 3, 9));
  await page.until(() => scrollY > 50);
  assert.equal(await rows(page), "RRR..R");
  for (const name of ["pasted", "queue", "rules", "committed", "more"]) {
    const before = await page.value(`[name=${name}]`);
    await page.type(`[name=${name}]`, "?");
    assert.deepEqual(await page.$$eval("[aria-invalid]", (all) => all.map((it) => it.name)), [name]);
    await page.assertInView("[aria-invalid], #position .error");
    if (name === "queue") await page.picture("analyse-error-390");
    await enter(page, name, before);
  }
});

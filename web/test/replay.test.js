// The replay page, in Chromium. The site's has the markup and the scripts of the one that `tumi` writes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, browse, load, packed, playOut } from "./support.js";

const [tab, tumi] = [await browse(), await load()];
const LONG = "/home/somebody/projects/tumi/target/release/libmine.so,threads=1,patience=0.985,width=";

/** A match with each move's analysis, as `--analysis` saves it, between players with long names. */
function analysed(options) {
  const text = playOut(tumi, options);
  const [record, { turns }] = [JSON.parse(text), tumi.readRecord(text)];
  record.moves.forEach((move, index) => {
    const { candidates, best } = tumi.open(options.players[move.seat]).decide(turns[index].position);
    move.analysis = { candidates: candidates.map(({ placement, score, prunedIn }) => ({ placement, score, pruned_in: prunedIn })), plan: best.plan };
  });
  record.players.forEach((player, seat) => (player.ai = LONG + (seat + 3)));
  const { moves, ...rest } = record;
  return `${JSON.stringify(rest).slice(0, -1)},"moves":[\n${moves.map((move) => JSON.stringify(move)).join(",\n")}\n]}`;
}

const PUYO = analysed({ players: ["rensa-yomi", "rensa-yomi,width=2"], seed: 1 });
const GUIDELINE = analysed({ players: ["stacker,level=7", "stacker,level=5"], rules: "tetrio,attack=1+2+3+4", seed: 1, maxTurns: 40 });

async function watch(t, record, viewport, scheme) {
  const page = await tab(t, "analyse.html#position=RRRR..", viewport, scheme);
  await page.evaluate(async (text) => (await import("./site/games.js")).keepGame(text, "", 0), record);
  await page.visit("replay.html");
  page.frame = () => page.$eval("#scrubber", (input) => input.valueAsNumber);
  page.goTo = async (frame) => {
    await page.evaluate((at) => (location.hash = `frame=${at}`), frame);
    await page.until((at) => document.querySelector("#scrubber").valueAsNumber === at, frame);
  };
  return page;
}

test("the address follows each move, survives a reload, and is told when it is wrong", async (t) => {
  const [page, { length }] = [await watch(t, PUYO), tumi.film(PUYO)];
  const place = async () => [await page.text("#place"), (await page.hash()).split("&")[0]];
  assert.deepEqual(await place(), [`Move 1 of ${length}`, "#move=1"]);
  const start = await page.frame();
  await page.press("ArrowDown");
  assert.deepEqual([...(await place()), await page.frame()], [`Move 2 of ${length}`, "#move=2", start]);
  await page.press("n", "ArrowRight");
  const [before, frame] = [await place(), await page.frame()];
  await page.reload();
  await page.untilText("#place", /Move/);
  assert.deepEqual([await place(), await page.frame()], [before, frame]);
  const wrong = page.url().replace(/#[^&]*/, "#move=999");
  await page.visit(wrong);
  await page.untilText("#notice", new RegExp(`no move 999: this replay has moves 1 to ${length}`));
  await sleep(700);
  assert.equal(page.url(), wrong);
  await page.click("#share");
  await page.untilText("#notice", /The link is/);
});

test("the link holds its game, whatever the browser that opens it has stored", async (t) => {
  const page = await watch(t, GUIDELINE);
  await page.press("ArrowDown", "ArrowDown");
  const [link, title] = [page.url(), await page.text("h1")];
  assert(link.length < GUIDELINE.length / 50, `${link.length}`);
  const friend = await watch(t, PUYO);
  await friend.goto(link);
  await friend.untilText("h1", /Guideline/);
  await friend.untilText("#place", /^Move 3 of/);
  assert.equal(await friend.text("h1"), title);
  for (const [broken, message] of [[link.slice(0, -40), /cut off or damaged/], [link.split("&")[0], /holds no game/]]) {
    await friend.goto("about:blank");
    await friend.goto(broken);
    await friend.untilText("#offer", message);
    assert.deepEqual([friend.url(), await friend.count(".seat")], [broken, 0]);
  }
});

test("every arrival of garbage has its label where stepping halts", async (t) => {
  const game = tumi.start({ players: ["person"], game: "guideline", rules: "jstris", rain: "1/2" });
  while (!game.result) game.step(tumi.moves(game.position(0))[0].placement);
  for (const record of [game.record(), GUIDELINE]) {
    const [page, { shots, end }] = [await tab(t, `replay.html#game=${packed(record)}`), tumi.film(record)];
    for (const { seat, frame, frames, removed } of shots.filter((shot) => shot.action === "nuisance" && shot.frame + shot.frames < end)) {
      await page.evaluate((at) => (location.hash = `frame=${at}`), frame + frames);
      await page.untilText(`.seat[data-seat="${seat}"] .size`, new RegExp(`▲ ${removed} garbage`));
    }
  }
});

test("a chain's total is a stop and stays in view, and the end tells each player's best", async (t) => {
  const [page, film] = [await watch(t, PUYO), tumi.film(PUYO)];
  const totals = film.shots.filter((shot) => shot.action === "rest" && shot.caption && shot.frame < film.end);
  assert(totals.length > 0);
  for (const { frame, seat, caption } of totals) {
    await page.goTo(frame - 1);
    await page.press("ArrowRight");
    assert.equal(await page.frame(), frame);
    await page.goTo(Math.min(frame + 20, film.end - 1));
    assert((await page.texts(".caption"))[seat].startsWith(caption), caption);
  }
  await page.press("End");
  const best = tumi.readRecord(PUYO).result.seats.map(({ chains, score }) => `best: ${chains}-chain, ${score.toLocaleString("en")} points`);
  assert.deepEqual(await page.texts(".caption"), best);
  await page.picture("replay-end");
});

test("Space and Esc work after the mouse, and the plan takes the arrow keys", async (t) => {
  const page = await watch(t, PUYO, { ...DESKTOP, height: 500 });
  const label = () => page.$eval("#play", (button) => button.ariaLabel);
  for (const selector of ["[data-command=faster]", ".candidates li:nth-child(2) button"]) {
    await page.click(selector);
    await page.press("Space");
    assert.equal(await label(), "Pause");
    await page.press("Space", "ArrowRight");
    assert.deepEqual([await label(), await page.text("#speed")], ["Play", "2×"]);
  }
  await page.click(".candidates li:nth-child(2) button");
  await page.press("Escape");
  assert.equal(await page.count(".pick, [aria-current]"), 0);

  const frame = await page.frame();
  await page.focus(".plan");
  await page.press("ArrowDown");
  await page.until(() => document.querySelector(".plan").scrollTop > 20);
  assert.equal(await page.frame(), frame);
  await page.press("Escape", "n");
  await page.until(() => document.querySelector(".plan").scrollTop === 0);
});

test("candidates of both players show in turn while the game stands still", async (t) => {
  const page = await watch(t, PUYO);
  await page.goTo(2000);
  for (const seat of [0, 1, 0, 1]) {
    await page.click(`.notes[data-seat="${seat}"] li:nth-child(2) button`);
    assert.deepEqual([await page.frame(), await page.count(`.seat[data-seat="${seat}"] .pick`)], [2000, 2]);
  }
  assert.equal(await page.$eval(".pick", (mark) => mark.getAttribute("href")), "#corners");
  await page.picture("replay-candidate");
});

test("attacks and garbage have their marks and their jump", async (t) => {
  const [page, { shots }] = [await watch(t, GUIDELINE), tumi.film(GUIDELINE)];
  const [attacks, arrivals] = [shots.filter((shot) => shot.action === "pop" && shot.sent), shots.filter((shot) => shot.action === "nuisance")];
  const marks = (kind) => page.$$eval(`#overview .${kind}`, (paths) => paths.map((path) => path.getAttribute("d")).join("").split("M").length - 1);
  assert.deepEqual([await marks("attacks"), await marks("arrivals")], [attacks.length, arrivals.length]);
  await page.press("]");
  assert.equal(await page.frame(), attacks[0].frame);
  assert.match((await page.texts(".size"))[attacks[0].seat], /sends \d/);
  await page.goTo(arrivals[0].frame + arrivals[0].frames - 1);
  await page.press("]");
  assert.equal(await page.frame(), arrivals[0].frame + arrivals[0].frames);
  await page.picture("replay-guideline");
});

test("a phone shows fields, whole captions, names and candidates together", async (t) => {
  for (const [name, record] of Object.entries({ puyo: PUYO, guideline: GUIDELINE })) {
    const { shots, end } = tumi.film(record);
    const wordiest = shots.filter((shot) => shot.action === "pop" && shot.frame < end).reduce((one, other) => (other.caption.length > one.caption.length ? other : one));
    const page = await watch(t, record, PHONE, name === "puyo" ? "dark" : "light");
    for (const viewport of [PHONE, PHONE_ON_ITS_SIDE]) {
      await page.setViewport(viewport);
      await page.goTo(wordiest.frame);
      await page.picture(`replay-${name}-${viewport.width}`);
      await page.assertInView(".well, .caption, .candidates li:first-child, nav button");
      const [{ top }] = await page.boxes("nav");
      assert((await page.boxes(".rig > *, .notes")).every(({ bottom }) => bottom <= top));
      assert((await page.boxes(".well")).every(({ width }) => width >= 85));
      const cut = await page.$$eval(".caption, .name, .candidates li:first-child button", (all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2).map((it) => it.textContent));
      assert.deepEqual(cut, []);
      assert.deepEqual(await page.texts(".name"), ["libmine.so, width=3", "libmine.so, width=4"]);
    }
  }
});

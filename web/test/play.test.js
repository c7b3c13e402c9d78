// Play, in Chromium.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Opponent } from "../site/play/opponent.js";
import { PATIENCE_MS } from "../tools/browsers.js";
import { OWN, drop, followHint, hand, hintedKeys, isOver, movesMade, ruleTime, start, untilHand, untilOpen, untilReady } from "./player.js";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, browse, load, lostGame, native, packed, scratch } from "./support.js";

const [tab, tumi] = [await browse(), await load()];

async function downloadRecord(page) {
  const path = join(scratch(), "tumi-game.json");
  const session = await page.browser().target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: join(path, ".."), browserContextId: page.browserContext().id });
  await page.click("[data-command=download]");
  for (let tries = 0; !existsSync(path) && tries < PATIENCE_MS / 50; tries++) await sleep(50);
  if (process.env.TUMI) assert.match(native("replay", path, "--plain"), /1P +person/);
  return readFileSync(path, "utf8");
}

test("the menu offers the package's AIs, levels and styles, and refuses bad rules", async (t) => {
  const page = await tab(t, "/");
  const levels = Array.from({ length: 10 }, (_, index) => `${index + 1}`);
  for (const [game, usual, styles] of [["guideline", "spinner", "attack survive sprint"], ["puyo", "beam", "balanced builder rusher counter"]]) {
    await page.click(`[name=game][value=${game}]`);
    assert.deepEqual(await page.texts("[name=ai] option"), tumi.catalog.ais.filter(({ games }) => games.includes(game)).map(({ name }) => name));
    assert.equal(await page.$eval("[name=ai]", (select) => select.value), usual);
    assert.deepEqual([await page.texts("[name=level] option"), await page.texts("[name=style] option")], [levels, styles.split(" ")]);
  }
  assert.equal(await page.text("#opponent .note"), "Style: its character in a duel.");
  await page.until(() => document.querySelector(".seat.puyo"));
  await page.picture("menu");
  await page.fill("[name=rules]", "tsu,pop=9");
  await page.click("#start");
  assert.match(await page.text("#menu .error"), /pop must be/);
  assert.equal(await page.count("[name=rules][aria-invalid]"), 1);
  await page.select("[name=ai]", "rensa-yomi");
  assert.equal(await page.count("#opponent > *"), 1);
  await page.press("Escape");
  await page.until(() => !document.querySelector("dialog[open]"));
  await page.press("KeyP");
  await untilOpen(page, "#menu");
});

test("a whole game of Puyo is lost and reviewed", async (t) => {
  const page = await tab(t, "/");
  await start(page, "puyo", { level: "8", style: "builder" });
  await page.press("KeyH");
  for (let move = 0; move < 5; move++) await followHint(page);
  await page.untilText("#advice", /drop · .* in columns? \d.* · wins \d+% · /);
  assert.deepEqual([await page.count(`${OWN} .pick`), await page.count(`${OWN} .shadow .ghost`), await page.count(`${OWN} .queue svg`)], [2, 2, 2]);
  await page.picture("play-puyo");
  await page.press("KeyH");
  while (!(await isOver(page))) await drop(page);
  await untilOpen(page, "#over");
  assert.equal(await page.text("#outcome"), "You lose");
  await page.picture("play-over");
  const { players, result } = tumi.readRecord(await downloadRecord(page));
  assert.deepEqual(players, ["person", "beam,level=8,style=builder"]);
  assert.deepEqual([result.winner, result.seats[0].moves], [1, await movesMade(page)]);
  assert.match(await page.text("#cause"), /your stack to the cross\.$/);
  assert.match(await page.text("#over .note"), /seed 1, rules tsu$/);

  await page.follow("[data-command=review]");
  await page.untilText("#status", new RegExp(`of the ${result.seats[0].moves} moves`));
});

test("hints lead a guideline player to clear lines", async (t) => {
  const page = await tab(t, "/", DESKTOP, "light");
  await start(page, "guideline", { rules: "jstris", level: "9", style: "survive" });
  await page.click("#hint");
  while ((await page.texts(`${OWN} .counts dd`))[1] === "0") await followHint(page);
  await page.untilText("#advice", /drop · .* in column/);
  await page.picture("play-guideline");
  assert(!(await isOver(page)) && (await movesMade(page)) < 30);
});

test("a whole guideline game is won, and a rematch starts afresh", async (t) => {
  const page = await tab(t, "/");
  // On so low a board the weakest opponent soon buries itself.
  await start(page, "guideline", { ai: "stacker", rules: "jstris,spawn-row=5,attack=0+0+0+0", time: "races" });
  await drop(page);
  await untilOpen(page, "#over");
  assert.equal(await page.text("#outcome"), "You win");
  assert.equal(tumi.readRecord(await downloadRecord(page)).result.winner, 0);
  await page.focus("[data-command=rematch]");
  await page.press("Enter");
  await page.untilText(`${OWN} .counts dd`, /^0$/);
});

test("a chain is seen to pop, and fills the other's tray", async (t) => {
  const page = await tab(t, "/");
  const seed = Array.from({ length: 100 }).findIndex((_, at) => /(.)\1/.test(tumi.queue(at)[0]));
  // The first pair pops by itself, before the opponent has moved.
  await start(page, "puyo", { rules: "tsu,pop=2,points-per-nuisance=1", seed: `${seed}`, pace: "beginner", time: "waits" });
  await page.evaluate((own) => {
    globalThis.seen = new Set();
    const selectors = [`${own} .burst`, '.seat[data-seat="1"] .tray use'];
    new MutationObserver(() => selectors.forEach((it) => document.querySelector(it) && seen.add(it))).observe(document.body, { childList: true, subtree: true });
  }, OWN);
  await drop(page);
  assert.equal(await page.evaluate(() => seen.size), 2);
});

test("a piece falls and locks by itself, but not while paused or hidden", async (t) => {
  const page = await tab(t, "/");
  await start(page, "guideline", { rowMs: "150", time: "real" });
  await page.press("KeyC");
  await page.until((own) => document.querySelector(`${own} .hold svg`), OWN);
  await page.press("Escape");
  await untilOpen(page, "#paused");
  const paused = await hand(page);
  await sleep(500);
  assert.deepEqual(await hand(page), paused);
  await page.press("Escape");
  await page.untilText(`${OWN} .counts dd`, /[1-9]/);

  const other = await page.browserContext().newPage();
  await other.bringToFront();
  await untilOpen(page, "#paused");
  await page.bringToFront();
  await page.click("[data-command=give-up]");
  await untilOpen(page, "#over");
  assert.equal(tumi.readRecord(await downloadRecord(page)).result.forfeit.fault, "resignation");
});

test("a phone plays by touch, either way up", async (t) => {
  for (const game of ["puyo", "guideline"]) {
    const page = await tab(t, "/", PHONE, game === "puyo" ? "light" : "dark");
    await start(page, game, { pace: "beginner" });
    await page.tap("#hint");
    const [[column]] = await hand(page);
    await page.tap("[data-action=right]");
    await untilHand(page, column + 1);
    await page.tap("[data-action=turn]");
    await drop(page, () => page.tap("[data-action=drop]"));
    await page.untilText("#advice", /drop · .* in column/);
    for (const viewport of [PHONE, PHONE_ON_ITS_SIDE]) {
      await page.setViewport(viewport);
      await page.picture(`play-${game}-${viewport.width}`);
      await page.assertInView(".well, .pad button:not([hidden]), .tools button");
      assert((await page.boxes(`${OWN} .well`))[0].width >= 100);
    }
    await page.goto("about:blank");
  }
});

test("a first visit explains the game, and meets the weakest opponent", async (t) => {
  const page = await tab(t, "/", PHONE, "light");
  const primer = () => page.$eval("#primer", (details) => details.innerText);
  assert.match(await primer(), /pop.*“due”.*cross/s);
  assert.deepEqual([await page.value("[name=level]"), await page.value("[name=rowMs]")], ["1", "1000"]);
  await page.assertInView("#primer, #start");
  await page.picture("menu-375");
  await page.tap("#start");
  await page.untilText("#terms", /^Puyo versus, seed \d+, rules tsu$/);
  await page.assertInView("#terms");
  await page.tap("#pause");
  await page.tap("#paused [data-command=menu]");
  await page.tap("[name=game][value=guideline]");
  assert.match(await primer(), /full row.*“due”/s);
  await page.tap("[name=game][value=puyo]");
  assert.equal(await primer(), "How to play");
  await page.tap("[data-command=back]");
  await untilOpen(page, "#paused");
});

test("a hint follows a hold", async (t) => {
  const page = await tab(t, "/");
  await start(page, "guideline", { time: "waits" });
  await page.press("h");
  for (let move = 0; move < 3; move++) {
    await hintedKeys(page);
    await page.press("c");
    await page.until((own) => {
      const [hinted, held] = [".preview", ".hand"].map((group) => document.querySelector(`${own} ${group} use`)?.classList[0]);
      return hinted === held && !/hold/i.test(document.querySelector("#advice b").textContent);
    }, OWN);
    await followHint(page);
  }
});

test("a hint is worked out again when nuisance comes", async (t) => {
  // The other seat has fired already, and its nuisance comes while the person looks at a hint.
  const seed = Array.from({ length: 100 }).findIndex((_, at) => /(.)\1/.test(tumi.queue(at)[0]));
  const game = tumi.start({ seed, rules: "tsu,pop=2,points-per-nuisance=1", players: ["person", "beam,level=1"] });
  game.runTo(20);
  for (const seat of [1, 0]) game.play(seat, "1U");
  game.resign(0);
  const page = await tab(t, "/");
  await page.fill("[name=rowMs]", "0");
  await page.click("#start");
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    globalThis.asked = [];
    Worker.prototype.postMessage = function (message) {
      asked.push(`${message}`);
      post.call(this, message);
    };
  });
  await page.visit(`/#resume=2&game=${packed(game.record())}`);
  await page.untilText(`${OWN} .verdict`, /Press a key/);
  await page.press("h");
  await hintedKeys(page);
  await page.press("ArrowLeft");
  await page.untilText(`${OWN} .incoming`, /due/);
  await page.until(() => asked.some((message) => /"beam".*\\ncommitted: \d/.test(message)) && document.querySelector("#advice b"));
  assert.doesNotMatch(await page.text("#advice"), /nothing threatens/);
  assert.equal(await movesMade(page), 0);
});

test("the result says why, outlasts late keys and touches, and its rematch has the same terms", async (t) => {
  const page = await tab(t, "/", PHONE);
  await start(page, "guideline", { rules: "jstris", seed: "5", time: "waits" });
  await page.tap("#pause");
  await page.tap("#paused [data-command=menu]");
  await page.tap("[name=game][value=puyo]");
  await page.tap("[data-command=back]");
  await page.tap("[data-command=go-on]");
  await untilReady(page);
  while (!(await isOver(page))) await drop(page);
  await untilOpen(page, "#over");
  await page.press("Space", "Enter");
  for (const viewport of [{ ...PHONE, width: 667, height: 375 }, PHONE]) {
    await page.setViewport(viewport);
    const [[dialog], pads] = [await page.boxes("#over"), await page.boxes(".pad")];
    assert(pads.every((pad) => pad.top >= dialog.bottom || pad.right <= dialog.left || pad.left >= dialog.right));
    await page.picture(`play-over-${viewport.width}`);
    await page.assertInView("#over button");
  }
  assert.match(await page.text("#cause"), /your stack to the top\.$/);
  await page.tap("[data-command=rematch]");
  await page.untilText(`${OWN} .counts dd`, /^0$/);
  assert.equal(await page.text("#terms"), "Guideline versus (jstris), seed 5");
});

test("the result names the opponent's best attack", async (t) => {
  const game = tumi.start({ game: "guideline", rules: "ppt,attack=1+2+3+4", players: ["person", "stacker"] });
  const [ai, attacks] = [tumi.open("stacker"), []];
  while (attacks.length < 2 || game.toMove !== 0) {
    game.step(ai.decide(game.position(game.toMove)).best.placement);
    attacks.push(...game.scene().shots.filter(({ seat, action, sent }) => seat === 1 && action === "pop" && sent));
  }
  game.step(ai.decide(game.position(0)).best.placement);
  game.resign(0);
  const page = await tab(t, `/#resume=${tumi.readRecord(game.record()).turns.length}&game=${packed(game.record())}`);
  await page.untilText(`${OWN} .verdict`, /Press a key/);
  await page.press("p");
  await page.click("[data-command=give-up]");
  await untilOpen(page, "#over");
  const [best] = attacks.sort((one, other) => other.sent - one.sent);
  assert.deepEqual([await page.text("#cause"), await page.text("#totals dt"), await page.text("#totals dd")], ["You gave up.", "Its best attack", best.caption]);
});

test("a reload keeps the game, and a new game leaves it among the recent ones", async (t) => {
  const page = await tab(t, "/");
  await start(page, "puyo", { rules: "tsu,pop=5", seed: "9" });
  for (let move = 0; move < 3; move++) await drop(page);
  const [rows, terms] = [await page.rows(OWN), await page.text("#terms")];
  await page.reload();
  await page.untilText(`${OWN} .verdict`, /as you left it/);
  assert.deepEqual([await page.rows(OWN), await page.text("#terms"), await movesMade(page)], [rows, terms, 3]);
  await page.press("ArrowLeft");
  await drop(page);
  await page.press("p");
  await page.click("#paused [data-command=menu]");
  await page.click("#start");
  await page.until(async () => (await (await import("./site/games.js")).recentGames()).length > 0);
  await page.visit("coach.html");
  await page.untilText("#status", /of the 4 moves/);
});

test("playing on from a move waits for the first key, which drops nothing", async (t) => {
  const record = lostGame(tumi, { game: "guideline" });
  const { number, position } = tumi.readRecord(record).turns.findLast(({ seat }) => seat === 0);
  const page = await tab(t, `/#resume=${number}&game=${packed(record)}`);
  await page.untilText(`${OWN} .verdict`, /Press a key to start/);
  const before = [await hand(page), await movesMade(page)];
  assert.equal((await page.rows(OWN)).replaceAll(" ", "").replace(/[A-Z]/g, "#"), tumi.play(position).shots[0].cells);
  await ruleTime(page, "races");
  await page.until((then) => performance.now() > then + 10_000, await page.evaluate(() => performance.now()));
  await page.picture("play-resumed");
  await page.keyboard.down("Space");
  await page.untilText(`${OWN} .verdict`, /^$/);
  assert.deepEqual([await hand(page), await movesMade(page)], before);
});

test("a broken address stays, and is explained", async (t) => {
  const game = packed(lostGame(tumi, { game: "puyo" }));
  const page = await tab(t, "/");
  for (const [hash, message] of [["#resume=3", /holds no game/], [`#resume=999&game=${game}`, /no move 999/], [`#resume=3&game=${game.slice(0, 99)}`, /cut off/]]) {
    await page.visit(`/${hash}`);
    await page.untilText("#menu .error", message);
    assert.equal(await page.hash(), hash);
  }
});

test("a desktop with a touch screen has both the legend and the pads", async (t) => {
  const page = await tab(t, "/", { ...DESKTOP, hasTouch: true });
  await start(page, "guideline");
  await page.assertInView("#legend span, .pad");
  await page.picture("play-touch-desktop");
});

test("the opponent brings every piece to its goal, at its pace", async () => {
  const frames = {};
  for (const [name, ai, pace] of [["puyo", "beam,level=3", "casual"], ["guideline", "spinner,level=5", "casual"], ["guideline", "spinner,level=5", "expert"]]) {
    const game = tumi.start({ game: name, players: [ai], seed: 1 });
    const opponent = new Opponent({ player: (spec, options) => tumi.player(spec, { ...options, think: "inline" }) }, game, 0, { ai, pace });
    let [frame, seat] = [game.scene().frame, { moves: 0 }];
    while (seat.moves < 30) {
      game.runTo(++frame);
      [seat] = game.scene().seats;
      assert(!game.result && frame < 10_000, name);
      opponent.play(seat.hand);
    }
    assert.match(opponent.player.report().text, / 0 astray, 0 answered late, 0 left an unexpected board; 0 keys had no effect/);
    frames[pace] = frame;
  }
  assert(frames.casual > 2 * frames.expert, JSON.stringify(frames));
});

test("a pace that an earlier release stored is still chosen", async (t) => {
  const page = await tab(t, "/");
  await page.evaluate(() => localStorage.setItem("tumi-1-puyo", JSON.stringify({ ai: "beam,level=3", rules: "", thinkMs: "300", rowMs: "500" })));
  await page.visit("/");
  assert.deepEqual([await page.value("[name=pace]"), await page.value("[name=level]")], ["skilled", "3"]);
});

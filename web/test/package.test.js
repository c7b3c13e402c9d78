// The package in Node.js.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools/places.js";
import { load, playOut } from "./support.js";

const tumi = await load();
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const MID_GAME = read("positions/puyo/mid-game.position");
const OPENING = { game: "guideline", queue: "TIJLOS" };

test("the version and the back end are those of the build", () => {
  assert.equal(tumi.catalog.version, JSON.parse(read("web/package/package.json")).version);
  assert.equal(tumi.catalog.simd, "simd128");
});

test("every level and style of every AI decides", () => {
  for (const { name, games, options } of tumi.catalog.ais) {
    const [level, style] = ["level", "style"].map((wanted) => options.find((option) => option.name === wanted));
    const levels = level ? Array.from({ length: level.max }, (_, index) => `,level=${index + 1}`) : [""];
    const position = tumi.start({ game: games[0] }).position(0);
    const legal = tumi.moves(position).map(({ placement }) => placement);
    for (const spec of levels.flatMap((it) => style?.choices.map((choice) => `${name}${it},style=${choice}`) ?? name + it)) {
      assert(legal.includes(tumi.open(spec).decide(position).best.placement), spec);
    }
  }
});

test("every AI plays each of its games, and the record reads back", () => {
  for (const { name, games, options } of tumi.catalog.ais) {
    const spec = options.some((option) => option.name === "level") ? `${name},level=5` : name;
    for (const game of games) {
      for (const players of [[spec], [spec, spec]]) {
        const text = playOut(tumi, { game, players, seed: 3, maxTurns: 6 });
        assert.match(text, /"version":1/);
        assert.equal(tumi.readRecord(text).result.ending, "limit", `${spec} at ${game}`);
        assert.equal(tumi.film(text).length, tumi.readRecord(text).turns.length);
      }
    }
  }
});

test("a position is the same from text, from parts and from itself", () => {
  const file = "field: .G..../RRO..Y\nqueue: RG,BY\ncommitted: 3\nall-clear: yes\nenemy: B.....\nenemy-leftover-points: 5";
  const position = tumi.parse(file);
  const parts = { field: "https://www.puyop.com/s/2009M4", queue: ["RG", "BY"], committed: 3, allClear: true, enemies: [{ field: "B.....", leftoverPoints: 5 }] };
  assert.deepEqual(tumi.parse(parts), position);
  assert.equal(tumi.parse({ ...position, queue: "YY" }).text, position.text.replace("RG,BY", "YY"));
  for (const game of ["puyo", "tetrix", "guideline"]) {
    for (const name of readdirSync(join(ROOT, "positions", game)).filter((it) => it.endsWith(".position"))) {
      const parsed = tumi.parse(read(`positions/${game}/${name}`));
      assert.deepEqual([parsed.game, tumi.parse(parsed)], [game, parsed], name);
    }
    assert.deepEqual(tumi.parse(tumi.parse({ game })), tumi.parse({ game }));
  }
  assert.equal(tumi.parse("v115@9gF8DeF8DeF8DeF8NeAgH").game, "guideline");
  assert.equal(tumi.parse("####..####").game, "tetrix");
  assert.equal(tumi.parse({ rules: "tetrio", queue: "T" }).game, "guideline");
  assert(tumi.links(position).every((link) => tumi.parse(link).field === position.field));
});

test("rules, moves, chains and lines come from the rules", () => {
  assert.equal(tumi.rules("previews=3,hold=no").spec, "ppt,hold=no,previews=3");
  assert.equal(tumi.moves({ queue: "RG" }).length, 22);
  assert.equal(tumi.moves({ game: "guideline", queue: "T", rules: "ppt,hold=no" }).length, 34);
  assert.deepEqual(tumi.simulate("G...../RGG.../RRRG..").steps.map(({ score }) => score), [40, 320]);
  assert.equal(tumi.simulate({ field: "RRR...", rules: "tsu,pop=3" }).chains, 1);
  assert.deepEqual(tumi.start({ seed: 7 }).position(0).queue.split(","), tumi.queue(7, { count: 3 }));

  const { shots, after } = tumi.play({ field: "RRR...", queue: "RG,BB" }, ["4U"]);
  assert.deepEqual([shots.map(({ action }) => action), after.field], [["rest", "place", "pop", "fall", "rest"], "...G.."]);
  assert.equal(tumi.play(".G..../.GG.../GRRR..", [], { trigger: true }).shots.at(-1).caption, "2-chain, 360 points, all clear");
  assert.equal(tumi.open("beam,level=5").decide({ queue: "RG,BY,RR" }, { line: 9 }).line.length, 3);
});

test("the keys of any move steer a piece there", () => {
  for (const rules of ["tsu", "tetrio"]) {
    const start = tumi.start({ rules, seed: 5 });
    for (const { placement, keys } of tumi.moves(start.position(0))) {
      const game = start.copy();
      for (const key of keys.filter((it) => it !== "drop")) assert(game.press(0, key));
      assert.equal(game.scene().seats[0].hand.placement, placement);
      game.close();
    }
  }
});

test("a blunder costs more than a sound move", () => {
  for (const { name, defaultAi } of tumi.catalog.games) {
    const position = name === "puyo" ? read("positions/puyo/nearly-full.position") : { game: name, queue: "OITJ", field: "####..####" };
    const ai = tumi.open(defaultAi);
    const { best, candidates } = ai.decide(position);
    assert.equal(ai.judge(position, best.placement).cost, 0);
    assert(ai.judge(position, candidates.at(-1).placement).cost > 0, name);
  }
});

test("in a duel a move costs what it trails by among the others, even if it was pruned", () => {
  const [ai, position] = [tumi.open("beam,level=8"), read("positions/puyo/enemy-mid-chain.position")];
  const { best, candidates } = ai.decide(position);
  const bar = Math.min(...candidates.map(({ score }) => score ?? Infinity));
  for (const { placement, score, prunedIn } of candidates.filter((it) => it.prunedIn !== 1)) {
    const { played, cost } = ai.judge(position, placement);
    const [high, low] = [best, played].map(({ plan }) => plan.terms.find(({ name }) => name === "win").value);
    assert.equal(cost, low < high ? best.score - played.score : 0);
    assert(prunedIn === null ? played.score === score : played.score < bar, placement);
  }
});

test("a move that loses needlessly costs most, whatever the AI and its scale", () => {
  const tower = Array(19).fill("...####...").join("/");
  for (const [spec, position] of [
    ["spinner", { game: "guideline", field: tower, queue: "OISZLJ" }],
    ["spinner", { game: "guideline", field: tower.slice(33), queue: "OISZLJ", garbage: 2 }],
    ["stacker", { game: "guideline", field: tower, queue: "OISZLJ" }],
    ["beam,level=5", { field: Array(5).fill("..R.../..G...").join("/"), queue: "BY,RR" }],
  ]) {
    const ai = tumi.open(spec);
    const judged = tumi.moves(position).map(({ placement }) => ai.judge(position, placement));
    const [lost, others] = [true, false].map((loses) => judged.filter((it) => it.loses === loses));
    assert(lost.length > 0 && others.length > 0, spec);
    assert(Math.min(...lost.map(({ cost }) => cost)) > Math.max(...others.map(({ cost }) => cost)), spec);
    assert(lost.every(({ reasons }) => reasons[0].name === "lost the game"));
    assert(judged.every(({ cost, reasons }) => cost > 0 === reasons.length > 0 && reasons.every(({ played, best }) => played.text !== best.text)));
  }
});

test("a line plays the moves that its plan names", () => {
  const position = { field: "v115@9gF8DeF8DeF8DeF8NeAgH", queue: "TIJLOS" };
  for (const spec of ["spinner", "stacker"]) {
    const ai = tumi.open(spec);
    const { best, line } = ai.decide(position, { line: 6 });
    const [named, cells] = [best.plan.text.match(/([a-j]\d+){4}/g), (moves) => moves.map((it) => it.split("+")[0])];
    assert(named.length > 1);
    assert.deepEqual(cells(line).slice(0, named.length), named);
    assert.deepEqual(cells(ai.judge(position, best.placement).line), named);
  }
});

test("bad input names its cause, and all stays usable", async () => {
  const [ai, game] = [tumi.open("beam,level=3"), tumi.start()];
  const good = ai.decide(MID_GAME);
  for (const [call, message] of [
    [() => tumi.open("bean"), /no built-in AI is called "bean": try beam/],
    [() => tumi.open("beam,level=11"), /level must be a whole number from 1 to 10/],
    [() => tumi.open("./libmine.so"), /is a library/],
    [() => tumi.open("beam,network=mine.network"), /mine\.network/],
    [() => ai.decide("RRX...\nqueue: RG"), /line 1, column 3: 'X' is not a cell/],
    [() => ai.decide({ field: "RR...." }), /queue: there is nothing to place/],
    [() => ai.decide({ queue: "RG", commited: 3 }), /commited: unknown key/],
    [() => ai.decide({ queue: "RG", committed: -1 }), /committed: expected a whole number/],
    [() => ai.decide({ queue: "RG", hold: "T" }), /hold: it does not go with puyo/],
    [() => ai.decide({ queue: "RG", rules: "tsu,pop=9" }), /rules: pop must be/],
    [() => ai.decide("v115@9gF8DeF8DeF8DeF8NeAgH"), /this is a fumen/],
    [() => ai.decide(OPENING), /no built-in .* AI is called "beam"/],
    [() => ai.decide(7), /position: invalid type: integer `7`, expected text or an object/],
    [() => ai.decide(MID_GAME, { time: 5 }), /unknown field `time`/],
    [() => ai.decide(MID_GAME, { timeMs: -5 }), /timeMs: expected 0 or more/],
    [() => ai.decide(MID_GAME, { timeMs: NaN }), /timeMs: expected a number, not NaN/],
    [() => ai.decide({ queue: "RG", committed: NaN }), /committed: expected a number/],
    [() => tumi.start({ seed: Infinity }), /seed: expected a number/],
    [() => tumi.play({ queue: "RG" }, ["6R"]), /move 1: "6R" is not a legal move/],
    [() => tumi.start({ seed: 70_000 }), /seed .* must be from 0 to 65535/],
    [() => tumi.start({ players: [] }), /2 seats, but 0 players/],
    [() => tumi.readRecord("{}"), /not a game record/],
    [() => game.position(2), /the seat must be from 0 to 1/],
    [() => game.step("9U"), /9U/],
    [() => game.press(0, "up"), /unknown key "up"/],
    [() => tumi.bot().receive({ type: "suggest" }), /send start first/],
  ]) {
    assert.throws(call, { name: "TumiError", message });
  }
  await assert.rejects(ai.decideAsync("RRX...\nqueue: RG"), { name: "TumiError", message: /'X' is not a cell/ });
  assert.deepEqual([ai.decide(MID_GAME), await ai.decideAsync(MID_GAME)], [good, good]);
  assert.deepEqual(tumi.open("beam,level=9,threads=3").decide(MID_GAME), tumi.open("beam,level=9").decide(MID_GAME));
  game.step("3U");
  game.close();
  assert.throws(() => game.step("3U"), /has been closed/);
});

test("members that are worked out late are like any other", async () => {
  const [ai, position] = [tumi.open("spinner,level=1"), { ...OPENING }];
  const [decision, moves] = [ai.decide(position, { timeMs: 1e6 / 60 }), tumi.moves(position)];
  position.queue = "O";
  for (const [got, wanted] of [[decision, await ai.decideAsync(OPENING, { timeMs: Infinity })], [moves, tumi.moves(OPENING)]]) {
    assert.deepEqual(structuredClone(got), JSON.parse(JSON.stringify(wanted)));
  }
  const { candidates, best } = { ...decision };
  assert.deepEqual([candidates.length, candidates[0].score, best.words[0][0]], [moves.length, best.score, "Plan"]);
  assert.deepEqual(moves.find(({ placement }) => placement === best.placement).keys, best.keys);
});

test("after a trap, AIs go on and old games say that they are lost", async (t) => {
  const own = await load({});
  const [ai, game] = [own.open("beam,level=3"), own.start()];
  const clock = t.mock.method(performance, "now", () => assert.fail("no clock"));
  assert.throws(() => ai.decide(MID_GAME, { timeMs: 5 }), /started afresh.*no clock/);
  clock.mock.restore();
  assert(ai.decide(MID_GAME).best && own.start().position(0));
  assert.throws(() => game.position(0), /was lost/);
});

test("a search in the worker leaves this thread free, and can be cancelled or limited", async () => {
  const endless = tumi.open("beam,width=2048,guesses=64,depth=32");
  const stop = new AbortController();
  const [running, waiting] = [endless.decideAsync(MID_GAME, { signal: stop.signal }), endless.decideAsync(MID_GAME, { timeMs: 20 })];
  await new Promise((resolve) => setTimeout(resolve, 100));
  stop.abort();
  await assert.rejects(running, { name: "AbortError" });
  assert.equal((await waiting).stopped, true);
  await assert.rejects(endless.decideAsync(MID_GAME, { signal: stop.signal }), { name: "AbortError" });
  assert(endless.decide(MID_GAME, { timeMs: 5 }).best);
});

/** How far `rounds` of `work` raise the memory, after a tenth as many have let it settle. */
function growth(own, rounds, work) {
  const run = (count) => {
    for (let round = 0; round < count; round++) work(round);
    return own.memoryBytes;
  };
  const settled = run(rounds / 10);
  return run(rounds) - settled;
}

test("memory is flat over 10,000 decisions", async () => {
  const own = await load({});
  const [puyo, guideline] = ["beam", "spinner"].map((name) => {
    const [weak, strong] = [1, 8].map((level) => own.open(`${name},level=${level}`));
    const { turns } = own.readRecord(playOut(own, { game: weak.info.games[0], players: [weak.spec, weak.spec], seed: 1, maxTurns: 10 }));
    return (round) => (round % 100 < 2 ? strong : weak).decide(turns[Math.floor(round / 10) % turns.length].position);
  });
  // The allocator may still move its end by a page or two.
  assert(growth(own, 10_000, (round) => (round % 10 === 1 ? guideline : puyo)(round)) <= 2 * 65_536);
});

test("AIs that are no longer used are freed", async () => {
  const own = await load({});
  const work = (round) => own.open(`beam,level=1,caution=${round}`).decide(MID_GAME);
  // Each of these AIs takes more than this by itself.
  assert(growth(own, 200, work) < 1_000_000);
});

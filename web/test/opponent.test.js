// The package's Player.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { load } from "./support.js";

const tumi = await load();
const FORCED = "R.....\nR.....\nqueue: RR,BY\nallowed: 2U";
const pair = (column) => [[11, column], [12, column]];

test("it presses the keys that it presses in C", () => {
  const player = tumi.player("beam,target=40", { think: "inline" });
  assert.equal(player.frame(null), null);
  assert.throws(() => player.frame(FORCED, [[11, 5]]), /are not a pair/);
  assert.throws(() => player.frame("game: tetrix\nqueue: T\nboard: ..........", pair(5)), /does not play/);
  const keys = [];
  for (let column = 5; keys.at(-1) !== "drop"; column -= Number(keys.at(-1) === "left")) keys.push(player.frame(FORCED, pair(column)));
  assert.deepEqual(keys, ["left", null, "left", null, "left", null, "left", "drop"]);
  assert.equal(player.goal, "2U");
  assert.match(player.report().text, /0 astray/);
});

test("it thinks in a worker, in each game", async () => {
  const square = [[19, 4], [19, 5], [20, 4], [20, 5]];
  const scenes = [
    ["beam,level=3", { field: "RG....", queue: "RG,BY", enemies: [{ field: "B....." }] }, pair(2)],
    ["spinner,level=3", { game: "guideline", queue: "OTI", hold: "empty" }, square],
    ["stacker,level=3", { board: "####..####", queue: "OT" }, square],
  ];
  for (const [spec, position, falling] of scenes) {
    const player = tumi.player(spec);
    assert.equal(player.frame(position, falling), null);
    while (!player.frame(position, falling)) await setTimeout(5);
    assert(player.goal, spec);
    player.close();
  }
});

test("it plays in a loop that never lets the worker answer", () => {
  const player = tumi.player("beam,target=40");
  const keys = Array.from({ length: 20 }, () => player.frame(FORCED, pair(5)));
  assert.deepEqual([keys.indexOf("left"), player.goal], [17, "2U"]);
  player.close();
});

test("a game lends it its turns", () => {
  const [position, t] = [{ rules: "ppt,hold=no", queue: "TI", board: ".....#...." }, [[19, 3], [19, 4], [19, 5], [20, 4]]];
  const asked = [];
  const player = tumi.player("stacker", { think: "inline", turn: (turn) => void asked.push(turn) });
  player.frame(position, t);
  assert.deepEqual(asked[0], { cells: t, key: "rotate", piece: "T", turns: 0 });
  const failing = tumi.player("stacker", { think: "inline", turn: () => assert.fail("the game's own") });
  assert.throws(() => failing.frame(position, t), /the game's own/);
  assert.equal(player.report().pieces, 0);
});

test("bad options name the good ones", () => {
  assert.throws(() => tumi.player("beam", { pace: "slow" }), /beginner/);
  assert.throws(() => tumi.player("beam,level=99"), /level/);
});

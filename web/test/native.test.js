// The package beside the native library.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools/places.js";
import { load, native, scratch } from "./support.js";

const SNAPSHOTS = "crates/search/tests/search/snapshots";

const tumi = await load();
const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("every score is the one that the native tests have recorded", () => {
  for (const [spec, tests, folder] of [
    ["beam", "beam", "positions/puyo"],
    ["beam", "beam_versus", "crates/search/tests/data/versus"],
    ["rensa-yomi", "rensa_yomi", "positions/puyo"],
  ]) {
    const prefix = `search__${tests}__`;
    // Not every position has a snapshot, and the fingerprint is of no position.
    const files = readdirSync(join(ROOT, SNAPSHOTS)).filter((name) => name.startsWith(prefix) && name !== `${prefix}fingerprint.snap`);
    assert(files.length > 0, tests);
    for (const file of files) {
      const position = read(`${folder}/${file.slice(prefix.length).replace(".snap", ".position")}`);
      assert.equal(tumi.open(spec).snapshot(position).trim(), read(`${SNAPSHOTS}/${file}`).split("---\n")[2].trim(), file);
    }
  }
});

test("in the program's own games, every move gets the same scores and plan", { skip: !process.env.TUMI && "TUMI names no program" }, (t) => {
  const path = join(scratch(), "game.json");
  let count = 0;
  for (const match of [
    "beam,level=9 beam,level=8,style=rusher --max-turns 60",
    "beam,level=8,style=builder beam,level=8,style=counter --max-turns 60",
    "beam,level=7 rensa-yomi --rules fever-pairs,pop=3 --colors 5 --max-turns 30",
    "spinner spinner,level=4 --rules tetrio --max-turns 40",
    "spinner,level=9,style=survive spinner,level=9,style=sprint --rules ppt --max-turns 40",
    "stacker tetrix --game tetrix --max-turns 40",
  ]) {
    native("versus", ...match.split(" "), "--games", "1", "--analysis", "--save", path);
    const text = readFileSync(path, "utf8");
    const [{ players, turns }, { notes }] = [tumi.readRecord(text), tumi.film(text)];
    assert(turns.length > 20, match);
    for (const { number, seat, position } of turns) {
      const { best, candidates } = tumi.open(players[seat]).decide(position);
      const expected = [notes[number].candidates.map((row) => row.slice(0, 2)), notes[number].plan];
      assert.deepEqual([candidates.map(({ placement, verdict }) => [placement, verdict]), best.words], expected, `${match}: move ${number}`);
    }
    count += turns.length;
  }
  t.diagnostic(`${count} decisions`);
});

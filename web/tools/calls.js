// The npm column of the table of interfaces. Its arguments are a guideline and a Puyo position.
// Given the module of `benches/examples/calls.rs` instead, it runs that.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE } from "./places.js";

const [CALLS, WARM_UP_ROUNDS, ROUNDS] = [1000, 5, 7];

const microseconds = () => Object.values(process.cpuUsage()).reduce((user, system) => user + system);

if (process.argv[2].endsWith(".wasm")) {
  const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host: { microseconds, print: console.log } });
  process.exit(/** @type {() => number} */ (instance.exports.main)());
}

/** @type {typeof import("../package/index.js")} */
const { load } = await import(pathToFileURL(join(PACKAGE, "index.js")).href);
const tumi = await load();
const [guideline, puyo] = process.argv.slice(2).map((text) => tumi.parse(text));
const [spinner, beam] = [tumi.open("spinner,level=1"), tumi.open("beam,level=1")];

/**
 * Prints the median CPU microseconds of each of the things that `call` says it has done.
 * @param {() => number} call
 */
function time(call) {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => {
    const start = microseconds();
    let done = 0;
    while (done < CALLS) done += call();
    return (microseconds() - start) / done;
  });
  console.log(rounds.slice(WARM_UP_ROUNDS).sort((one, other) => one - other)[Math.floor(ROUNDS / 2)]);
}

time(() => Math.sign(tumi.moves(guideline).length));
time(() => Number(Boolean(spinner.decide(guideline).best)));
time(() => Number(Boolean(beam.decide(puyo).best)));
time(() => {
  const game = tumi.start({ players: [beam.spec], seed: 1, maxTurns: 100 });
  let moves = 0;
  for (; game.toMove !== null; moves++) game.step(beam.decide(game.position(0)).best?.placement ?? "");
  game.close();
  return moves;
});
const player = tumi.player(beam.spec, { think: "inline", steer: "host" });
time(() => Number(player.frame(puyo, [[11, 2], [12, 2]]) === null));

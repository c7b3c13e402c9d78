// The packed package, as users get it: in Node.js, with TypeScript, and in a page with or without a bundler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "vite";
import { PATIENCE_MS } from "../tools/browsers.js";
import { WEB } from "../tools/places.js";
import { browse, load, project, tarball } from "./support.js";

const folder = project();
const POSITION = JSON.stringify("RRRGG.\nqueue: RG,BY");
const best = (await load()).open("beam,level=8").decide(JSON.parse(POSITION)).best.placement;
const put = (name, text) => writeFileSync(join(folder, name), text);
const page = (script) => `<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="./${script}"></script>`;
const decide = (from) => `import { open } from "${from}";
  const ai = await open("beam,level=8");
  const moves = [ai.decide(${POSITION}), await ai.decideAsync(${POSITION})].map((it) => it.best?.placement).join();`;
const SHOW = 'document.body.textContent = moves; document.body.className = "ready";';
const tab = await browse("chromium", folder);

test("it is under 800 kB", () => assert(statSync(tarball()).size < 800_000, `${statSync(tarball()).size} bytes`));

test("Node.js gets a move, and its worker does not keep it running", () => {
  put("main.js", `${decide("tumi")} console.log(moves);`);
  assert.equal(execFileSync(process.execPath, ["main.js"], { cwd: folder, encoding: "utf8", timeout: PATIENCE_MS }), `${best},${best}\n`);
});

test("the manual's example runs", () => {
  put("manual.js", readFileSync(join(WEB, "../docs/javascript.md"), "utf8").match(/```js\n(.*?)```/s)[1]);
  assert.match(execFileSync(process.execPath, ["manual.js"], { cwd: folder, encoding: "utf8" }), /^[1-6][URDL] .*limit \d+\n$/s);
});

test("the examples of a released manual run", () => {
  for (const name of ["0.2/manual/web.md", "0.2/manual/npm-package.md", "0.3/manual/javascript.md"]) {
    put("released.js", readFileSync(join(WEB, "../ffi-tests/frozen", name), "utf8").match(/```js\n(.*?)```/s)[1]);
    assert.match(execFileSync(process.execPath, ["released.js"], { cwd: folder, encoding: "utf8" }), /^[1-6][URDL]\s/);
  }
});

test("TypeScript knows its types", () => {
  put("main.ts", `${decide("tumi")}
    import type { Decision } from "tumi";
    const decision: Decision = ai.decide({ field: "RR....", queue: ["RG"], committed: 3 });
    // @ts-expect-error A placement is text.
    const wrong: number | undefined = decision.best?.placement;`);
  const flags = "--noEmit --strict --module nodenext --target es2022 main.ts".split(" ");
  execFileSync(join(WEB, "node_modules/.bin/tsc"), flags, { cwd: folder, stdio: "inherit" });
});

test("a page gets a move with no bundler, and so does its worker", async (t) => {
  put("plain.js", `${decide("./node_modules/tumi/index.js")} ${SHOW}`);
  put("own-worker.js", `${decide("./node_modules/tumi/index.js")} postMessage(moves);`);
  put("plain.html", page("plain.js"));
  const plain = await tab(t, "plain.html");
  const inWorker = await plain.evaluate(() => new Promise((resolve) => {
    new Worker("own-worker.js", { type: "module" }).onmessage = ({ data }) => resolve(data);
  }));
  assert.deepEqual([await plain.text("body"), inWorker], [`${best},${best}`, `${best},${best}`]);
});

test("a page that Vite has bundled gets a move", async (t) => {
  put("bundled.js", `${decide("tumi")} ${SHOW}`);
  put("index.html", page("bundled.js"));
  await build({ root: folder, base: "./", configFile: false, logLevel: "error" });
  assert.equal(await (await tab(t, "dist/index.html")).text("body"), `${best},${best}`);
});

test("a classic and a module worker speak the Tetris Bot Protocol", async (t) => {
  const host = await tab(t, "plain.html");
  for (const type of ["classic", "module"]) {
    const replies = await host.evaluate(async (type) => {
      const worker = new Worker("node_modules/tumi/tbp.js?rules=jstris&timeMs=5000", { type });
      const next = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
      const ask = (...messages) => (messages.forEach((it) => worker.postMessage(it)), next());
      const board = Array.from({ length: 40 }, () => Array(10).fill(null));
      const start = { type: "start", hold: null, queue: ["T", "I", "O"], combo: 0, back_to_back: false, board };
      const said = [await next(), await ask({ type: "rules" }), await ask(start, { type: "suggest" })];
      said.push(await ask({ type: "play", move: said[2].moves[0] }, { type: "new_piece", piece: "S" }, { type: "suggest" }));
      said.push(await ask({ type: "stop" }, { type: "suggest" }));
      worker.postMessage({ type: "quit" });
      return said;
    }, type);
    assert.deepEqual(replies.map((reply) => reply.type), ["info", "ready", "suggestion", "suggestion", "error"]);
    assert.equal(replies[0].name, "Tumi spinner");
    assert.deepEqual(Object.keys(replies[3].moves[0].location).sort(), ["orientation", "type", "x", "y"]);
    assert.match(replies[4].reason, /send start first/);
  }
});

test("an address that gives a page in place of the module is named", async () => {
  await assert.rejects(load({ wasm: "data:text/html,<p>" }), { name: "TumiError", message: /<p> gives text\/html, not Tumi's module/ });
});

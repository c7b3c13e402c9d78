// Builds the module, and lays out the site and the package's files in `target/web`.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE, ROOT, SITE, WEB } from "./places.js";

/** @type {(path: string) => string} */
const read = (path) => readFileSync(join(WEB, path), "utf8");

/** @returns {string} The path of the module. */
function compile() {
  const flags = "build --locked --profile web --target wasm32-unknown-unknown -p tumi-wasm";
  const output = execFileSync(join(ROOT, ".ci/wasm-cargo"), [...flags.split(" "), "--message-format=json-render-diagnostics"], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const files = output.trim().split("\n").flatMap((line) => JSON.parse(line).filenames ?? []);
  return files.find((file) => file.endsWith(".wasm"));
}

/**
 * @param {string} module
 * @returns {string} The path of a smaller one that does the same.
 */
function shrink(module) {
  const [shrunk, draft] = [`${module}.shrunk`, `${module}.draft`];
  const changed = Math.max(...[module, import.meta.filename].map((path) => statSync(path).mtimeMs));
  if ((statSync(shrunk, { throwIfNoEntry: false })?.mtimeMs ?? 0) > changed) return shrunk;
  const flags = [
    // The lowest addresses are the far end of the stack.
    "--low-memory-unused",
    // Small functions compress better, and in order of name like ones compress together.
    "--one-caller-inline-max-function-size=40", "-Oz", "--reorder-functions-by-name",
    "--strip-debug", "--strip-producers",
  ];
  execFileSync(join(WEB, "node_modules/.bin/wasm-opt"), [module, ...flags, "--output", draft], { stdio: "inherit" });
  renameSync(draft, shrunk);
  return shrunk;
}

/**
 * @param {string} name
 * @param {string} template
 * @param {string[]} styles
 * @param {string} script
 */
function writePage(name, template, styles, script) {
  const parts = {
    head: read("site/head.html") + styles.map((style) => `<link rel="stylesheet" href="${style}">`).join("\n"),
    parts: read("draw/parts.html"),
    bar: read("site/bar.html"),
    links: '<a href="coach.html">Coach</a> <a href="index.html">Play</a>',
    scripts: `<script type="module" src="${script}"></script>`,
  };
  const page = Object.entries(parts).reduce((text, [part, markup]) => text.replace(`<!-- ${part} -->`, () => markup), read(template));
  writeFileSync(join(SITE, name), page);
}

const module = shrink(compile());
// The packed archive stays, since a project that has installed it refers to it by its path.
for (const folder of [PACKAGE, SITE]) rmSync(folder, { recursive: true, force: true });
cpSync(join(WEB, "package"), PACKAGE, { recursive: true });
cpSync(module, join(PACKAGE, "tumi.wasm"));
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) cpSync(join(ROOT, licence), join(PACKAGE, licence));

/** @type {(path: string) => boolean} */
const filter = (path) => !/(\.html|\.d\.ts|\.md|\.json|embedded\.js)$/.test(path);
cpSync(PACKAGE, join(SITE, "package"), { recursive: true, filter });
for (const folder of ["draw", "replay", "site"]) cpSync(join(WEB, folder), join(SITE, folder), { recursive: true, filter });
for (const [name, folder] of Object.entries({ index: "site/play", coach: "site/coach", analyse: "site/analyse" })) {
  writePage(`${name}.html`, `${folder}/page.html`, ["site/site.css", `${folder}/page.css`], `${folder}/main.js`);
}
writePage("replay.html", "replay/page.html", ["replay/page.css"], "site/replay.js");

// Adds the types to the built package, and packs it.

import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { OUT, PACKAGE, WEB } from "./places.js";

const types = "--allowJs --declaration --emitDeclarationOnly --strict --skipLibCheck --target es2023 --module nodenext --types node";
execFileSync("npx", ["--no", "--", "tsc", ...types.split(" "), "--outDir", PACKAGE, "package/index.js"], { cwd: WEB, stdio: "inherit" });
appendFileSync(join(PACKAGE, "index.d.ts"), 'export type * from "./types.js";\n');
for (const older of readdirSync(OUT).filter((it) => it.endsWith(".tgz"))) rmSync(join(OUT, older));
const name = execFileSync("npm", ["pack", "--silent", "--pack-destination", OUT], { cwd: PACKAGE, encoding: "utf8" }).trim();

// Zopfli writes the same format as npm, in a twentieth less room.
const [tarball, plain] = [join(OUT, name), join(OUT, "package.tar")];
writeFileSync(plain, gunzipSync(readFileSync(tarball)));
const packed = execFileSync("zopfli", ["--i5", "-c", plain]);
writeFileSync(tarball, packed);
rmSync(plain);
console.log(`${name}: ${packed.length} bytes`);

// Serves the judge, in Node.js. The driver stands before this, in one file.
/// <reference path="driver.js" />
/* global saw, reportOf */

import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import process from "node:process";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";

// The file may hold a whole program too. That finds its input empty.
const inputs = process.stdin;
Object.defineProperty(process, "stdin", { value: Readable.from([]) });
const { readFileSync } = fs;
/** @type {(...given: Parameters<typeof readFileSync>) => unknown} */
const readAllButInput = (path, options) =>
  path === 0 || path === "/dev/stdin" ? "" : readFileSync(path, options);
Reflect.set(fs, "readFileSync", readAllButInput);
syncBuiltinESMExports();

Reflect.set(globalThis, "stoneJudgeSaw", saw);
await import(`./${process.argv[2]}`);

/**
 * The reader's function, which a line added to their file has left here.
 * @type {Solver}
 */
const solve = Reflect.get(globalThis, "stoneJudge");

process.stdout.write("\n@judge ready\n");
process.stderr.write("\n@judge ready\n");
for await (const line of createInterface({ input: inputs })) {
  process.stderr.write(`\n@judge ${reportOf(solve, line)}\n`);
}

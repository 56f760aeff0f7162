// The judge's driver for JavaScript: calls the reader's function on each input.

import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import process from "node:process";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { inspect } from "node:util";

/**
 * For each slot, how often it was filled during this call, and with what last.
 * @type {Map<number, [number, number | bigint]>}
 */
const seen = new Map();

/**
 * Records one side of a comparison, and gives it back as it is.
 * @param {number} slot
 * @param {unknown} value
 */
function saw(slot, value) {
  if (typeof value === "number" || typeof value === "bigint") {
    seen.set(slot, [(seen.get(slot)?.[0] ?? 0) + 1, value]);
  }
  return value;
}

/** @param {unknown} answer */
function spell(answer) {
  if (typeof answer === "string") return `"${answer}"`;
  return typeof answer === "object" ? inspect(answer) : String(answer);
}

/** @param {string} text */
function report(text) {
  process.stderr.write(`\n@stone-judge ${text}\n`);
}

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
 * @type {(...input: unknown[]) => unknown}
 */
const solve = Reflect.get(globalThis, "stoneJudge");

process.stdout.write("\n@stone-judge ready\n");
report("ready");
for await (const line of createInterface({ input: inputs })) {
  seen.clear();
  const answer = solve(...line.split("\t").map((text) => JSON.parse(text)));
  const slots = [...seen].map((entry) => entry.flat().join(":"));
  report(`${slots.join(" ")} =${spell(answer)}`);
}

// The judge's driver for JavaScript: calls the reader's function on each row.

import process from "node:process";
import { createInterface } from "node:readline";

/** @param {unknown} answer */
function report(answer) {
  process.stderr.write(`\n@stone-judge ${answer}\n`);
}

await import(`./${process.argv[2]}`);

/**
 * The reader's function, which a line added to their file has left here.
 * @type {(piles: number[]) => unknown}
 */
const solve = Reflect.get(globalThis, "stoneJudge");

report("ready");
for await (const line of createInterface({ input: process.stdin })) {
  report(solve(line.split(" ").filter(Boolean).map(Number)));
}

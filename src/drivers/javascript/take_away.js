// Tries the cases at the end of this file, and stops at the first that fails.
/* global answerOf, console, findFunction, process, require, setTimeout */
/* exported check */

const SECONDS = 30;

/**
 * Sends each input before it is tried, and gives the status and the verdict.
 * @param {Wanted} wanted
 * @param {string[]} cases
 * @param {(input: string) => void} send
 * @returns {[number, string]}
 */
function tryAll(wanted, cases, send) {
  const solve = findFunction(wanted)?.solve;
  if (!solve) {
    return [1, "There is no function to check. Keep the starter's signature."];
  }
  /** The forms of the answer that have been right so far. */
  let forms = [...cases[0].split("|").keys()].slice(1);
  for (const fields of cases.map((line) => line.split("|"))) {
    send(fields[0]);
    const answer = answerOf(solve, fields[0]);
    const expected = forms.map((form) => fields[form]).join(" or ");
    forms = forms.filter((form) => fields[form] === answer);
    if (forms.length === 0) {
      const answers = `Your answer:  ${answer}\nRight answer: ${expected}`;
      return [1, `Wrong on ${fields[0]}\n${answers}`];
    }
  }
  return [0, `All ${cases.length} answers were right.`];
}

/**
 * Runs this file again in a worker, which can have a large stack and be stopped.
 * @param {() => Wanted} load
 * @param {string[]} pieces
 */
function check(load, pieces) {
  const { Worker, parentPort } = require("node:worker_threads");
  if (parentPort) {
    const tell = parentPort.postMessage.bind(parentPort);
    // A worker's own printing waits for it to be idle, which it may never be.
    console.log = (...items) => tell({ printed: require("node:util").format(...items) });
    const cases = pieces.join("").trimEnd().split("\n");
    tell({ end: tryAll(load(), cases, (input) => tell({ input })) });
    return;
  }
  /** @type {(status: number, verdict: string) => void} */
  const finish = (status, verdict) => {
    process.stdout.write(`\n${verdict}\n`, () => process.exit(status));
  };
  let trying = "loading";
  const timer = setTimeout(() => finish(1, `Too slow on ${trying}`), 1000 * SECONDS);
  const resourceLimits = { stackSizeMb: 64 };
  new Worker(process.argv[1], { resourceLimits })
    .on("message", ({ printed, input, end }) => {
      if (end) return finish(end[0], end[1]);
      if (!input) return console.log(printed);
      trying = input;
      timer.refresh();
    })
    // What the worker sent before it failed may still be on its way.
    .on("error", (error) => {
      setTimeout(() => finish(1, `${error.stack}\n\nCrashed on ${trying}`), 50);
    });
}

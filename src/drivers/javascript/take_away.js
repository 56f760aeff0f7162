// Follows the script at the end of this file, and stops at the first step that fails.
/* global answerOf, clearTimeout, console, findFunction, process, require, setTimeout */
/* exported check */

/** @typedef {{given?: string, failure?: "crashed" | "slow"}} Outcome */

/** What one step may print. An endless flood would keep the timer from going off. */
const MOST_LINES = 1000;

/**
 * In the worker: takes each step that it is sent, and sends back what that gave.
 * @param {import("node:worker_threads").MessagePort} port
 * @param {() => Wanted} load
 */
function takeSteps(port, load) {
  let lines = 0;
  // A worker's own printing waits for it to be idle, which it may never be.
  console.log = (...items) => {
    lines += 1;
    if (lines < MOST_LINES) port.postMessage({ printed: require("node:util").format(...items) });
    if (lines === MOST_LINES) port.postMessage({ printed: "..." });
  };
  /** @type {ReturnType<typeof findFunction>} */
  let found;
  port.on("message", ([kind, , input]) => {
    lines = 0;
    try {
      if (kind === "find") found = findFunction(load());
      const given = found && (kind === "find" ? found.name : answerOf(found.solve, input));
      port.postMessage({ given });
    } catch (error) {
      port.postMessage({ printed: Object(error).stack ?? String(error), failure: "crashed" });
    }
  });
}

/**
 * Runs this file again in a worker, which can have a large stack and be stopped.
 * @returns {(step: string[], seconds: number) => Promise<Outcome>}
 */
function startWorker() {
  const { Worker } = require("node:worker_threads");
  /** @type {(outcome: Outcome) => void} */
  let settle = () => {};
  const worker = new Worker(process.argv[1], { resourceLimits: { stackSizeMb: 64 } })
    .on("message", (message) => {
      if ("printed" in message) console.log(message.printed);
      if ("given" in message || "failure" in message) settle(message);
    })
    .on("error", (error) => console.log(String(error)))
    .on("exit", () => settle({ failure: "crashed" }));
  return (step, seconds) =>
    new Promise((resolve) => {
      const timer = setTimeout(() => resolve({ failure: "slow" }), 1000 * seconds);
      settle = (outcome) => {
        clearTimeout(timer);
        resolve(outcome);
      };
      worker.postMessage(step);
    });
}

/**
 * @param {string[]} script
 * @returns {Promise<[number, string]>} The exit status, and the words to print.
 */
async function follow(script) {
  const take = startWorker();
  /** @type {string[]} */
  let group = [];
  for (const step of script.map((line) => line.split("|"))) {
    if (step[0] === "end") return [0, step[1]];
    if (step[0] === "group") {
      group = step;
      continue;
    }
    const [, seconds, status, wrong, crashed, slow] = group;
    const { given = "", failure } = await take(step, Number(seconds));
    if (given === step[1]) continue;
    const words = (failure ? { crashed, slow }[failure] : wrong)
      .replace("{right}", step[1])
      .replace("{input}", step[step.length - 1])
      .replace("{given}", () => given);
    return [Number(status), words];
  }
  throw new Error("the script has no end");
}

/**
 * @param {() => Wanted} load
 * @param {string[]} script
 */
async function check(load, script) {
  const { parentPort } = require("node:worker_threads");
  if (parentPort) return takeSteps(parentPort, load);
  const [status, words] = await follow(script);
  // The reader's code may still be printing.
  console.log = () => {};
  process.stdout.write(`\n${words}\n`, () => process.exit(status));
}

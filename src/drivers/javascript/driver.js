// The driver for JavaScript: finds the reader's function, and calls it on each
// input.
/* global performance */
/* exported saw, reporter */

/** @typedef {(...input: unknown[]) => unknown} Solver */

/**
 * @typedef {object} Wanted
 * @property {string[]} names What the function may be called.
 * @property {number} arity How many arguments it is given.
 * @property {(name: string) => any} see Evaluates a name in the reader's code.
 */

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

/**
 * The first of the functions that is there, and needs no more arguments.
 * @param {Wanted} wanted
 * @returns {{name: string, solve: Solver} | undefined}
 */
function findFunction({ names, arity, see }) {
  /** @type {(name: string) => any} */
  const value = (name) => (see(`typeof ${name}`) === "undefined" ? undefined : see(name));
  /** @type {(found: unknown) => boolean} */
  const fits = (found) => typeof found === "function" && found.length <= arity;
  const [Solution, exported] = [value("Solution"), value("module")?.exports];
  for (const name of names) {
    if (fits(Solution?.prototype?.[name])) {
      return { name, solve: (...input) => new Solution()[name](...input) };
    }
    if (fits(Solution?.[name])) {
      return { name, solve: Solution[name].bind(Solution) };
    }
    const whole = exported?.name === name && exported;
    const solve = [value(name), exported?.[name], whole].find(fits);
    if (solve) return { name, solve };
  }
}

/** @param {string} text */
function parseArgument(text) {
  if (!text.startsWith("[")) return JSON.parse(text);
  const list = [];
  for (const run of text.slice(1, -1).split(",")) {
    const [items, length = 1] = run.split("*");
    const pattern = items.split(";").map(Number);
    for (let i = 0; i < Number(length); i++) list.push(pattern[i % pattern.length]);
  }
  return list;
}

/**
 * The answer to an input, as a report spells it.
 * @param {Solver} solve
 * @param {string} input
 */
function answerOf(solve, input) {
  const answer = solve(...input.split("\t").map(parseArgument));
  if (typeof answer === "string") return JSON.stringify(answer.slice(0, 200));
  const text = Array.isArray(answer) ? `[${answer}]` : String(answer);
  return text.slice(0, 200).replaceAll("\n", " ");
}

/**
 * The report of a call on an input.
 * @param {Solver} solve
 * @param {string} input
 */
function reportOf(solve, input) {
  seen.clear();
  const start = performance.now();
  const answer = answerOf(solve, input);
  const slots = [...seen].map((entry) => entry.flat().join(":"));
  const time = Math.floor(performance.now() - start);
  return [time, ...slots, `=${answer}`].join(" ");
}

/**
 * The two functions that Check calls. Each returns a report.
 * @param {Wanted} wanted
 */
function reporter(wanted) {
  const found = findFunction(wanted);
  return {
    start: () => (found ? `ready ${found.name}` : "absent"),
    /** @param {string} input */
    answer(input) {
      try {
        return found ? reportOf(found.solve, input) : "absent";
      } catch (error) {
        if (/^ReferenceError:.* _( |$)/.test(`${error}`)) return "missing lodash";
        const { stack = "", line } = Object(error);
        // Only Chrome starts the stack with the message.
        const text = stack.startsWith(`${error}`) ? stack : `${error}\n${stack}`;
        // Safari leaves the lines of evaluated code out of the stack.
        return `error\n${text}${line ? `\nsolution.js:${line}` : ""}`;
      }
    },
  };
}

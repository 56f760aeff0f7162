// Checks the code above on the cases below, and prints a verdict.
/* global console, process */

/** The lines before this one are the code that is checked. */
const START = linesOf(new Error())[0];
/** A column is believed once it has matched this many answers. */
const SURE = 30;
/** The most characters that are quoted. */
const KEPT = 1000;

/** @type {(text: string, most: number) => string} */
const clip = (text, most) =>
  text.length <= most ? text : text.slice(0, most) + "...";

/** @type {(text: string) => string} */
const quote = (text) =>
  "    " + clip(text, KEPT).replace(/\n+$/, "").replaceAll("\n", "\n    ");

/** @type {(answer: string) => boolean} */
const isNumber = (answer) => /^-?\d+$/.test(answer);

/**
 * An input, what to say if it fails, and each column's answer.
 * @param {string[]} fields
 */
function readCase(fields) {
  const [input, shown, seconds, reached, slow, deep, hint, lesson] = fields;
  const answers = fields[8].split(" ");
  return { input, shown, seconds, reached, slow, deep, hint, lesson, answers };
}

/** @typedef {ReturnType<typeof readCase>} Case */

/** The answers so far, and the verdict that they lead to. */
class Trial {
  /** @param {string[]} data */
  constructor([book, ...lines]) {
    const rows = lines.map((line) => line.split("|"));
    /** @type {(kind: string) => string[][]} */
    const all = (kind) =>
      rows.filter((row) => row[0] === kind).map((row) => row.slice(1));
    this.book = book;
    /** @type {Record<string, string>} */
    this.texts = Object.fromEntries(all("say"));
    /** The ways to answer the cases: the right ones, and known mistakes. */
    this.columns = all("column").map(([reading, meaning, key]) => {
      return { reading: Number(reading), meaning, key };
    });
    this.cases = all("case").map(readCase);
    this.streaks = this.columns.map(() => 0);
    /** @type {string[]} */
    this.answers = [];
    /** @type {string[]} */
    this.prints = [];
  }

  /** Whether there is a next case, with a column that may match it. */
  goesOn() {
    const done = this.answers.length;
    const columns = this.cases[done]?.answers.length ?? 0;
    return this.streaks.slice(0, columns).includes(done);
  }

  /**
   * @param {string} answer
   * @param {string} printed
   */
  record(answer, printed) {
    const done = this.answers.length;
    this.cases[done].answers.forEach((expected, column) => {
      if (expected === "=") expected = this.answers[done - 1];
      const matches = expected === "?" || expected === answer;
      if (this.streaks[column] === done && matches) this.streaks[column] += 1;
    });
    this.answers.push(answer);
    this.prints.push(printed);
  }

  /**
   * @param {string} text
   * @param {Record<string, string>} blanks
   */
  fill(text, blanks = {}) {
    blanks.book = this.book;
    const pieces = text.split("$");
    return pieces.map((piece, at) => (at % 2 ? blanks[piece] : piece)).join("");
  }

  /**
   * @param {string} key
   * @param {Case} test
   * @param {string} printed
   * @param {Record<string, string>} blanks
   */
  say(key, test, printed, blanks) {
    const text = quote(printed);
    return this.fill(this.texts[key], {
      input: test.shown || test.input,
      seconds: test.seconds,
      reached: test.reached,
      printed: printed && this.fill(this.texts.printed, { text }),
      ...blanks,
    });
  }

  /**
   * The right column that the answers are to be held to.
   * @param {number} best
   */
  reading(best) {
    if (this.streaks[best] >= Math.min(SURE, this.answers.length)) {
      return this.columns[best].reading;
    }
    const alike = this.cases[0].answers.findIndex(
      (right, column) =>
        this.columns[column].meaning &&
        isNumber(right) === isNumber(this.answers[0]),
    );
    return Math.max(alike, 0);
  }

  /** The verdict, if the next case ends as the text `stop` describes. */
  verdict(stop = "", printed = "", error = "") {
    const done = this.answers.length;
    const best = this.streaks.indexOf(Math.max(...this.streaks));
    const reading = this.reading(best);
    const failed = this.streaks[reading];
    const test = this.cases[failed];
    if (!test) return this.fill(this.texts[this.columns[reading].key]);
    if (failed === done) {
      return this.say(stop, test, printed, { error: quote(error) });
    }
    const yours = this.answers[failed];
    let hint = yours === "nothing" ? "nothing" : test.hint;
    if (this.streaks[best] === done && done >= SURE) {
      hint = this.columns[best].key;
    }
    return this.say("wrong", test, this.prints[failed], {
      yours: clip(yours, 60).replaceAll("\n", " "),
      right: test.answers[reading],
      meaning: this.columns[reading].meaning,
      hint: this.fill(this.texts[hint]),
      lesson: this.fill(test.lesson),
    });
  }
}

/**
 * A value as the cases would spell it. Deep parts are left out.
 * @param {unknown} value
 * @returns {string}
 */
function spell(value, depth = 3) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === 0) return "...";
  if (Symbol.iterator in value) {
    const items = Array.from(/** @type {Iterable<unknown>} */ (value));
    return `[${items.map((item) => spell(item, depth - 1)).join(", ")}]`;
  }
  const fields = Object.entries(value);
  const pairs = fields.map(([key, item]) => `${key}: ${spell(item, depth - 1)}`);
  return `{${pairs.join(", ")}}`;
}

/**
 * The lines of this file in an error's trace, innermost first.
 * @param {unknown} error
 */
function linesOf(error) {
  const frames = error instanceof Error ? String(error.stack).split("\n") : [];
  const ours = frames.filter((frame) => !/[( ]node:/.test(frame));
  return ours.flatMap((frame) => frame.match(/:(\d+):\d+\)?$/)?.[1] ?? []);
}

/**
 * An error's message, after the line of the code that threw it.
 * @param {unknown} error
 */
function describe(error) {
  const line = linesOf(error).find((line) => Number(line) < Number(START));
  return (line ? `Line ${line}: ` : "") + String(error);
}

/**
 * The first of the functions that is defined and takes `count` arguments.
 * @param {(() => unknown)[]} lookups
 * @param {number} count
 */
function find(lookups, count) {
  for (const lookup of lookups) {
    try {
      const found = lookup();
      if (typeof found === "function" && found.length <= count) return found;
    } catch {
      // That name is not defined.
    }
  }
}

/**
 * Tries the next case, and returns the verdict if that ends the trial.
 * @param {(() => unknown)[]} lookups
 * @param {Trial} trial
 */
function step(lookups, trial) {
  const test = trial.cases[trial.answers.length];
  const input = JSON.parse(`[${test.input}]`);
  const solve = find(lookups, input.length);
  if (!solve) return trial.verdict("missing");
  let printed = "";
  /** @param {unknown[]} values */
  const keep = (...values) => {
    if (printed.length > KEPT) return;
    const words = values.map((it) => (typeof it === "string" ? it : spell(it)));
    printed += words.join(" ") + "\n";
  };
  console.log = console.info = console.debug = console.table = keep;
  console.warn = console.error = console.dir = keep;
  try {
    const answer = solve(...input);
    trial.record(answer === undefined ? "nothing" : spell(answer), printed);
  } catch (error) {
    const isDeep = /call stack size|too much recursion/.test(String(error));
    return trial.verdict(isDeep ? test.deep : "crash", printed, describe(error));
  }
}

/**
 * Prints the verdict on the function that one of `lookups` finds.
 * @param {(() => unknown)[]} lookups
 * @param {string[]} data
 */
// eslint-disable-next-line no-unused-vars -- The call comes with the cases.
async function check(lookups, data) {
  const print = console.log.bind(console);
  const trial = new Trial(data);
  const next = () => step(lookups, trial);
  const vm = typeof process === "object" ? await import("node:vm") : undefined;
  let verdict;
  while (!verdict && trial.goesOn()) {
    const test = trial.cases[trial.answers.length];
    const seconds = Number(test.seconds);
    const [slow, deep] = [trial.verdict(test.slow), trial.verdict(test.deep)];
    if ("WORKBENCH" in globalThis) {
      // The page keeps the time, so it is told what to say if the case hangs.
      const number = trial.answers.length + 1;
      print(`@case ${JSON.stringify({ number, seconds, slow, deep })}`);
    }
    try {
      const timeout = seconds * 1000;
      verdict = vm ? vm.runInNewContext("next()", { next }, { timeout }) : next();
    } catch {
      verdict = slow;
    }
  }
  print("\n" + (verdict ?? trial.verdict()));
}

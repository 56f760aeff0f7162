// The facts that a verdict rests on: what the answers stand for, which is the
// first to fail, and the known mistake that accounts for them.

/**
 * @typedef {object} Reply A report, taken apart.
 * @property {string} kind "answer", or else the report's first word.
 * @property {string} detail The answer, or else the rest of the report.
 * @property {number} milliseconds
 * @property {string} printed
 */

/** @typedef {{test: Case, reply: Reply}} Result */

/**
 * @typedef {object} Run
 * @property {Result[]} results One for every case of the check.
 * @property {number} form What the answers are taken to stand for.
 * @property {(cases: Case[]) => Result | undefined} firstFailure
 */

/* global Problems */
/* exported Diagnosis */
const Diagnosis = (() => {
  /** @type {Reply} What a case gets if the run did not reach it. */
  const UNREACHED = {
    kind: "lost",
    detail: "The run ended before it had tried every case.",
    milliseconds: 0,
    printed: "",
  };
  /** The size up to which answers must fit a form, to be taken for it. Shorter inputs fit several by chance. */
  const TELLING = 4;
  /** How many wrong winners tell a known mistake from a slip. One wrong number does. */
  const EVIDENCE = 5;
  const MOST_IN_32_BITS = 2 ** 31 - 1;

  /** @type {(report: DriverReport) => Reply} */
  function parse({ text, printed }) {
    const answer = /^(\d+) =([^]*)/.exec(text);
    if (answer)
      return { kind: "answer", detail: answer[2], milliseconds: Number(answer[1]), printed };
    const [kind] = text.split(/\s/, 1);
    const rest = text.slice(kind.length + 1);
    return {
      kind,
      detail: kind === "ended" ? `The program ended: ${rest}.` : rest,
      milliseconds: 0,
      printed,
    };
  }

  /** @type {(given: string, type: string) => boolean} A boolean may be given as 0 or 1. */
  const hasType = (given, type) =>
    ({ number: /^-?\d+$/, boolean: /^(true|false|0|1)$/ })[type]?.test(given) ??
    given.startsWith('"');

  /** @type {(reply: Reply, answer: Answer) => boolean} */
  const gives = ({ kind, detail }, answer) =>
    kind === "answer" &&
    (detail === JSON.stringify(answer) ||
      (typeof answer === "boolean" && detail === String(Number(answer))));

  /** @type {(answers: unknown[]) => boolean} Many wrong programs nearly always name the same winner. */
  const isVaried = (answers) =>
    answers.every((one) => answers.filter((other) => other === one).length <= 0.9 * answers.length);

  /** @type {(problem: Problem, results: Result[], form: number) => Mistake | undefined} The one that gives the same answers. */
  function knownMistake({ mistakes, forms }, results, form) {
    const easy = results.filter(({ test }) => test.mistaken);
    const found = mistakes.filter((_, mistake) => {
      const mistaken = easy.map(({ test }) => test.mistaken?.[mistake][form] ?? "");
      if (!easy.every(({ reply }, at) => gives(reply, mistaken[at]))) return false;
      const slips = easy.filter(({ test }, at) => test.answers[form] !== mistaken[at]).length;
      return forms[form].type === "number" ? slips > 0 : slips >= EVIDENCE && isVaried(mistaken);
    });
    return found.every(({ story }) => story === found[0].story) ? found[0] : undefined;
  }

  /** @type {(problem: Problem, results: Result[], forms: number[]) => number} */
  function likeliestForm(problem, results, forms) {
    const answered = results.filter(({ reply }) => reply.kind === "answer");
    const short = answered.filter(({ test }) => test.size <= TELLING);
    return (
      forms.find((form) => short.every(({ test, reply }) => gives(reply, test.answers[form]))) ??
      forms.find((form) => knownMistake(problem, results, form)) ??
      forms.find((form) =>
        short.every(({ reply }) => hasType(reply.detail, problem.forms[form].type)),
      ) ??
      forms[0]
    );
  }

  /**
   * Whether the answers are those of a memo that is never cleared. It has one
   * answer for each size, or if its key is only a start, one for all sizes.
   * @param {Run} run
   */
  function isLeftOver({ results, form }) {
    const easy = results.filter(({ test, reply }) => test.mistaken && reply.kind === "answer");
    const pairs = easy.slice(1).map((result, at) => [easy[at], result]);
    const alike = pairs.filter(
      ([a, b]) => a.test.size === b.test.size && a.test.answers[form] !== b.test.answers[form],
    );
    const repeats = alike.filter(([a, b]) => a.reply.detail === b.reply.detail);
    if (repeats.length < 0.75 * alike.length || alike.length < 20) return false;
    // `return 0` and `return len(piles)` repeat themselves too, but they never give so large a number.
    return (
      repeats.some(([{ test, reply }]) => Math.abs(Number(reply.detail)) > test.size + 1) &&
      isEverRight(easy, form, repeats)
    );
  }

  /** @type {(easy: Result[], form: number, repeats: Result[][]) => boolean} A constant must have been right once, and so stored. */
  function isEverRight(easy, form, repeats) {
    const repeated = new Set(repeats.map(([{ reply }]) => reply.detail));
    const first = easy.find(({ reply }) => repeated.has(reply.detail));
    return repeated.size > 2 || Boolean(first && gives(first.reply, first.test.answers[form]));
  }

  /** @type {(common: Common, run: Run, failure: Result) => Mistake | undefined} */
  function overflow({ mistakes }, { form }, { test, reply }) {
    const [given, right] = [Number(reply.detail), test.answers[form]];
    if (typeof right !== "number" || !(Math.abs(given) <= MOST_IN_32_BITS + 1)) return undefined;
    const sum = Problems.input(test)
      .flat()
      .reduce((/** @type {number} */ sum, item) => sum + Math.abs(Number(item) || 0), 0);
    return Math.max(sum, Math.abs(right)) > MOST_IN_32_BITS ? mistakes.overflow : undefined;
  }

  return {
    hasType,
    overflow,

    /** @type {(reports: DriverReport[]) => Reply[]} There is always at least one. */
    replies: (reports) => [...reports.map(parse), UNREACHED],

    /**
     * @param {Check} check
     * @param {string} name That of the function which the driver found.
     * @param {Reply[]} replies
     * @returns {Run}
     */
    run({ problem, all, seconds }, name, replies) {
      const results = all.map((test, at) => {
        const reply = replies[at] ?? UNREACHED;
        // A compile service has one limit for every call, which is the longest.
        return {
          test,
          reply:
            reply.milliseconds > seconds(test) * 1000
              ? { ...reply, kind: "late", detail: "call" }
              : reply,
        };
      });
      const forms = Problems.forms(problem, problem.methods.includes(name));
      const form = likeliestForm(problem, results.slice(0, problem.cases.length), forms);
      const firstFailure = (/** @type {Case[]} */ cases) =>
        results.find(
          ({ test, reply }) => !gives(reply, test.answers[form]) && cases.includes(test),
        );
      return { results, form, firstFailure };
    },

    /** @type {(common: Common, problem: Problem, run: Run, failure: Result) => Mistake | undefined} The cause of a wrong answer. */
    mistake(common, problem, run, failure) {
      const known = knownMistake(problem, run.results, run.form);
      if (known) return known;
      if (isLeftOver(run)) return common.mistakes.leftOver;
      // A solution that is wrong on small numbers has another fault, whatever the size of these.
      const isRightWhenEasy = run.results.every(
        ({ test, reply }) => !test.mistaken || gives(reply, test.answers[run.form]),
      );
      return isRightWhenEasy ? overflow(common, run, failure) : undefined;
    },

    /** @type {(test: Case, passes: Result[]) => boolean} Plain recursion slows size by size, where a loop hangs with no warning. */
    isSudden: (test, passes) =>
      test.size <= 40 && passes.every(({ reply }) => reply.milliseconds < 20),
  };
})();

// Pairs a driver's reports with the cases, and finds what the answers stand for.

/**
 * @typedef {object} DriverReport One of a driver's, or one that a runner makes in its place.
 * @property {string} text Such as `ready margin`, `12 =-5` or `late call`. A runner's own are
 *   `unbuilt`, with a compiler's errors; `lost`, with a cause that is not the reader's; and
 *   `killed`, with a limit of the runner's that the code may have passed.
 * @property {string} printed What the reader's code printed since the report before.
 */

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
 * @property {Reply} start What came of loading the code.
 * @property {Result[]} results One for every case of the check.
 * @property {number} form What the answers are taken to stand for.
 * @property {Mistake | undefined} knownMistake The one that gives the same answers.
 * @property {(cases: Case[]) => Result | undefined} firstFailure
 */

/* global Problems */
/* exported Runs */
const Runs = (() => {
  /** @type {Reply} What a case gets if the run did not reach it. */
  const UNREACHED = {
    kind: "lost",
    detail: "The run ended before it had tried every case.",
    milliseconds: 0,
    printed: "",
  };
  /** The size up to which answers must fit a form, to be taken for it. Shorter inputs fit several by chance. */
  const TELLING = 4;
  /** @type {Record<string, RegExp>} A boolean may be given as 0 or 1. */
  const TYPES = { number: /^-?\d+$/, boolean: /^(true|false|0|1)$/, string: /^"/ };

  /** @type {(report: DriverReport) => Reply} */
  function parse({ text, printed }) {
    const answer = /^(\d+) =([^]*)/.exec(text);
    if (answer) {
      return { kind: "answer", detail: answer[2], milliseconds: Number(answer[1]), printed };
    }
    const [kind] = text.split(/\s/, 1);
    const rest = text.slice(kind.length + 1);
    const detail = kind === "ended" ? `The program ended: ${rest}.` : rest;
    return { kind, detail, milliseconds: 0, printed };
  }

  /** @type {(given: string, type: string) => boolean} */
  const hasType = (given, type) => TYPES[type].test(given);

  /** @type {(reply: Reply, answer: Answer) => boolean} */
  const gives = ({ kind, detail }, answer) =>
    kind === "answer" &&
    (detail === JSON.stringify(answer) ||
      (typeof answer === "boolean" && detail === String(Number(answer))));

  /** @type {(check: Check, results: Result[], form: number) => Mistake | undefined} */
  function knownMistake({ common, problem }, results, form) {
    const easy = results.filter(({ test }) => test.mistaken);
    const found = problem.mistakes.filter((_, mistake) => {
      const mistaken = easy.map(({ test }) => test.mistaken?.[mistake][form] ?? "");
      if (!easy.every(({ reply }, at) => gives(reply, mistaken[at]))) return false;
      const slips = easy.filter(({ test }, at) => test.answers[form] !== mistaken[at]).length;
      if (problem.forms[form].type === "number") return slips > 0;
      const counts = mistaken.map((one) => mistaken.filter((other) => other === one).length);
      const isVaried = Math.max(...counts) <= common.evidence.commonest * mistaken.length;
      return slips >= common.evidence.slips && isVaried;
    });
    return found.every(({ story }) => story === found[0].story) ? found[0] : undefined;
  }

  /** @type {(check: Check, results: Result[], forms: number[]) => number} */
  function likeliestForm(check, results, forms) {
    const short = results.filter(
      ({ test, reply }) => reply.kind === "answer" && test.size <= TELLING,
    );
    const isRightIn = (/** @type {number} */ form) =>
      short.every(({ test, reply }) => gives(reply, test.answers[form]));
    const hasTypeOf = (/** @type {number} */ form) =>
      short.every(({ reply }) => hasType(reply.detail, check.problem.forms[form].type));
    return (
      forms.find(isRightIn) ??
      forms.find((form) => knownMistake(check, results, form)) ??
      forms.find(hasTypeOf) ??
      forms[0]
    );
  }

  /** @type {(check: Check, reports: DriverReport[]) => {start: Reply, results: Result[]}} */
  function paired({ all, seconds }, reports) {
    const [start = UNREACHED, ...replies] = reports.map(parse);
    const results = all.map((test, at) => {
      const reply = replies[at] ?? UNREACHED;
      // A compile service has one limit for every call, which is the longest.
      const isLate = reply.milliseconds > seconds(test) * 1000;
      return { test, reply: isLate ? { ...reply, kind: "late", detail: "call" } : reply };
    });
    return { start, results };
  }

  return {
    gives,
    hasType,
    paired,

    /** @type {(check: Check, reports: DriverReport[]) => Run} */
    of(check, reports) {
      const { problem } = check;
      const { start, results } = paired(check, reports);
      const within = results.slice(0, problem.cases.length);
      const forms = Problems.forms(problem, problem.methods.includes(start.detail));
      const form = likeliestForm(check, within, forms);
      const firstFailure = (/** @type {Case[]} */ cases) =>
        results.find(
          ({ test, reply }) => !gives(reply, test.answers[form]) && cases.includes(test),
        );
      return {
        start,
        results,
        form,
        knownMistake: knownMistake(check, within, form),
        firstFailure,
      };
    },
  };
})();

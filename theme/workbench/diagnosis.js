// Names the mistake behind a failure, by the judge's rules: see
// src/problems/record/evidence.rs. Like the judge, it may try the code again.

/** @typedef {(cases: Case[]) => Promise<Result[]>} Retry Tries these cases, on the code loaded afresh. */

/**
 * @typedef {object} Cause
 * @property {Mistake} [mistake]
 * @property {boolean} [failsAlone] Whether the input is known to fail with no other before it.
 */

/* global Runs */
/* exported Diagnosis */
const Diagnosis = (() => {
  const TOP_BIT = 2 ** 31;
  /** From one size to the next below 40, a brute force does not go from this many milliseconds to seconds. */
  const NO_TIME = { milliseconds: 20, size: 40 };
  /** When the size doubles, no polynomial solution slows by this much. */
  const STEEP = 100;

  /** @type {(check: Check, test: Case, right: number, given: number) => Mistake | undefined} */
  function mistakeInNumber({ common }, test, right, given) {
    const { evidence, mistakes } = common;
    if (given === TOP_BIT - 1) return mistakes.infinity;
    if (!test.mayOverflow) {
      const isNear = (/** @type {number} */ end) =>
        Math.abs(Math.abs(given) / end - 1) < evidence.nearTheEnd;
      return [TOP_BIT, 2 ** 63].some(isNear) ? mistakes.infinity : undefined;
    }
    const lostItsTop = Number.isSafeInteger(given) && (given - right) % TOP_BIT === 0;
    const wrappedRound = right > 0 && given > -TOP_BIT && given < -TOP_BIT / 2;
    return lostItsTop || wrappedRound ? mistakes.overflow : undefined;
  }

  /** @type {(check: Check, form: number, failure: Result) => {mistake?: Mistake, scaledDown?: Case}} What a wrong number shows, or else what might show more. */
  function ofNumber(check, form, { test, reply }) {
    const [right, given] = [test.answers[form], Number(reply.detail)];
    const isNumber = reply.kind === "answer" && Runs.hasType(reply.detail, "number");
    if (typeof right !== "number" || !isNumber) return {};
    const mistake = mistakeInNumber(check, test, right, given);
    if (mistake) return { mistake };
    return given >= -TOP_BIT && given < TOP_BIT ? { scaledDown: test.scaledDown } : {};
  }

  /** @type {(result: Result | undefined, form: number) => boolean} */
  const passes = (result, form) =>
    result !== undefined && Runs.gives(result.reply, result.test.answers[form]);

  return {
    /** @type {(check: Check, run: Run, failure: Result, retry: Retry) => Promise<Cause>} Of a wrong answer or a crash. */
    async cause(check, { form, knownMistake, results }, failure, retry) {
      const { mistakes } = check.common;
      const { mistake = knownMistake, scaledDown } = ofNumber(check, form, failure);
      if (mistake) return { mistake };
      if (failure === results[0] && !scaledDown) return { failsAlone: true };

      const [alone, scaled] = await retry(scaledDown ? [failure.test, scaledDown] : [failure.test]);
      if (passes(alone, form)) return { mistake: mistakes.leftOver };
      if (passes(scaled, form)) return { mistake: mistakes.overflow };
      return { failsAlone: alone.reply.kind === failure.reply.kind };
    },

    /** @type {(check: Check, run: Run, failure: Result, retry: Retry) => Promise<Mistake | undefined>} The same, where only overflow is worth another run. */
    async overflow(check, { form }, failure, retry) {
      const { mistake, scaledDown } = ofNumber(check, form, failure);
      if (!scaledDown) return mistake;
      const [scaled] = await retry([scaledDown]);
      return passes(scaled, form) ? check.common.mistakes.overflow : undefined;
    },

    /**
     * How the time grew before a case was late. Plain recursion slows size by size,
     * where a loop hangs with no warning.
     * @param {Check} check
     * @param {Result} failure
     * @param {Result[]} earlier
     * @returns {"sudden" | "exponential" | undefined}
     */
    growth({ common, seconds }, { test, reply }, earlier) {
      const timesOf = (/** @type {Result[]} */ results) =>
        results.map((result) => result.reply.milliseconds).sort((a, b) => a - b);
      const hadItsTime = reply.detail === "call";
      const slowest = timesOf(earlier).at(-1) ?? 0;
      if (hadItsTime && test.size <= NO_TIME.size && slowest < NO_TIME.milliseconds)
        return "sudden";

      const atHalfSize = timesOf(earlier.filter((result) => result.test.size <= test.size / 2));
      const usual = Math.max(1, atHalfSize[Math.floor(atHalfSize.length / 2)] ?? 0);
      const worst = hadItsTime ? 1000 * seconds(test) : slowest;
      const isSteep = test.size <= common.evidence.exponential && worst >= STEEP * usual;
      return isSteep ? "exponential" : undefined;
    },
  };
})();

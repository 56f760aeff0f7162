// Takes a check from its runs to its verdict, in every language.

/**
 * @callback RunCheck Loads the code afresh, and tries it on the check's cases.
 * @param {Check} check
 * @param {(reports: DriverReport[]) => boolean} isEnough Whether the other cases may be left out.
 * @returns {Promise<DriverReport[]>}
 */

/* global Failures, Parts, Passes, Runs, Unchecked */
/* exported Verdicts */
const Verdicts = (() => {
  /**
   * The easy cases show most mistakes, and then the long ones need not be waited for.
   * @param {Check} check
   * @param {DriverReport[]} reports
   */
  const hasAWrongAnswer = (check, reports) =>
    Runs.of(check, reports).firstFailure(check.problem.cases)?.reply.kind === "answer";

  /** @type {(check: Check, run: Run, retry: Retry) => Promise<Verdict>} */
  async function ofCases(check, run, retry) {
    const failure = run.firstFailure(check.problem.cases);
    if (!failure) return Passes.verdict(check, run, retry);
    return Unchecked.ofResult(check, failure) ?? Failures.verdict(check, run, failure, retry);
  }

  return {
    /** @type {(check: Check, runCheck: RunCheck) => Promise<Verdict>} */
    async of(check, runCheck) {
      const run = Runs.of(check, await runCheck(check, (some) => hasAWrongAnswer(check, some)));
      const { start } = run;
      if (start.kind !== "ready") {
        return Unchecked.ofResult(check, { reply: start }) ?? Unchecked.unloaded(check, start);
      }

      /** @type {Retry} */
      async function retry(all) {
        const again = { ...check, all };
        // If this run cannot be had, only a hint is lost.
        const reports = await runCheck(again, () => false).catch(() => []);
        return Runs.paired(again, reports).results;
      }

      const verdict = await ofCases(check, run, retry);
      const printed = Parts.ofPrinted("Before the first case", start);
      return { ...verdict, parts: [...verdict.parts, ...printed] };
    },
  };
})();

// The verdicts on code that passes every case within the problem's limits.

/* global Diagnosis, Parts, Phrases, Problems, Unchecked */
/* exported Passes */
const Passes = (() => {
  /** @type {(check: Check, run: Run, failure: Result) => string} A failure, in the words that follow "it". */
  function summary({ problem, language }, { form }, { test, reply }) {
    const input = Phrases.input(problem, test);
    if (reply.kind === "late") return `is too slow on ${input}`;
    if (reply.kind !== "answer") return `crashes on ${input}`;
    const given = Phrases.answer(language, reply.detail);
    const right = Phrases.answer(language, JSON.stringify(test.answers[form]));
    return `gives ${given}, not ${right}, on ${input}`;
  }

  /** @type {(result: Result) => boolean} Whether the case had its chance. */
  const wasTried = ({ reply }) =>
    reply.kind !== "lost" && !(reply.kind === "late" && reply.detail === "total");

  /**
   * What a right solution does on inputs that the problem rules out.
   * @param {Check} check
   * @param {Run} run
   * @param {Retry} retry
   * @returns {Promise<Part[]>}
   */
  async function notes(check, run, retry) {
    const [passed, failed] = [/** @type {string[]} */ ([]), /** @type {Part[]} */ ([])];
    for (const { name, cases } of Problems.beyond(check.problem, run.form)) {
      const failure = run.firstFailure(cases);
      if (!failure) passed.push(name);
      if (!failure || !wasTried(failure)) continue;
      const mistake =
        failure.reply.kind === "late"
          ? failure.test.marker
          : await Diagnosis.overflow(check, run, failure, retry);
      const what = `With ${name}, it ${summary(check, run, failure)}.`;
      failed.push(...Parts.of(what, Parts.ofMistake(mistake)));
    }
    if (failed.length > 0) return Parts.of(Phrases.LESS_WELL, failed);
    return Parts.of(Phrases.rightBeyond(passed));
  }

  /** @type {(check: Check, run: Run, luck: Luck, failure: Result) => Verdict} */
  function unproven(check, run, luck, failure) {
    const { problem } = check;
    const numbers = problem.numbers.map((form) => problem.forms[form].meaning);
    return Parts.verdict(
      "unproven",
      `It passes ${problem.title}, but that proves nothing. ${luck.why}.`,
      `On a row that the problem rules out, yours ${summary(check, run, failure)}.`,
      Parts.ofLesson(problem, failure.test),
      `For a real test, have the method return the number that you compare${Phrases.changeOfType(check)}. Then check again. The number may be ${numbers.join(". Or it may be ")}.`,
      Parts.ofMistake(luck.shortcut),
    );
  }

  return {
    /** @type {(check: Check, run: Run, retry: Retry) => Promise<Verdict>} */
    async verdict(check, run, retry) {
      const { problem } = check;
      const { luck, forms, open } = problem;
      // Within the limits, every right answer is the same.
      if (luck && run.form === 0) {
        const failure = run.firstFailure(open);
        if (failure) {
          return Unchecked.ofReply(check, failure.reply) ?? unproven(check, run, luck, failure);
        }
        return Parts.verdict(
          "right",
          Phrases.allRight(problem),
          Phrases.winnersNamed(problem, luck),
          await notes(check, run, retry),
        );
      }
      return Parts.verdict(
        "right",
        Phrases.allRight(problem),
        run.form > 0 &&
          `Your function returns ${forms[run.form].meaning}. What the problem asks for is ${forms[0].meaning}.`,
        await notes(check, run, retry),
      );
    },
  };
})();

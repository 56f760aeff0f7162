// The verdicts on code that passes every case within the problem's limits.

/* global Diagnosis, ErrorText, Hints, Parts, Phrases, Problems, Unchecked */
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
    !["lost", "killed"].includes(reply.kind) &&
    !(reply.kind === "late" && reply.detail === "total");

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
      `${Phrases.realTest(check)} Have it return the number that you compare, and check again. That may be ${numbers.join(". Or it may be ")}.`,
      Parts.ofMistake(luck.shortcut),
    );
  }

  /** @type {(check: Check, overflow: Result) => Verdict} */
  const tooDeep = ({ problem }, { test }) =>
    Parts.verdict(
      "deep",
      `It passes every case within the problem's limits. But beyond them the stack ran out, on ${Phrases.input(problem, test)}.`,
      Hints.BASE_CASE,
    );

  return {
    /** @type {(check: Check, run: Run, retry: Retry) => Promise<Verdict>} */
    async verdict(check, run, retry) {
      const { problem } = check;
      const { forms, open, cases, largest } = problem;
      const luck = Problems.luck(problem, run.form);
      const failure = luck && run.firstFailure(open);
      if (luck && failure) {
        return Unchecked.ofResult(check, failure) ?? unproven(check, run, luck, failure);
      }
      const overflow = run.results.find(
        ({ reply }) => reply.kind === "error" && ErrorText.isTooDeep(reply.detail),
      );
      if (overflow) return tooDeep(check, overflow);

      const stopsShort = cases.at(-1)?.size !== largest;
      const verdict = Parts.verdict(
        "right",
        Phrases.allRight(problem),
        stopsShort && "The file to take away, below, goes all the way.",
        luck ? Phrases.winnersNamed(problem, luck) : undefined,
        run.form > 0 &&
          `Your function returns ${forms[run.form].meaning}. What the problem asks for is ${forms[0].meaning}.`,
        await notes(check, run, retry),
      );
      return { ...verdict, leadsToTheFile: stopsShort };
    },
  };
})();

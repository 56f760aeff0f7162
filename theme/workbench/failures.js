// The verdicts on code that fails a case within the problem's limits.

/* global Diagnosis, ErrorText, Hints, Parts, Phrases, Problems, Runs, Words */
/* exported Failures */
const Failures = (() => {
  /** An input of this size outgrows nothing. */
  const SHORT = 10;
  /** No recursion that ends outgrows a stack at this size. */
  const SHALLOW = 100;

  /** @type {(run: Run, failure: Result) => Result[]} */
  const before = ({ results }, failure) => results.slice(0, results.indexOf(failure));

  /** @type {(check: Check, earlier: Result[]) => string} */
  const howFar = ({ problem }, earlier) =>
    `right as far as ${Phrases.size(problem, earlier.at(-1)?.test.size ?? 0)}`;

  /** @type {(check: Check, cause: Cause, test: Case) => Part[]} */
  function explained(check, { mistake, failsAlone }, test) {
    if (!mistake) return Parts.of(failsAlone && test.size > SHORT && Hints.OUTGROWN);
    const [story, link] = Parts.ofMistake(mistake);
    const isLeftOver = mistake === check.common.mistakes.leftOver;
    return Parts.of(
      isLeftOver && "It is right on this input when no other comes before it.",
      story,
      Hints.ofMistake(check, mistake),
      link,
    );
  }

  /** @type {(check: Check, run: Run, failure: Result, retry: Retry) => Promise<Verdict>} */
  async function wrong(check, run, failure, retry) {
    const { problem, language } = check;
    const { test, reply } = failure;
    const { meaning, type } = problem.forms[run.form];
    const given = Phrases.answer(language, reply.detail);
    const right = Phrases.answer(language, JSON.stringify(test.answers[run.form]));
    const hint = Runs.hasType(reply.detail, type)
      ? Hints.ofNumber(check, reply.detail)
      : Hints.ofAnswer(reply.detail, type);
    const why = hint ?? explained(check, await Diagnosis.cause(check, run, failure, retry), test);
    return Parts.verdict(
      "wrong",
      `Wrong on ${Phrases.input(problem, test)}.`,
      Parts.quoted(`Your answer:  ${given}\nRight answer: ${right}`),
      `It should be ${meaning}.`,
      why,
      Parts.ofPrinted("On this input", reply),
      Parts.ofLesson(problem, test),
    );
  }

  /** @type {(check: Check, run: Run, failure: Result) => Verdict} */
  function late(check, run, failure) {
    const { common, problem, seconds } = check;
    const { test, reply } = failure;
    const input = Phrases.input(problem, test);
    const allowed = Words.count(Math.round(seconds(test)), "second");
    const printed = Parts.ofPrinted("On this input", reply);
    const hadItsTime = reply.detail === "call";
    if (hadItsTime && test.size <= common.evidence.tiny) {
      return Parts.verdict(
        "endless",
        `No answer on ${input} within ${allowed}.`,
        "So short an input needs no time at all. Look for a loop that never ends.",
        printed,
      );
    }

    const earlier = before(run, failure);
    const { why, lacksAMemo } = whyLate(check, failure, earlier);
    const verdict = Parts.verdict(
      "slow",
      `Too slow, though ${howFar(check, earlier)}.`,
      hadItsTime
        ? `It took over ${allowed} on ${input}.`
        : `The time for all the cases ran out on ${input}.`,
      why,
      printed,
    );
    const provesNothing = Problems.luck(problem, run.form);
    return { ...verdict, lacksOnlyAMemo: lacksAMemo && !provesNothing };
  }

  /** @type {(check: Check, failure: Result, earlier: Result[]) => {why: Piece, lacksAMemo?: boolean}} */
  function whyLate(check, failure, earlier) {
    const { mistakes, wasteful } = check.common;
    const { marker, size } = failure.test;
    const smallCache = Hints.ofCache(check);
    if (smallCache) return { why: smallCache };
    // A marker is to blame only if another input as long was quick.
    if (marker && failure.reply.detail === "call" && earlier.at(-1)?.test.size === size) {
      return { why: Parts.ofMistake(marker) };
    }
    const growth = Diagnosis.growth(check, failure, earlier);
    if (growth !== "sudden" && earlier.some(({ reply }) => reply.printed)) {
      return { why: "It prints as it works, and that takes time. Take the printing out first." };
    }
    if (growth === "exponential")
      return { why: Parts.ofMistake(mistakes.noMemo), lacksAMemo: true };
    if (growth === "sudden") {
      return { why: "Every earlier input took no time, so look for a loop that never ends." };
    }
    return { why: wasteful };
  }

  /** @type {(check: Check, run: Run, failure: Result) => Verdict} */
  function tooDeep(check, run, failure) {
    const { test, reply } = failure;
    const earlier = before(run, failure);
    return Parts.verdict(
      "deep",
      `The stack ran out on ${Phrases.input(check.problem, test)}.`,
      earlier.length > 0 && `Until then it was ${howFar(check, earlier)}.`,
      test.size <= SHALLOW
        ? `So short an input needs little stack. ${Hints.BASE_CASE}`
        : "Either the recursion never ends here, or it goes deeper than this page allows. A table that is filled by loops needs no stack. The file to take away, below, may get further.",
      Parts.ofPrinted("On this input", reply),
    );
  }

  /** @type {(check: Check, run: Run, failure: Result, retry: Retry) => Promise<Verdict>} */
  async function crashed(check, run, failure, retry) {
    const { test, reply } = failure;
    const { text, line } = ErrorText.ofRun(reply.detail, check.code);
    const verdict = Parts.verdict(
      "crashed",
      `Crashed on ${Phrases.input(check.problem, test)}.`,
      Parts.quoted(text),
      Hints.ofError(text),
      explained(check, await Diagnosis.cause(check, run, failure, retry), test),
      Parts.ofPrinted("On this input", reply),
    );
    return { ...verdict, line };
  }

  return {
    /** @type {(check: Check, run: Run, failure: Result, retry: Retry) => Promise<Verdict>} */
    async verdict(check, run, failure, retry) {
      const { kind, detail } = failure.reply;
      if (kind === "answer") return wrong(check, run, failure, retry);
      if (kind === "late") return late(check, run, failure);
      if (ErrorText.isTooDeep(detail)) return tooDeep(check, run, failure);
      return crashed(check, run, failure, retry);
    },
  };
})();

// Turns a driver's reports into the verdict, for every language. It follows the
// judge, except that it has only one run to go by.

/**
 * @typedef {object} DriverReport One of a driver's, or one that a runner makes in its place.
 * @property {string} text Such as `ready margin`, `12 =-5` or `late call`. A runner's own are
 *   `unbuilt`, with a compiler's errors, and `lost`, with a cause that is not the reader's.
 * @property {string} printed What the reader's code printed since the report before.
 */

/** @typedef {{kind: "words" | "quoted", text: string} | {kind: "link", text: string, address: string}} Part */

/**
 * @typedef {object} Verdict
 * @property {string} word Such as "Right" or "Too slow".
 * @property {Part[]} parts
 * @property {number} [line] The line of the reader's that it blames.
 * @property {boolean} [lacksOnlyAMemo] Whether it was right until it gave out, as plain recursion does.
 * @property {boolean} [leadsToTheFile] Whether the page failed, so that the file is the way on.
 */

/* global Diagnosis, ErrorText, Problems, Words */
/* exported Verdicts */
const Verdicts = (() => {
  /** @typedef {string | Part | Part[] | undefined | false} Piece */

  /** Sizes: of an input that needs no time at all, and by which plain recursion has given out. */
  const SHORT = 10;
  const EXPONENTIAL = 100;
  /** No recursion that ends outgrows a stack at the first size, and beyond the second a right one often does. */
  const SHALLOW = 100;
  const DEEP = 500;
  const MOST_QUOTED = { lines: 40, characters: 3000 };
  /** The most characters of an input that is shown whole. */
  const WHOLE = 300;

  /** @type {Record<string, string>} How each language makes a grid whose lines are all one list. */
  const SHARING = {
    python: "[[None] * n] * n",
    javascript: "Array(n).fill(Array(n))",
    java: "Arrays.fill(memo, new int[n])",
  };
  /** @type {Record<string, string>} */
  const TYPES = { number: "a whole number", boolean: "a boolean", string: "a string" };
  /** @type {[RegExp, string][]} */
  const CRASH_HINTS = [
    [
      /unhashable type: 'list'/,
      "A list cannot be a key, so `@cache` cannot remember a call that is given one. Give the cached function only numbers, such as `l` and `r`, and let it read the list from the function around it.",
    ],
    [
      /not written yet|not yet implemented/,
      "That line is the starter’s. Put your solution in its place.",
    ],
    [/AddressSanitizer|signal 11/, "Look for an index that is out of bounds."],
  ];
  const OUTGROWN =
    "Every shorter input was right, so look for something that a long one outgrows: an array, a memo’s key, a sum, or a number that stands for infinity.";
  const UNCLOSED = "Look for a bracket, a quote or a comment that is never closed";

  /**
   * @param {string} word
   * @param {...Piece} pieces
   * @returns {Verdict}
   */
  function make(word, ...pieces) {
    const parts = pieces.flat().flatMap((piece) => (piece ? [piece] : []));
    return { word, parts: parts.map((part) => (typeof part === "string" ? words(part) : part)) };
  }

  /** @type {(text: string) => Part} */
  const words = (text) => ({ kind: "words", text });

  /** @type {(text: string) => Part} The start of `text`, to be shown as it is. */
  function quoted(text) {
    const whole = text.trimEnd();
    const start = whole
      .slice(0, MOST_QUOTED.characters)
      .split("\n")
      .slice(0, MOST_QUOTED.lines)
      .join("\n");
    return { kind: "quoted", text: start === whole ? whole : `${start}\n…` };
  }

  /** @type {(mistake: Mistake | undefined) => Part[]} */
  const told = (mistake) =>
    mistake
      ? [words(mistake.story), { kind: "link", text: "See the book", address: mistake.address }]
      : [];

  /** @type {(when: string, reply: Reply) => Part[]} */
  const printed = (when, reply) =>
    reply.printed.trim() ? [words(`${when}, your code printed:`), quoted(reply.printed)] : [];

  /** @type {(problem: Problem, size: number) => string} */
  const sized = ({ item, parameters }, size) =>
    item ? Words.count(size, item) : `${parameters[0]} = ${size.toLocaleString("en")}`;

  /** @type {(problem: Problem, test: Case) => string} */
  function shown(problem, test) {
    const spell = (/** @type {unknown} */ argument) => JSON.stringify(argument).replace(/,/g, ", ");
    const [first, ...others] = Problems.input(test).map(spell);
    const start = `the ${sized(problem, test.size)} ${first.slice(0, 40).replace(/ [^ ]*$/, " ")}…${first.at(-1)}`;
    return [first.length > WHOLE ? start : first, ...others].join(", ");
  }

  /** @type {(language: string, answer: string) => string} An answer, as the reader's language spells it. */
  function spelt(language, answer) {
    if (language === "python" && /^(true|false)$/.test(answer))
      return answer[0].toUpperCase() + answer.slice(1);
    return answer.length > 60 ? `${answer.slice(0, 60)}…` : answer || "nothing";
  }

  /** @type {(cause: string) => Verdict} For what the reader could not help. */
  function notTheirFault(cause) {
    const advice = "You can try again, or take the file that checks itself, below.";
    return {
      ...make("Not checked", `${cause} That says nothing about your code.`, advice),
      leadsToTheFile: true,
    };
  }

  /** @type {(check: Check, reply: Reply) => Verdict | undefined} For a reply that keeps any case from being judged. */
  function unjudged({ problem, code }, { kind, detail }) {
    if (kind === "lost") return notTheirFault(detail);
    if (kind === "missing")
      return make(
        "Not checked",
        `LeetCode supplies \`${detail}\`, but this book supplies no outside library. No exercise needs one.`,
      );
    if (kind === "unbuilt") {
      const { text, line } = ErrorText.ofBuild(detail, code);
      const hint =
        !line &&
        `The error is past the end of your code. ${UNCLOSED}, and keep the starter’s parameters and types.`;
      return { ...make("Does not compile", hint, quoted(text)), line };
    }
    if (kind !== "absent") return undefined;
    const list = (/** @type {string[]} */ names, /** @type {string} */ between) =>
      names.map((name) => `\`${name}\``).join(between);
    return make(
      "Not checked",
      `There is no function called ${list(problem.names, " or ")} that takes just ${list(problem.parameters, " and ")}.`,
      "Keep the starter’s name, parameters and types, and in a C++ class keep it `public`. If your recursion needs more parameters, make it a second function.",
    );
  }

  /** @type {(check: Check, reply: Reply) => Verdict} */
  function unloaded({ code }, reply) {
    const output = printed("Until then", reply);
    if (reply.kind === "late")
      return make(
        "Never ends",
        "Your code was stopped before the first case. Look for a loop, or a slow call, outside your function.",
        output,
      );
    const { text, line, isPastTheEnd } = ErrorText.ofRun(reply.detail, code);
    if (isPastTheEnd && text.includes("SyntaxError"))
      return make("Not checked", `Your code ends too soon. ${UNCLOSED}.`);
    return {
      ...make("Not checked", "Your code stopped before the first case.", quoted(text), output),
      line,
    };
  }

  /** @type {(check: Check, form: number, result: Result) => Part} */
  const answers = ({ language }, form, { test, reply }) =>
    quoted(
      `Your answer:  ${spelt(language, reply.detail)}\nRight answer: ${spelt(language, JSON.stringify(test.answers[form]))}`,
    );

  /** @type {(problem: Problem, test: Case) => Part[]} How to reach the right answer, and where to step through it. */
  function lesson({ explanationLabel, tracePage }, test) {
    const parts = test.explanation ? [words(`${explanationLabel}:`), quoted(test.explanation)] : [];
    if (tracePage && test.size <= SHORT)
      parts.push({
        kind: "link",
        text: "Trace this row",
        address: `${tracePage}?row=${test.input[0]}`,
      });
    return parts;
  }

  /** @type {(check: Check, run: Run, failure: Result) => Part[]} */
  function whyWrong({ common, problem, language }, run, failure) {
    const { type } = problem.forms[run.form];
    const given = failure.reply.detail;
    if (/^(|None|undefined|null|\(\))$/.test(given))
      return [
        words(
          "Your function must `return` its answer, on every path through it. Printing the answer is not enough.",
        ),
      ];
    if (!Diagnosis.hasType(given, type)) return [words(`The answer must be ${TYPES[type]}.`)];
    const mistake = Diagnosis.mistake(common, problem, run, failure);
    const parts = told(mistake);
    if (mistake?.story === common.mistakes.sharedLines.story && SHARING[language])
      parts.splice(1, 0, words(`\`${SHARING[language]}\` is the usual way to make that mistake.`));
    return mistake || failure.test.size <= SHORT ? parts : [words(OUTGROWN)];
  }

  /** @type {(check: Check, run: Run, failure: Result) => Verdict} */
  function wrong(check, run, failure) {
    const { problem } = check;
    return make(
      "Wrong",
      `Wrong on ${shown(problem, failure.test)}.`,
      answers(check, run.form, failure),
      `It should be ${problem.forms[run.form].meaning}.`,
      whyWrong(check, run, failure),
      printed("On this input", failure.reply),
      lesson(problem, failure.test),
    );
  }

  /** @type {(check: Check, run: Run, failure: Result, passes: Result[]) => Verdict} */
  function late({ common, problem, seconds }, run, { test, reply }, passes) {
    const [input, output] = [shown(problem, test), printed("On this input", reply)];
    const allowed = Words.count(Math.round(seconds(test)), "second");
    if (test.size <= SHORT || Diagnosis.isSudden(test, passes)) {
      return make(
        "Never ends",
        `No answer on ${input} within ${allowed}.`,
        "So short an input needs no time at all. Look for a loop that never ends.",
        output,
      );
    }
    const reached = passes.at(-1)?.test.size ?? 0;
    const hasNoMemo = !test.marker && reached < test.size && test.size <= EXPONENTIAL;
    const verdict = make(
      "Too slow",
      `Too slow, though right as far as ${sized(problem, reached)}.`,
      reply.detail === "total"
        ? `The time for all the cases ran out on ${input}.`
        : `It took over ${allowed} on ${input}.`,
      test.marker || hasNoMemo ? told(test.marker ?? common.mistakes.noMemo) : common.wasteful,
      output,
    );
    return { ...verdict, lacksOnlyAMemo: hasNoMemo && !isConstant(problem, run) };
  }

  /** @type {(check: Check, run: Run, failure: Result, passes: Result[]) => Verdict} */
  function crashed(check, run, { test, reply }, passes) {
    const { problem } = check;
    const [input, output] = [shown(problem, test), printed("On this input", reply)];
    if (!ErrorText.isTooDeep(reply.detail)) {
      const { text, line } = ErrorText.ofRun(reply.detail, check.code);
      const hint = CRASH_HINTS.find(([pattern]) => pattern.test(text))?.[1];
      return {
        ...make(
          "Crashed",
          `Crashed on ${input}.`,
          quoted(text),
          hint,
          test.size > SHORT && OUTGROWN,
          output,
        ),
        line,
      };
    }
    if (test.size <= SHALLOW) {
      return make(
        "Never ends",
        `The recursion never ends on ${input}.`,
        "Check that it has a base case, and that every call comes nearer to it.",
        output,
      );
    }
    const advice =
      "The stack’s size is a limit of this page, so your recursion may well be right. A table that is filled by loops needs no stack.";
    if (test.size > DEEP)
      return make(
        "Right",
        reach(problem, passes, `the stack ran out on ${sized(problem, test.size)}`),
        advice,
        toSubmit(problem, run),
      );
    return make(
      "Too deep",
      `Right as far as ${sized(problem, passes.at(-1)?.test.size ?? 0)}. Then the stack ran out, on ${input}.`,
      advice,
    );
  }

  /** @type {(problem: Problem, passes: Result[], cause: string) => string} How far a solution was right, and why no further. */
  function reach(problem, passes, cause) {
    const size = passes.at(-1)?.test.size ?? 0;
    const start = `Right on ${Words.count(passes.length, "case")}, up to ${sized(problem, size)}`;
    if (size === problem.largest) return `${start}, which is the problem’s full size.`;
    return `${start}, but the check stops short of the problem’s ${sized(problem, problem.largest)}, because ${cause}.`;
  }

  /** @type {(problem: Problem, run: Run) => boolean} Whether every right answer within the limits is the same. */
  const isConstant = ({ luck }, { form }) => Boolean(luck) && form === 0;

  /** @type {(problem: Problem, run: Run) => Piece} */
  const toSubmit = ({ forms }, { form }) =>
    form > 0 &&
    `Your function returns ${forms[form].meaning}. What the problem asks for is ${forms[0].meaning}.`;

  /** @type {(check: Check, run: Run, failure: Result) => string} A failure, in the words that follow "it". */
  function summary({ problem, language }, { form }, { test, reply }) {
    const input = shown(problem, test);
    if (reply.kind !== "answer")
      return `${reply.kind === "late" ? "is too slow" : "crashes"} on ${input}`;
    return `gives ${spelt(language, reply.detail)}, not ${spelt(language, JSON.stringify(test.answers[form]))}, on ${input}`;
  }

  /** @type {(check: Check, run: Run) => Part[]} What a right solution does on inputs that the problem rules out. */
  function notes(check, run) {
    const { common, problem } = check;
    const open =
      isConstant(problem, run) || problem.open.length === 0
        ? []
        : [{ name: "rows that Bob can win", cases: problem.open }];
    const kinds = [...open, ...problem.beyond].map(({ name, cases }) => ({
      name,
      failure: run.firstFailure(cases),
    }));
    const failures = kinds.flatMap(({ name, failure }) => {
      if (!failure || failure.reply.kind === "lost" || failure.reply.detail === "total") return [];
      const mistake =
        failure.reply.kind === "late"
          ? failure.test.marker
          : Diagnosis.overflow(common, run, failure);
      return [words(`With ${name}, it ${summary(check, run, failure)}.`), ...told(mistake)];
    });
    if (failures.length > 0)
      return [
        words(
          "It does less well beyond the problem’s limits, which no judge would hold against it.",
        ),
        ...failures,
      ];
    const passed = kinds.filter(({ failure }) => !failure).map(({ name }) => name);
    return passed.length > 0
      ? [words(`It is right beyond the limits too: ${passed.join(", ")}.`)]
      : [];
  }

  /** @type {(check: Check, run: Run, passes: Result[]) => Verdict} For a solution that is right on every case within the limits. */
  function passed(check, run, passes) {
    const { problem } = check;
    const all = reach(problem, passes, "Python in a browser is too slow for that");
    if (!problem.luck || !isConstant(problem, run))
      return make("Right", all, toSubmit(problem, run), notes(check, run));
    const failure = run.firstFailure(problem.open);
    if (!failure) {
      const proof = `${problem.luck.why}, so it was also tried on ${problem.open.length} rows that Bob can win or nearly can. It named the winner of each.`;
      return make("Right", all, proof, notes(check, run));
    }
    const numbers = problem.numbers
      .map((form) => problem.forms[form].meaning)
      .join(". Or it may be ");
    return (
      unjudged(check, failure.reply) ??
      make(
        "Unproven",
        `It passes ${problem.title}, but that proves nothing. ${problem.luck.why}.`,
        `On a row that the problem rules out, yours ${summary(check, run, failure)}.`,
        lesson(problem, failure.test),
        `For a real test, return the number that you compare, and check again. It may be ${numbers}.`,
        told(problem.luck.shortcut),
      )
    );
  }

  /** @type {(check: Check, run: Run) => Verdict} */
  function judged(check, run) {
    const { cases } = check.problem;
    const failure = run.firstFailure(cases);
    const passes = run.results.slice(0, failure ? cases.indexOf(failure.test) : cases.length);
    if (!failure) return passed(check, run, passes);
    if (failure.reply.kind === "answer") return wrong(check, run, failure);
    if (failure.reply.kind === "late") return late(check, run, failure, passes);
    return unjudged(check, failure.reply) ?? crashed(check, run, failure, passes);
  }

  return {
    make,
    notTheirFault,

    /** @type {(check: Check, reports: DriverReport[]) => Verdict} */
    of(check, reports) {
      const [start, ...replies] = Diagnosis.replies(reports);
      if (start.kind !== "ready") return unjudged(check, start) ?? unloaded(check, start);
      const verdict = judged(check, Diagnosis.run(check, start.detail, replies));
      return { ...verdict, parts: [...verdict.parts, ...printed("Before the first case", start)] };
    },
  };
})();

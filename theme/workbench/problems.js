// The problems and the drivers, which the build has from the judge. They come
// as scripts, since file:// allows no other request.

/** @typedef {number | boolean | string} Answer */
/** @typedef {{story: string, address: string}} Mistake */
/** @typedef {{why: string, shortcut: Mistake}} Luck */
/** @typedef {number | string | number[] | {runs: {pattern: number[], length: number}[]}} Argument */

/**
 * @typedef {object} Case
 * @property {Argument[]} input
 * @property {number} size
 * @property {number} steps About how many a right solution takes.
 * @property {Answer[]} answers The right one in each of the problem's forms.
 * @property {Answer[][]} [mistaken] For each known mistake, the same.
 * @property {string} [explanation] How to reach the right answer.
 * @property {Mistake} [marker] The mistake of a solution that is first too slow here.
 * @property {boolean} [isHeavy] Whether a slow runner leaves it out.
 * @property {boolean} [mayOverflow] Whether its sums may not fit in 32 bits.
 * @property {Case} [scaledDown] If they do not, the same row scaled down so that they just do.
 */

/**
 * @typedef {object} Problem
 * @property {string} title
 * @property {string[]} methods What a submission's method is called.
 * @property {string[]} names Those, and the name of the book's own function.
 * @property {Record<string, string>} calls In each language, what tells the driver those names.
 * @property {string[]} parameters
 * @property {string | null} item What its size counts, if it is not a parameter's value.
 * @property {number} largest Its full size.
 * @property {{meaning: string, type: string}[]} forms What an answer may stand for. It asks for the first.
 * @property {number[]} numbers Which of the forms a function of the book's may return.
 * @property {Mistake[]} mistakes
 * @property {string} explanationLabel
 * @property {string | null} tracePage
 * @property {Case[]} cases Within its limits, the smallest first.
 * @property {Luck | null} luck Why all of those have one answer, if they do.
 * @property {Case[]} open If so, cases outside the limits on which the answer varies.
 * @property {{name: string, cases: Case[]}[]} beyond
 */

/**
 * @typedef {object} Driver What goes round the reader's code in one language.
 * @property {string} id
 * @property {string} name
 * @property {string[]} flags For its compiler.
 * @property {string} sign A pattern that finds a line which only this language would have.
 * @property {[string, string][]} replace What must be changed in that code, and to what.
 * @property {{text: string, needed_by: string, unless: string[]} | null} extra What only some code needs after it.
 * @property {{before: string, after: string}} check
 * @property {{before: string, after: string}} take_away
 */

/**
 * @typedef {object} Common What is the same for every problem.
 * @property {Driver[]} drivers
 * @property {Record<"noMemo" | "overflow" | "infinity" | "leftOver" | "sharedLines", Mistake>} mistakes
 * @property {Record<"tiny" | "exponential" | "slips" | "commonest" | "nearTheEnd", number>} evidence
 *   The thresholds of src/problems/record/evidence.rs.
 * @property {Python2Signs} python2
 * @property {Record<string, [string, string]>} types What each language calls a boolean, and a number.
 * @property {string} wasteful What to try when no one mistake makes a solution slow.
 */

/**
 * @typedef {object} Check One piece of code, and what it is tried on.
 * @property {string} code
 * @property {string} language
 * @property {Common} common
 * @property {Problem} problem With only the cases that are tried.
 * @property {Case[]} all Every one of them, in the order of trying.
 * @property {string} name What the code's function seems to be called.
 * @property {(test: Case) => number} seconds The time that a case is allowed.
 */

/* global CodeText, Dom */
/* exported Problems */
const Problems = (() => {
  /** @type {Map<string, any>} */
  const loaded = new Map();

  /** @param {string} address Such as `workbenches/iii.js?1f`. */
  async function load(address) {
    const file = address.split("?")[0];
    if (!loaded.has(file)) {
      await new Promise((settle) =>
        document.head.append(Dom.make("script", { src: address, onload: settle, onerror: settle })),
      );
    }
    return loaded.get(file);
  }

  /**
   * The problem that the code is for, and the name that shows it. A submission may have a
   * helper with the name of the book's function, so a method comes first.
   * @param {Problem[]} problems
   * @param {string} code With no comments.
   */
  function recognise(problems, code) {
    // A definition starts its line, follows a type or a keyword, or is assigned. A call may be left over.
    const has = (/** @type {string} */ name) =>
      new RegExp(String.raw`(^|[\w>&*\]{};])\s*\b${name}\s*[(:]|\b${name}\s*=`, "m").test(code);
    const ownName = (/** @type {Problem} */ { names }) => names[names.length - 1];
    for (const problem of problems) {
      const name = problem.methods.find(has);
      if (name) return { problem, name };
    }
    const plain = problems.find(({ methods }) => methods.length === 0) ?? problems[0];
    if (has(ownName(plain))) return { problem: plain, name: ownName(plain) };
    return { problem: problems[0], name: problems[0].names[0] };
  }

  return {
    MISSING: "This page’s cases did not load.",

    /**
     * What each script calls.
     * @param {string} file
     * @param {Common | Problem} data
     */
    add: (file, data) => void loaded.set(file, data),

    /**
     * Gives nothing if a script cannot be had, and tries again when next asked.
     * @param {string[]} addresses The script of what is common, then one for each problem that a workbench takes.
     * @returns {Promise<[Common, ...Problem[]] | undefined>}
     */
    async load(addresses) {
      const [common, ...problems] = await Promise.all(addresses.map(load));
      return common && problems.every(Boolean) ? [common, ...problems] : undefined;
    },

    /**
     * The cases must be chosen before the code runs, so the name of its method picks the problem.
     * @param {[Common, ...Problem[]]} data
     * @param {string} language
     * @param {string} code
     * @param {Pace} pace That of whatever will run it.
     * @returns {Check}
     */
    check([common, ...problems], language, code, pace) {
      const { problem: whole, name } = recognise(problems, CodeText.bare(code, language));
      const problem = {
        ...whole,
        cases: pace.choose(whole.cases),
        open: pace.choose(whole.open),
        beyond: whole.beyond.map((kind) => ({ ...kind, cases: pace.choose(kind.cases) })),
      };
      const beyond = problem.beyond.flatMap(({ cases }) => cases);
      const all = [...problem.cases, ...problem.open, ...beyond];
      return { code, language, common, problem, all, name, seconds: pace.seconds };
    },

    /**
     * The forms in which a function may answer, the likeliest first.
     * @param {Problem} problem
     * @param {boolean} isSubmission
     */
    forms({ forms, numbers }, isSubmission) {
      if (!isSubmission) return [...new Set([...numbers, 0])];
      return forms[0].type === "number" ? [0] : [0, ...numbers];
    },

    /**
     * Why right answers in this form prove nothing, if they do not.
     * @param {Problem} problem
     * @param {number} form
     */
    luck: ({ luck }, form) => (form === 0 ? luck : null),

    /**
     * The kinds of input on which a failure is only noted. A winner must be right on the open cases.
     * @param {Problem} problem
     * @param {number} form
     */
    beyond({ open, beyond }, form) {
      const kinds =
        form === 0 ? beyond : [{ name: "rows that Bob can win", cases: open }, ...beyond];
      return kinds.filter(({ cases }) => cases.length > 0);
    },

    /**
     * @param {Case} test
     * @returns {(number | string | number[])[]}
     */
    input: ({ input }) =>
      input.map((argument) => {
        if (typeof argument !== "object" || Array.isArray(argument)) return argument;
        return argument.runs.flatMap(({ pattern, length }) =>
          Array.from({ length }, (_, at) => pattern[at % pattern.length]),
        );
      }),
  };
})();

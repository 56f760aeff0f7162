// The problems and the drivers, which the build has from the judge. They come
// as scripts, since file:// allows no other request.

/** @typedef {number | boolean | string} Answer */
/** @typedef {{story: string, address: string}} Mistake */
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
 * @property {{why: string, shortcut: Mistake} | null} luck Why all of those have one answer, if they do.
 * @property {Case[]} open If so, cases outside the limits on which the answer varies.
 * @property {{name: string, cases: Case[]}[]} beyond
 */

/**
 * @typedef {object} Driver What goes round the reader's code in one language.
 * @property {string} id
 * @property {string} flags For its compiler.
 * @property {[string, string][]} replace What must be changed in that code, and to what.
 * @property {{text: string, needed_by: string, unless: string[]} | null} extra What only some code needs after it.
 * @property {{before: string, after: string}} check
 * @property {{before: string, after: string}} take_away
 */

/**
 * @typedef {object} Common What is the same for every problem.
 * @property {Driver[]} drivers
 * @property {Record<"noMemo" | "overflow" | "leftOver" | "sharedLines", Mistake>} mistakes
 * @property {string} wasteful What to try when no one mistake makes a solution slow.
 */

/**
 * @typedef {object} Check One piece of code, and what it is tried on.
 * @property {string} code
 * @property {string} language
 * @property {Common} common
 * @property {Problem} problem With only the cases that are tried.
 * @property {Case[]} all Every one of them, in the order of trying.
 * @property {boolean} isSubmission Whether the code has one of the problem's methods.
 * @property {(test: Case) => number} seconds The time that a case is allowed.
 */

/* global Dom */
/* exported Problems */
const Problems = (() => {
  const COMMENTS = /\/\/.*|\/\*[^]*?\*\/|(^|\s)#.*|"""[^]*?"""|'''[^]*?'''/g;
  /** A case's time grows with its steps, which cost more in a slow runner. */
  const SECONDS = { least: 2, most: 12, step: 3e-7, slowStep: 5e-5 };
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
   * @param {string} code
   * @param {Problem} problem
   */
  function hasMethod(code, problem) {
    const words = code.replace(COMMENTS, " ").split(/\W+/);
    return problem.methods.some((method) => words.includes(method));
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
     * @param {boolean} [isSlow] Whether the runner is.
     * @returns {Check}
     */
    check([common, ...problems], language, code, isSlow = false) {
      const named = problems.find((problem) => hasMethod(code, problem));
      const plain = problems.find(
        ({ methods, names }) => methods.length === 0 && code.includes(names[0]),
      );
      const whole = named ?? plain ?? problems[0];
      const tried = (/** @type {Case[]} */ cases) =>
        cases.filter(({ isHeavy }) => !(isSlow && isHeavy));
      const beyond = whole.beyond.map(({ name, cases }) => ({ name, cases: tried(cases) }));
      const problem = { ...whole, cases: tried(whole.cases), open: tried(whole.open), beyond };
      const all = [...problem.cases, ...problem.open, ...beyond.flatMap(({ cases }) => cases)];
      const perStep = isSlow ? SECONDS.slowStep : SECONDS.step;
      const seconds = (/** @type {Case} */ { steps }) =>
        Math.min(SECONDS.least + steps * perStep, SECONDS.most);
      return { code, language, common, problem, all, isSubmission: Boolean(named), seconds };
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

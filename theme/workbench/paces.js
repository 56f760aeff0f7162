// Which cases each runner has time for, and how long it is given for one.

/**
 * @typedef {object} Pace
 * @property {(cases: Case[]) => Case[]} choose
 * @property {(test: Case) => number} seconds By the clock.
 */

/* exported Paces */
const Paces = (() => {
  /** Python on the reader's own computer takes about a second for so many. */
  const MODERATE_STEPS = 2_000_000;

  /** @type {(least: number, forAStep: number, most: number) => Pace["seconds"]} */
  const growing = (least, forAStep, most) => (test) =>
    Math.min(least + test.steps * forAStep, most);

  /** @type {Pace["choose"]} */
  const all = (cases) => cases;
  /** @type {Pace["choose"]} */
  const light = (cases) => cases.filter(({ isHeavy }) => !isHeavy);

  /** @type {Pace["choose"]} Only the full size shows some slow solutions, so one case of it stays. */
  function moderateAndOneOfFullSize(cases) {
    const full = cases.find(({ size }) => size === cases.at(-1)?.size);
    return cases.filter((test) => test.steps <= MODERATE_STEPS || test === full);
  }

  return {
    /** @type {Pace} */
    QUICK: { choose: all, seconds: growing(2, 3e-7, 12) },
    /** @type {Pace} A compile service gives half a processor, so all takes twice as long. */
    HALF_A_PROCESSOR: { choose: all, seconds: growing(4, 6e-7, 16) },
    /** @type {Pace} */
    PYTHON_IN_A_BROWSER: { choose: light, seconds: growing(2, 5e-5, 12) },
    /** @type {Pace} */
    PYTHON: { choose: moderateAndOneOfFullSize, seconds: growing(2, 5e-5, 40) },
  };
})();

// Puts the reader's code together with a driver, and writes the driver's input.

/* global Problems */
/* exported Programs */
const Programs = (() => {
  /** An online compiler takes only so much, so a file has no longer case than this. */
  const LONGEST_IN_A_FILE = 12_000;
  /** Java allows a literal 65,535 bytes. */
  const LONGEST_LITERAL = 50_000;

  /** @param {Check} check */
  const driver = ({ common, language }) =>
    /** @type {Driver} */ (common.drivers.find(({ id }) => id === language));

  /**
   * Unlike `replaceAll`, this gives `$` no meaning.
   * @param {string} text
   * @param {[string, string]} pair
   */
  const replaced = (text, [from, to]) => text.split(from).join(to);

  /**
   * The reader's lines keep their numbers.
   * @param {Check} check
   * @param {"check" | "take_away"} purpose
   */
  function join(check, purpose, cases = "") {
    const { code, language, problem } = check;
    const { replace, extra, [purpose]: parts } = driver(check);
    const has = (/** @type {string} */ text) => code.includes(text);
    const added = extra && has(extra.needed_by) && !extra.unless.some(has) ? extra.text : "";
    const after = replaced(replaced(parts.after, ["$call$", problem.calls[language]]), [
      "$cases$",
      cases,
    ]);
    return `${parts.before}${replace.reduce(replaced, code)}\n${added}${after}`;
  }

  /**
   * A list, with `0*40` for forty zeros.
   * @param {number[]} list
   */
  function written(list) {
    const runs = [];
    for (let start = 0, end = 1; start < list.length; end += 1) {
      if (list[end] === list[start]) continue;
      runs.push(
        end - start > 20 ? `${list[start]}*${end - start}` : list.slice(start, end).join(","),
      );
      start = end;
    }
    return `[${runs.join(",")}]`;
  }

  /** @param {Case} test */
  const line = (test) =>
    Problems.input(test)
      .map((argument) => (Array.isArray(argument) ? written(argument) : JSON.stringify(argument)))
      .join("\t");

  return {
    driver,
    line,

    /**
     * The program that reports to the page.
     * @param {Check} check
     */
    check: (check) => join(check, "check"),

    /**
     * The file that holds the cases, and checks itself.
     * @param {Check} check
     */
    takeAway(check) {
      const forms = Problems.forms(check.problem, check.isSubmission);
      const lines = check.problem.cases.map(
        (test) =>
          `${[line(test), ...forms.map((form) => JSON.stringify(test.answers[form]))].join("|")}\n`,
      );
      const text = lines.filter(({ length }) => length <= LONGEST_IN_A_FILE).join("");
      const pieces = text.match(new RegExp(`[^]{1,${LONGEST_LITERAL}}`, "g")) ?? [];
      return join(check, "take_away", pieces.map((piece) => JSON.stringify(piece)).join(",\n"));
    },
  };
})();

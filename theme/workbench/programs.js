// Puts the reader's code together with a driver, and writes the driver's input.

/* global CodeText */
/* exported Programs */
const Programs = (() => {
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
  function join(check, purpose, script = "") {
    const { code, language, problem } = check;
    const { replace, extra, [purpose]: parts } = driver(check);
    const has = (/** @type {string} */ text) => code.includes(text);
    const added = extra && has(extra.needed_by) && !extra.unless.some(has) ? extra.text : "";
    const classes = [...CodeText.bare(code, language).matchAll(/\bclass\s+(\w+)/g)];
    /** @type {[string, string][]} */
    const blanks = [
      ["$call$", problem.calls[language]],
      ["$classes$", classes.map(([, name]) => name).join(" ")],
      ["$script$", script],
    ];
    const after = blanks.reduce(replaced, parts.after);
    return `${parts.before}${replace.reduce(replaced, code)}\n${added}${after}`;
  }

  /**
   * An argument as a driver reads it, with `1;2*40` for forty items that alternate.
   * @param {Argument} argument
   */
  function written(argument) {
    if (typeof argument !== "object" || Array.isArray(argument)) return JSON.stringify(argument);
    return `[${argument.runs.map(({ pattern, length }) => `${pattern.join(";")}*${length}`)}]`;
  }

  /** @param {Case} test */
  const line = ({ input }) => input.map(written).join("\t");

  return {
    driver,
    line,

    /**
     * The program that reports to the page.
     * @param {Check} check
     */
    check: (check) => join(check, "check"),

    /**
     * The file that follows this script.
     * @param {Check} check
     * @param {string[]} script
     */
    takeAway: (check, script) =>
      join(check, "take_away", script.map((line) => JSON.stringify(line)).join(",\n")),
  };
})();

// Says what to change in code that fails for want of Python 2. The rule is the
// judge's: src/problems/record/python_2.rs.

/**
 * @typedef {object} Python2Signs
 * @property {[string, string][]} relics What Python 3 has dropped, and what it has instead.
 * @property {string[]} syntax The relics that give a SyntaxError.
 * @property {[string[], string][]} habits Parts of errors that count only in LeetCode's old template, and the cure.
 * @property {string} division
 */

/* global CodeText, Parts */
/* exported Python2 */
const Python2 = (() => {
  const OLD_TEMPLATE = /\bclass Solution\(\s*object\s*\)/;
  const DIVISION = /[^/]\/[^/]/;

  /** @param {string} relic */
  function patternOf(relic) {
    if (relic === "print") return /\bprint +[^ (\n]/;
    return new RegExp(/\w/.test(relic) ? `\\b${relic}\\b` : relic);
  }

  return {
    /** @type {(check: Check, error: string) => Verdict | undefined} */
    verdict(check, error) {
      if (check.language !== "python") return undefined;
      const { relics, syntax, habits, division } = check.common.python2;
      const errors = error.split("\n").filter((line) => line.includes("Error"));
      const cause = errors.at(-1) ?? "";
      // A string is blanked, and `print "x"` would go with it.
      const unquoted = { ...check, code: check.code.replace(/\bprint (?=["'])/g, "print _") };
      const found = relics
        .map(([old, cure]) => ({ old, cure, line: CodeText.lineWith(unquoted, patternOf(old)) }))
        .filter(({ line }) => line);
      const blamed = found.find(({ old }) =>
        cause.includes(syntax.includes(old) ? "SyntaxError" : `'${old}'`),
      );
      const habit = CodeText.lineWith(check, OLD_TEMPLATE)
        ? habits.find(([signs]) => signs.some((sign) => cause.includes(sign)))
        : undefined;
      if (!blamed && !habit) return undefined;

      const divides = CodeText.lineWith(check, DIVISION);
      const verdict = Parts.verdict(
        "unchecked",
        "It needs Python 2, and Check runs Python 3. Change this:",
        ...found.map(({ old, cure, line }) => `Line ${line}: for \`${old}\`, write ${cure}.`),
        habit && `${habit[1]}.`,
        divides !== undefined && `Line ${divides}: ${division}.`,
        Parts.quoted(cause.trim()),
      );
      return { ...verdict, line: blamed?.line };
    },
  };
})();

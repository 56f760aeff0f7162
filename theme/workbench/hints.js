// Hints that follow from one error, one answer or one line of the code. Each
// says only what that shows.

/* global CodeText */
/* exported Hints */
const Hints = (() => {
  /** @typedef {[RegExp, string][]} Table The first pattern that matches gives the hint. */

  /** @type {Table} */
  const ERRORS = [
    [
      /unhashable type: 'list'/,
      "A list cannot be a key, so `@cache` cannot remember a call that is given one. Give the cached function only numbers, such as `l` and `r`, and let it read the list from the function around it.",
    ],
    [
      /not written yet|not yet implemented/,
      "That line is the starter's. Put your solution in its place.",
    ],
    [/AddressSanitizer: FPE|signal 8/, "Look for a division by zero."],
    [/AddressSanitizer: (\w+-buffer-|SEGV)|signal 11/, "Look for an index that is out of bounds."],
  ];

  /** @type {Table} */
  const ANSWERS = [
    [
      /^(|None|null|\(\))$/,
      "Your function must `return` its answer, on every path through it. Printing the answer is not enough.",
    ],
    [
      /^undefined$/,
      "Either a path through your function has no `return`, or it returns a cell that is out of range or was never set. Printing the answer is not enough.",
    ],
    [
      /^NaN$/,
      "`NaN` usually means that an index was out of range, or that a cell was read before it was set. That gives `undefined`, and any sum with `undefined` is `NaN`.",
    ],
    [
      /^-?(inf|Infinity)$/,
      "An infinity has reached the answer. Look for a best so far that no move replaces.",
    ],
  ];

  /** @type {Record<string, string>} */
  const TYPES = { number: "a whole number", boolean: "a boolean", string: "a string" };

  /** @type {Record<string, string>} How each language makes a grid whose lines are all one list. */
  const SHARING = {
    python: "[[None] * n] * n",
    javascript: "Array(n).fill(Array(n))",
    java: "Arrays.fill(memo, new int[n])",
  };

  /** With no size, with empty brackets, or with a small number. */
  const SMALL_CACHE =
    /@(functools\.)?lru_cache(?!\s*\(\s*(maxsize\s*=\s*)?(\d{4}|\d+\s*[*_<]|[^\d\s)m]))/;

  /** @type {(table: Table, text: string) => string | undefined} */
  const lookUp = (table, text) => table.find(([pattern]) => pattern.test(text))?.[1];

  const UNCLOSED = "Look for a bracket, a quote or a comment that is never closed";
  const PARSE_ERROR = /\bexpected\b|unclosed|unterminated|end of (input|file)|illegal start/;
  /** With two arguments, it uses the standard hash. */
  const UNHASHABLE =
    /\bunordered_(map|set)\s*<\s*(std::)?(pair|vector|tuple)\s*<[^<>]*>\s*(,[^,<>]*)?>/;
  /** The sanitizer fills new memory with these bytes, on the stack and on the heap. */
  const FILLERS = [0xfefefefe | 0, 0xbebebebe | 0];

  return {
    UNCLOSED,

    /** @type {(check: Check, errors: string, line: number | undefined) => string | undefined} */
    ofBuild(check, errors, line) {
      const unhashable =
        /deleted function|hash/.test(errors) && CodeText.lineWith(check, UNHASHABLE);
      if (unhashable) {
        return `On line ${unhashable}, the key has no hash. Use \`map\`, or pack the key into one number.`;
      }
      if (line) return undefined;
      if (PARSE_ERROR.test(errors)) return `The error is past the end of your code. ${UNCLOSED}.`;
      return "The error is in the code that calls yours. Keep the starter's parameters and types.";
    },

    /** @type {(check: Check, given: string) => string | undefined} For a wrong number. */
    ofNumber({ language }, given) {
      const isNear = (/** @type {number} */ filler) => Math.abs(Number(given) - filler) < 1e5;
      if (language !== "cpp" || !FILLERS.some(isNear)) return undefined;
      return "Check fills a variable that has no value with about that number. Look for one that is read before it is set.";
    },

    BASE_CASE: "Check that the recursion has a base case, and that every call comes nearer to it.",

    OUTGROWN:
      "Every shorter input was right. The cause is often something that a long one outgrows: an array, a memo's key, a sum, or a number that stands for infinity.",

    /** @param {string} error */
    ofError: (error) => lookUp(ERRORS, error),

    /**
     * For an answer that is not even of the right type.
     * @param {string} given
     * @param {string} type
     */
    ofAnswer: (given, type) => lookUp(ANSWERS, given) ?? `The answer must be ${TYPES[type]}.`,

    /** @type {(check: Check, mistake: Mistake | undefined) => string | undefined} How the language makes that mistake. */
    ofMistake({ common, language }, mistake) {
      if (mistake?.story !== common.mistakes.sharedLines.story || !SHARING[language]) return;
      return `\`${SHARING[language]}\` is the usual way to make that mistake.`;
    },

    /** @type {(check: Check) => string | undefined} For code that is too slow. */
    ofCache(check) {
      const line = CodeText.lineWith(check, SMALL_CACHE);
      if (!line) return undefined;
      return `On line ${line}, \`lru_cache\` keeps only its last 128 answers, or as many as you tell it. Write \`@cache\`, which keeps them all.`;
    },

    /** @type {(check: Check) => {hint: string, line: number} | undefined} For Java that does not compile. */
    ofCodeOutsideAClass({ code, language }) {
      const line = language === "java" && CodeText.lineOutsideAClass(code);
      if (!line) return undefined;
      const hint = `Line ${line} is outside every class. Put your methods inside the class Solution. If they are, look above that line for a closing brace too many.`;
      return { hint, line };
    },

    /** @type {(check: Check) => string | undefined} For code that does not get as far as a case. */
    ofLanguage(check) {
      const other = CodeText.otherLanguage(check)?.name;
      return other && `This looks like ${other}. Choose ${other} in the menu, and paste it there.`;
    },
  };
})();

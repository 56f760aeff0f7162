// Why a row's own text may not be plainly a list of piles, and how to mend it.

/**
 * @typedef {object} Doubt
 * @property {string} message The cause and the cure.
 * @property {string} part The doubtful text.
 * @property {string} before All that comes before that.
 */

/* global RowText */
/* exported RowDoubts */
const RowDoubts = (() => {
  const { quote, words } = RowText;
  const MISSING = "Some values are missing: the row was cut short. Paste it in full.";
  const SEVERAL = "There may be more than one row here. Leave only the piles of one.";

  /** 5.0 is whole. 007 and 1.000 are not, since either may be part of a longer number. */
  const isWhole = (/** @type {string} */ word) => /^[-+]?(0|[1-9]\d*)(\.0{0,2})?$/.test(word);
  const isPile = (/** @type {string} */ word) =>
    isWhole(word) && Number(word) === (Number(word) | 0);

  const inNumber = (/** @type {string} */ part) =>
    `In ${quote(part)}, a comma or a space may be part of a number. Write each pile in plain digits, with one kind of separator between piles.`;
  const repeats = (/** @type {string} */ part) =>
    `${quote(part)} repeats one value. Write out every pile.`;

  /** @param {string} word */
  function notAPile(word) {
    if (isWhole(word))
      return `${quote(word)} is outside i32, which runs from −2147483648 to 2147483647.`;
    if (/^[-+]?[\d.]+e[-+]?\d+$/i.test(word))
      return `${quote(word)} is in scientific notation, and may have been rounded. Write it in plain digits.`;
    return `${quote(word)} is not a whole number in plain digits. Mend it, or delete it.`;
  }

  /**
   * The doubt about the first match of `pattern`, if there is one.
   * @param {string} text
   * @param {RegExp} pattern
   * @param {(part: string) => string} message
   * @returns {Doubt | undefined}
   */
  function about(text, pattern, message) {
    const match = pattern.exec(text);
    return match
      ? { message: message(match[0]), part: match[0], before: text.slice(0, match.index) }
      : undefined;
  }

  /** @type {(row: string) => Doubt | undefined} A bad cell among the numbers says more than a word before them. */
  function inWords(row) {
    const all = [...row.matchAll(/[^\s,;]+/g)];
    const bad = [...all.slice(all.findIndex(([word]) => isWhole(word)) + 1), ...all].find(
      ([word]) => !isPile(word),
    );
    if (!bad) return undefined;
    const lineStart = row.lastIndexOf("\n", bad.index) + 1;
    const [line] = row.slice(lineStart).split("\n", 1);
    const isHeading = row.includes("\n") && words(line).length > 1 && !/\d/.test(line);
    if (isHeading)
      return {
        message: `The line ${quote(line)} holds no piles. Delete it.`,
        part: line,
        before: row.slice(0, lineStart),
      };
    return { message: notAPile(bad[0]), part: bad[0], before: row.slice(0, bad.index) };
  }

  /** @type {(row: string) => Doubt | undefined} Every word of `row` is a pile. */
  function inSeparators(row) {
    const gaps = [...row.matchAll(/[\s,;]+/g)].filter(
      ({ 0: gap, index }) => index > 0 && index + gap.length < row.length,
    );
    const find = (/** @type {RegExp} */ kind) => gaps.find(([gap]) => kind.test(gap));

    /** @type {(gap: RegExpExecArray | undefined, message: (part: string) => string) => Doubt | undefined} */
    function around(gap, message) {
      if (!gap) return undefined;
      const start = gap.index - (words(row.slice(0, gap.index)).pop() ?? "").length;
      const part = row.slice(start, gap.index) + gap[0] + words(row.slice(gap.index))[0];
      return { message: message(part), part, before: row.slice(0, start) };
    }

    return (
      around(
        find(/^ ?([,;] ?[,;]|\t\t)[^\n]*$/),
        () => "A value is missing between two separators. Fill it in, or delete one of them.",
      ) ??
      around(find(/^[^,]+$/) && find(/^,$/), inNumber) ?? // 1,5 2,5
      (find(/, /) && about(row, /\d+,\d{3}\b/, inNumber)) ?? // 1,500, 30
      (find(/[\t,;]/) && about(row, /\d+ \d{3}\b/, inNumber)) ?? // 1 500;30
      around(find(/^[^;]+$/) && find(/;/), () => SEVERAL) // 5 3; 4 5
    );
  }

  return {
    MISSING,
    SEVERAL,
    isWhole,
    inNumber,
    repeats,
    about,

    /** @type {(row: string) => Doubt | undefined} */
    inRow: (row) =>
      about(row, /\.\.\.|…|\b\d+ more\b/, () => MISSING) ??
      about(row, /(-?\b\d+ )?<repeats \d+ times>/, repeats) ?? // From gdb.
      about(row, /"-?\d+(,\d+)+"/, (cell) => inNumber(cell.slice(1, -1))) ?? // "1,500",30
      about(row, /\b\d+[, ]0\d\d\b/, inNumber) ?? // 1,000
      inWords(row) ??
      inSeparators(row),
  };
})();

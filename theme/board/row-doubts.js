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

  /** @param {string} part */
  function inNumber(part) {
    const cause = /,\d\d?$/.test(part)
      ? "the comma may be a decimal comma, and so part of a number"
      : "a comma or a space may be part of a number";
    const cure =
      "Write each pile as a whole number in plain digits, with one kind of separator between piles.";
    return `In ${quote(part)}, ${cause}. ${cure}`;
  }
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

  /**
   * The first bracket that closes nothing, or the last that is left open.
   * @type {(text: string) => Doubt | undefined}
   */
  function inBrackets(text) {
    const open = [];
    for (const { 0: part, index } of text.matchAll(/[[\](){}]/g)) {
      if ("[({".includes(part)) open.push(index);
      else if (open.pop() === undefined) {
        const message =
          `The bracket ${quote(part)} closes nothing, so the row may lack its start. ` +
          "Paste it in full, or delete the bracket.";
        return { message, part, before: text.slice(0, index) };
      }
    }
    const index = open.pop();
    if (index === undefined) return undefined;
    const message =
      `The bracket ${quote(text[index])} is never closed, so the row may have been cut short. ` +
      "Paste it in full, or close the bracket.";
    return { message, part: text[index], before: text.slice(0, index) };
  }

  /** An index, perhaps a type in brackets, and a value: `[0] = 5`, `0: 5` or `0 = {Integer@812} 5`. */
  const ENTRY =
    /(\[\d+\](?: ?(?:=>?|:))?|\b\d+ ?(?:=>?|->|[:)]))[ \t]?(?:[{(][^{}()\n]*[})] ?)?-?\d+/g;

  /** @type {(text: string) => Doubt | undefined} A debugger writes each value after its index. */
  function inIndices(text) {
    const [first, second] = text.matchAll(ENTRY);
    if (!first) return undefined;
    const indexOf = (/** @type {string[]} */ entry) => Number(entry[1].replace(/\D/g, ""));
    const countsOn =
      second &&
      indexOf(second) === indexOf(first) + 1 &&
      !/\d/.test(text.slice(first.index + first[0].length, second.index));
    if (!countsOn && !first[1].startsWith("[0] =")) return undefined;
    const message = `${quote(first[1])} looks like an index. Delete each index, and leave only the piles.`;
    return { message, part: first[1], before: text.slice(0, first.index) };
  }

  return {
    MISSING,
    SEVERAL,
    isWhole,
    inNumber,
    repeats,
    about,
    inBrackets,
    inIndices,

    /** @type {(row: string) => Doubt | undefined} */
    inRow: (row) =>
      about(row, /\.\.\.|…|\b\d+ more\b/, () => MISSING) ??
      about(row, /(-?\b\d+ )?<repeats \d+ times>/, repeats) ?? // From gdb.
      about(row, /"-?\d+(,\d+)+"/, (cell) => inNumber(cell.slice(1, -1))) ?? // "1,500",30
      about(row, /\b\d+[, ]0\d\d\b/, inNumber) ?? // 1,000
      about(row, /-?\b(0|[1-9]\d{0,9}(\.\d{3})*),0\d\b/, inNumber) ?? // 5,00
      inWords(row) ??
      inSeparators(row),
  };
})();

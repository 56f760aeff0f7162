// Finds whatever could be a pile in text that was not plainly a row, with no
// reference to the page. Where a number has two readings, it gives both.

/**
 * @typedef {object} Value
 * @property {string} before The text since the last value.
 * @property {number[][]} readings The piles that it may stand for: 1,500 is [1500] or [1, 500].
 */

/* exported Values */
const Values = (() => {
  /** A number with `mark` between its thousands, which is not part of a longer list. */
  const grouped = (/** @type {string} */ mark) => `(?<!\\d${mark})\\d{1,3}(?:${mark}\\d{3}){1,3}(?!${mark}?\\d)`;
  const DIGITS = [grouped(","), grouped(" "), grouped("['’]"), "\\d+"].join("|");
  /** A sign on either side of a currency, the digits, and the rest of the word. */
  const NUMBER = new RegExp(`(?<![\\w.]|#DIV/)(-?\\p{Sc}?-?)((?:${DIGITS})[\\w.\\p{No}]*)`, "gu");

  /** @param {string} word Such as 5, 5.00, 1_000, 5L or 5i32. Anything else gives NaN. */
  const whole = (word) => Number(/^(\d+)(\.0{0,2}|[Lfn]|[iu]\d\d)?$/.exec(word.replace(/[, '’_]/g, ""))?.[1]);

  /**
   * Whether the text around a number may be a minus sign, as in "- 3", "3-" or an accountant's "(3)".
   * @param {string} before
   * @param {string} after
   */
  const mayNegate = (before, after) =>
    /(?<!\d)-[\p{Lu}\p{Sc}]{0,3} ?$/u.test(before) || /^-(?![\w>])/.test(after) || (/(?<!\w)\($/.test(before) && after[0] === ")");

  return {
    /**
     * @param {string} text
     * @returns {{values: Value[], after: string}}
     */
    find(text) {
      /** @type {Value[]} */
      const values = [];
      let from = 0;
      for (const { 0: written, 1: prefix, 2: digits, index } of text.matchAll(NUMBER)) {
        const end = index + written.length;
        if (text.startsWith(" more", end)) continue;
        const sign = prefix.includes("-") ? -1 : 1;
        const [first, ...rest] = digits.split(/[, ]/);
        const readings = [[sign * whole(digits)]];
        if (sign > 0 && mayNegate(text.slice(Math.max(0, index - 6), index), text.slice(end, end + 2))) readings.push([-whole(digits)]);
        if (rest.length > 0 && !rest.some((part) => part[0] === "0")) readings.push([sign * whole(first), ...rest.map(whole)]);
        const sound = readings.filter((piles) => piles.every((pile) => pile === (pile | 0)));
        if (sound.length === 0) continue;
        values.push({ before: text.slice(from, index), readings: sound });
        from = end;
      }
      return { values, after: text.slice(from) };
    },
  };
})();

// Reads a row of piles from pasted text, with no reference to the page. It is
// sure of two forms: one bracketed list, whatever surrounds it; and nothing but
// whole numbers, perhaps after a heading, a label or a count. Of anything else
// it gives the cause and the place, for the reader to mend.

/**
 * What was made of some text: its piles, with a note of anything left out; or
 * else why not, with the start and end of the doubtful text.
 * @typedef {{piles: number[], note: string} | {error: string, range?: [number, number]}} RowResult
 */

/**
 * @typedef {object} Found
 * @property {string} row The likely row.
 * @property {string} lead All that comes before it.
 * @property {string[]} leftOut The text around it.
 * @property {Doubt} [doubt]
 */

/* global RowDoubts, RowText */
/* exported RowReader */
const RowReader = (() => {
  const { quote, words } = RowText;
  const { MISSING, SEVERAL, about, inNumber, isWhole, repeats } = RowDoubts;
  const TOO_LONG = "That is too long: the limit is 100,000 piles, in 5 million characters.";
  const NUMBERED =
    "There may be more than one row here, or an index at the start of each line. Leave only the piles of one row.";
  const mayBelong = (/** @type {string} */ side) =>
    `What stands ${side} the list may belong to it. Move it inside, or delete it.`;
  /** What is written in place of a number, and so is no label. */
  const NO_VALUE = /^(nan|n\/?a|null|none|nil|undefined|inf|infinity|error|true|false)$/i;

  /** @type {(text: string, separator: RegExp) => string[]} */
  const cells = (text, separator) =>
    text
      .split(separator)
      .map((cell) => cell.trim())
      .filter(Boolean);

  /** @param {string} text Whether each of its cells is a name with at most one unsigned number, such as "Game 1". */
  function isCaption(text) {
    const isName = (/** @type {string} */ cell) =>
      /^"?\p{L}\D*(\d+\D*)?$/u.test(cell) && !NO_VALUE.test(cell);
    return !/- ?\d/.test(text) && cells(text, /[\t,;:=]/).every(isName);
  }

  /** @type {(text: string) => Found | undefined} Neither int[4] nor an accountant's (3) or (1,200) is a list. */
  function findBracketed(text) {
    const lists = [...text.matchAll(/[[({]([^[\](){}]*)[\])}]/g)].filter(
      ({ 0: list, 1: inside, index }) => {
        if (/^\([\d.]+(,\d{3})*(\.\d+)?\)$/.test(list)) return false;
        const numbers = words(inside).filter((word) => /^[-+]?\d/.test(word));
        return numbers.length > 1 || (isWhole(inside.trim()) && !/\w/.test(text.charAt(index - 1)));
      },
    );
    if (lists.length === 0) return undefined;
    const [{ 0: list, 1: row, index }] = lists;
    const [before, after] = [text.slice(0, index), text.slice(index + list.length)];
    const outside = words(`${before} | ${after}`).map(isWhole);
    const mayBeOneCell = words(row).length === 1 || /^\([\d.]+[, ]\d+\)$/.test(list); // (3,50)
    const found = { row, lead: before + list[0], leftOut: [before, after] };
    /** @type {(message: string, part: string, upToPart: string) => Found} */
    const doubted = (message, part, upToPart) => ({
      ...found,
      doubt: { message, part, before: upToPart },
    });
    const doubtAfter = (/** @type {string} */ message) =>
      doubted(message, after.split("\n")[0], before + list);

    if (/^\W*\d+ more\b|^,? ?(\.\.\.|…)/.test(after)) return doubtAfter(MISSING); // [5, 3] ... 98 more
    if (/^\[-?\d+; ?\d+\]$/.test(list)) return doubted(`In Rust, ${repeats(list)}`, list, before);
    if (/^(,\s?\[?| ?[+*] ?)-?\d/.test(after)) return doubtAfter(mayBelong("after")); // [5, 3], 4 or [5, 3] * 2
    if (/^[ \t]-?\d+$/.test(after)) return doubtAfter(mayBelong("after")); // [5 3] 4
    if (/(\d,\s?|^-?\d+[ \t]|-)$/.test(before)) return doubted(mayBelong("before"), before, ""); // 5, [3, 4] or -[5, 3]
    if (lists.length > 1) return doubted(SEVERAL, lists[1][0], text.slice(0, lists[1].index));
    const hasBareRow = outside.some((whole, i) => whole && outside[i + 1]);
    return hasBareRow || (mayBeOneCell && outside.includes(true))
      ? doubted(SEVERAL, list, before)
      : found; // [1] 5
  }

  /** @type {(text: string) => Found} A line of numbers, a column, or a count above its values. */
  function findBare(text) {
    const lines = text.split("\n").filter((line) => words(line).length > 0);
    const heading = lines.length > 1 && isCaption(lines[0]) ? lines.splice(0, 1) : [];
    // "Game 1" is a label before a tab, a colon or an equals sign. Before a comma, its 1 may be a pile.
    const [start = ""] = /^[^\t,;]*(\t|=|: |\D:)|^[^\d\t,;]*[,;]/.exec(lines[0]) ?? [];
    const label = /\p{L}/u.test(start) && isCaption(start) ? start : "";
    lines[0] = lines[0].slice(label.length);
    const [row, lead, leftOut] = [lines.join("\n"), heading.join() + label, [...heading, label]];
    const [first, count] = [words(lines[0]), words(row).length];
    const columns = cells(heading.join(), /[\t,;]/).length;
    const isCount = first.length === 1 && Number(first[0]) === count - 1;
    const isColumn = lines.every((line) => words(line).length === 1);
    const isWrapped = lines.every((line, i) => line.endsWith(",") === i < lines.length - 1);
    const found = { row, lead, leftOut };
    /** @type {(message: string, part: string, before?: string) => Found} */
    const doubted = (message, part, before = lead) => ({
      ...found,
      doubt: { message, part, before },
    });

    if (label && /^ ?[\t,;]/.test(row))
      return doubted(
        `A value is missing after ${quote(label)}. Fill it in, or delete the label.`,
        label,
        heading.join(),
      );
    if (/^\d+\. /.test(row))
      return doubted(
        `${quote(first[0])} may be a pile, or the number of its line. Delete it, or its full stop.`,
        first[0],
      );
    if (lines.length === 1 && columns > count)
      return doubted(
        "A value is missing under a heading. Fill it in, or delete the headings.",
        heading[0],
        "",
      );
    if (lines.length === 1 || isWrapped) return found;
    if (isColumn && !isCount && !label) return found;
    if (isColumn)
      return doubted(
        `The first value, ${first}, may be a pile or a count. ` +
          "Delete it if it is a count, and put [ and ] round the piles.",
        first[0],
      );
    // A count and two piles, or 2 above 1,500.
    if (/^2\n-?\d+,\d+$/.test(row)) return doubted(inNumber(lines[1]), lines[1], lead + lines[0]);
    if (isCount)
      return {
        row: lines.slice(1).join("\n"),
        lead: lead + lines[0],
        leftOut: [...leftOut, lines[0]],
      };
    const isNumbered = lines.every(
      (line, i) => words(line).length === 2 && Number(words(line)[0]) === Number(first[0]) + i,
    );
    if (isNumbered) return doubted(NUMBERED, lines[1], lead + lines[0]);
    if (first.length > 1 || !(Number(first[0]) >= count))
      return doubted(SEVERAL, lines[1], lead + lines[0]);
    return doubted(
      `If ${first} is a count, values are missing. If it is a pile, put all the piles on one line.`,
      first[0],
    );
  }

  return {
    /** @type {(pasted: string) => RowResult} */
    read(pasted) {
      // Refuse before reading, allowing each pile a few words of its own.
      if (pasted.length > 5e6 || pasted.split(/[\s,;]+/, 400_000).length === 400_000)
        return { error: TOO_LONG };
      if (!/\p{N}/u.test(pasted))
        return { error: "Enter some piles as whole numbers, such as 5 3 4 5." };
      const text = RowText.tidy(pasted);
      const list = findBracketed(text);
      const { row, lead, ...found } = list ?? findBare(text);
      if (words(row).length > 100_000) return { error: TOO_LONG };
      const inRow = RowDoubts.inRow(row);
      // A no-break space before three digits is how much of the world writes thousands.
      const symptom = inRow
        ? { ...inRow, before: lead + inRow.before }
        : (found.doubt ?? about(pasted, /\d{1,3}[\u00a0\u2009\u202f]\d{3}\b/, inNumber));
      if (symptom) {
        // An index or a stray bracket spoils the words round it, and is then the cause to name.
        const stray = list ? undefined : RowDoubts.inBrackets(text);
        const { message, before, part } = RowDoubts.inIndices(text) ?? stray ?? symptom;
        return { error: message, range: RowText.locate(pasted, before, part) };
      }
      const leftOut = found.leftOut.filter((part) => words(part).length > 0).map(quote);
      if (!list && /\S\n\n+[-+\d]/.test(text)) leftOut.push("an empty line");
      if (!list && /^[\t,;]|[\t,;]$/.test(row)) leftOut.push("an empty cell");
      const piles = words(row).map((word) => Number(word) | 0);
      return { piles, note: leftOut.length > 0 ? `Left out ${leftOut.join(" and ")}.` : "" };
    },
  };
})();

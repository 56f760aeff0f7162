// Reads a row of piles from pasted text, with no reference to the page. It is
// sure of two forms: one bracketed list, whatever surrounds it; and nothing but
// whole numbers, perhaps after a heading, a label or a count. Of anything else
// it gives its doubt, so that the reader can be asked.

/** @typedef {{row: string, rest: string[], doubt: string}} Found The likely row, and the text around it. */

/* exported RowReader */
const RowReader = (() => {
  const TOO_LONG = "That is too long: the limit is 100,000 piles, in 5 million characters.";
  const MISSING = "Some values are missing: the row was cut short.";
  const SEVERAL = "There may be more than one row here.";
  const IN_NUMBER = "A comma or a space here may be part of a number, as in 1,500 or 1,5.";
  const mayBelong = (/** @type {string} */ side) => `What stands ${side} the list may belong to it.`;
  /** What is written in place of a number, and so is no label. */
  const NO_VALUE = /^(nan|n\/?a|null|none|nil|undefined|inf|infinity|error|true|false)$/i;

  const quote = (/** @type {string} */ text) => `“${text.slice(0, 40).trim()}${text.length > 40 ? "…" : ""}”`;
  const words = (/** @type {string} */ text) => text.split(/[\s,;]+/).filter(Boolean);
  /** @type {(text: string, separator: RegExp) => string[]} */
  const cells = (text, separator) => text.split(separator).map((cell) => cell.trim()).filter(Boolean);
  /** 5.0 is whole. 007 and 1.000 are not, since either may be part of a longer number. */
  const isWhole = (/** @type {string} */ word) => /^[-+]?(0|[1-9]\d*)(\.0{0,2})?$/.test(word);
  const isPile = (/** @type {string} */ word) => isWhole(word) && Number(word) === (Number(word) | 0);

  /** @param {string} text Leaves one kind of digit, minus, space and line break, and no quotes round a word. */
  const tidy = (text) =>
    text
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
      .replace(/[\u2212\p{Pd}]/gu, "-")
      .replace(/\r\n?/g, "\n")
      .replace(/[^\S\t\n]+/g, " ")
      .replace(/ ?([\t\n]) ?/g, "$1")
      .replace(/(["'])([-+\w.]*)\1/g, "$2")
      .replace(/\p{Cf}/gu, "\ufffd"); // An invisible character must show, to be named.

  /** @param {string} text Whether each of its cells is a name with at most one unsigned number, such as "Game 1". */
  function isCaption(text) {
    const isName = (/** @type {string} */ cell) => /^"?\p{L}\D*(\d+\D*)?$/u.test(cell) && !NO_VALUE.test(cell);
    return !/- ?\d/.test(text) && cells(text, /[\t,;:=]/).every(isName);
  }

  /** @param {string} row Why it is not plainly a list of piles, if it is not. */
  function faultIn(row) {
    if (/\.\.\.|…|\d more\b/.test(row)) return MISSING;
    if (/"-?\d+(,\d+)+"/.test(row)) return IN_NUMBER; // "1,500",30
    if (/\d[, ]0\d\d\b/.test(row)) return IN_NUMBER; // 1,000
    const all = words(row);
    // A bad cell among the numbers says more than a word before them.
    const bad = [...all.slice(all.findIndex(isWhole) + 1), ...all].find((word) => !isPile(word));
    if (bad && isWhole(bad)) return `${quote(bad)} is outside i32, which runs from −2147483648 to 2147483647.`;
    if (bad) return `${quote(bad)} is not a whole number in plain digits.`;

    const gaps = row.split(/[^\s,;]+/).slice(1, -1);
    const has = (/** @type {RegExp} */ kind) => gaps.some((gap) => kind.test(gap));
    if (has(/^ ?([,;] ?[,;]|\t\t)[^\n]*$/)) return "A value is missing between two separators.";
    if (has(/^,$/) && has(/^[^,]+$/)) return IN_NUMBER; // 1,5 2,5
    if (/\d,\d{3}\b/.test(row) && has(/, /)) return IN_NUMBER; // 1,500, 30
    if (/\d \d{3}\b/.test(row) && has(/[\t,;]/)) return IN_NUMBER; // 1 500;30
    return has(/;/) && has(/^[^;]+$/) ? SEVERAL : ""; // 5 3; 4 5
  }

  /** @type {(text: string) => Found | undefined} Neither int[4] nor an accountant's (3) or (1,200) is a list. */
  function findBracketed(text) {
    const lists = [...text.matchAll(/[[({]([^[\](){}]*)[\])}]/g)].filter(({ 0: list, 1: inside, index }) => {
      if (/^\([\d.]+(,\d{3})*(\.\d+)?\)$/.test(list)) return false;
      const numbers = words(inside).filter((word) => /^[-+]?\d/.test(word));
      return numbers.length > 1 || (isWhole(inside.trim()) && !/\w/.test(text.charAt(index - 1)));
    });
    if (lists.length === 0) return undefined;
    const [{ 0: list, 1: row, index }] = lists;
    const [before, after] = [text.slice(0, index), text.slice(index + list.length)];
    const outside = words(`${before} | ${after}`).map(isWhole);
    const mayBeOneCell = words(row).length === 1 || /^\([\d.]+[, ]\d+\)$/.test(list); // (3,50)
    const found = (doubt = "") => ({ row, rest: [before, after], doubt });

    if (/^\W*\d+ more\b|^,? ?(\.\.\.|…)/.test(after)) return found(MISSING); // [5, 3] ... 98 more
    if (/^\[-?\d+; ?\d+\]$/.test(list)) return found(`In Rust, ${quote(list)} repeats one value.`);
    if (/^(,\s?\[?| ?[+*] ?)-?\d/.test(after)) return found(mayBelong("after")); // [5, 3], 4 or [5, 3] * 2
    if (/^[ \t]-?\d+$/.test(after)) return found(mayBelong("after")); // [5 3] 4
    if (/(\d,\s?|^-?\d+[ \t]|-)$/.test(before)) return found(mayBelong("before")); // 5, [3, 4] or -[5, 3]
    if (mayBeOneCell && outside.includes(true)) return found(SEVERAL); // [1] 5
    const hasBareRow = outside.some((whole, i) => whole && outside[i + 1]);
    return found(lists.length > 1 || hasBareRow ? SEVERAL : "");
  }

  /** @type {(text: string) => Found} A line of numbers, a column, or a count above its values. */
  function findBare(text) {
    const lines = text.split("\n").filter((line) => words(line).length > 0);
    const heading = lines.length > 1 && isCaption(lines[0]) ? lines.splice(0, 1) : [];
    // "Game 1" is a label before a tab, a colon or an equals sign. Before a comma, its 1 may be a pile.
    const [start = ""] = /^[^\t,;]*(\t|=|: |\D:)|^[^\d\t,;]*[,;]/.exec(lines[0]) ?? [];
    const label = /\p{L}/u.test(start) && isCaption(start) ? start : "";
    lines[0] = lines[0].slice(label.length);
    const [row, rest] = [lines.join("\n"), [...heading, label]];
    const [first, count] = [words(lines[0]), words(row).length];
    const columns = cells(heading.join(), /[\t,;]/).length;
    const isCount = first.length === 1 && Number(first[0]) === count - 1;
    const isColumn = lines.every((line) => words(line).length === 1);
    const isWrapped = lines.every((line, i) => line.endsWith(",") === i < lines.length - 1);
    const found = (doubt = "") => ({ row, rest, doubt });

    if (label && /^ ?[\t,;]/.test(row)) return found(`A value is missing after ${quote(label)}.`);
    if (/^\d+\. /.test(row)) return found(`${quote(first[0])} may be a pile, or the number of its line.`);
    if (lines.length === 1 && columns > count) return found("A value is missing under a heading.");
    if (lines.length === 1 || isWrapped) return found();
    if (isColumn) return found(isCount || label ? `The first value, ${first}, may be a pile or a count.` : "");
    if (/^2\n-?\d+,\d+$/.test(row)) return found(IN_NUMBER); // A count and two piles, or 2 above 1,500.
    if (isCount) return { row: lines.slice(1).join("\n"), rest: [...rest, lines[0]], doubt: "" };
    return found(first.length === 1 && Number(first[0]) >= count ? `If ${first} is a count, values are missing.` : SEVERAL);
  }

  return {
    /** @type {(pasted: string) => Reading} */
    read(pasted) {
      // Refuse before reading, allowing each pile a few words of its own.
      if (pasted.length > 5e6 || pasted.split(/[\s,;]+/, 400_000).length === 400_000) return { error: TOO_LONG };
      if (!/\p{N}/u.test(pasted)) return { error: "Enter some piles as whole numbers, such as 5 3 4 5." };
      const text = tidy(pasted);
      const list = findBracketed(text);
      const { row, rest, doubt } = list ?? findBare(text);
      if (words(row).length > 100_000) return { error: TOO_LONG };
      // A no-break space before three digits is how much of the world writes thousands.
      const question = faultIn(row) || doubt || (/\d[\u00a0\u2009\u202f]\d{3}\b/.test(pasted) ? IN_NUMBER : "");
      if (question) return { doubt: question, text };
      const leftOut = rest.filter((part) => words(part).length > 0).map(quote);
      if (!list && /\S\n\n+[-+\d]/.test(text)) leftOut.push("an empty line");
      if (!list && /^[\t,;]|[\t,;]$/.test(row)) leftOut.push("an empty cell");
      const piles = words(row).map((word) => Number(word) | 0);
      return { piles, note: leftOut.length > 0 ? `Left out ${leftOut.join(" and ")}.` : "" };
    },
  };
})();

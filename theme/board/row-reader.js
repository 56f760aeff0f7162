// Reads a row of piles from pasted text, with no reference to the page. The
// rule: find the one list of whole numbers, read it, and say what was left
// out. Where there is more than one reading, give them all and choose none.

/** @typedef {{piles: number[], notes: string[]}} Reading */
/** @typedef {{rows: number[][], say?: string}} Rows What a list could be, with any doubt or fault. */

/* exported RowReader */
const RowReader = (() => {
  const TOO_LONG = "That is too long: the limit is 100,000 piles, in 5 million characters.";
  const SEVERAL = "This could be more than one row.";
  /** Its digits and its fraction, then any suffix for its type. */
  const NUMBER = /^([-+]?\d+)(?:\.(\d*))?(?:_?[iuf]\d+|[ulnf]+)?$/i;
  /** A word that starts like a pile, and is not the key of one. */
  const VALUE = /(?<![\w@.])(?!\d+(?:\]? ?[=:][^:]|\]\t))([-+]?\d(?:[-/]?[\w.])*)/;
  /** Text is cut at a pair of brackets or a lone one, a comment, a numbered heading, and a label's end. */
  const CUT = /([[({][^[\](){}]*[\])}]|[[\](){}#]|\/\/|^\p{L}(?=.*\d)[^[\](){}:=#/\n]*$|(?:(?<!\d[ ,]{0,2})\d{1,9} ?)?(?:=|:(?!\d))|(?<!\d):)/mu;
  /** A worked example's answer, as far as the next example. */
  const ANSWER = /(?:\boutput|输出|出力例?)(?:copy)?[ \d]*[:\n][^]*?(?=\binput(?:copy)?[ \d]*[:\n]|输入|入力|$)/gi;
  /** A line's own number, and the "and" that ends a list in prose. */
  const ASIDE = /^\[\d+\] (?=-?\d)|^\d+[.)] (?=-?\d+$)|(?<=\d, -?\d{1,10},? )and /gm;

  /** @param {string} text */
  const quote = (text) => `“${text.slice(0, 60).replace(/\s+/g, " ").trim()}${text.length > 60 ? "…" : ""}”`;

  /**
   * Plain characters for their twins (NFKC would turn 10² into 102), and no
   * quotes. A no-break space is left only where it may group thousands.
   * @param {string} text
   */
  const plain = (text) =>
    text
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
      .replace(/[\u2212\p{Pd}]/gu, "-")
      .replaceAll("、", ",")
      .replace(/\r\n?|[\u2028\u2029]/g, "\n")
      .replace(/"-?\d{1,3}(,\d{3})+"/g, (cell) => cell.replaceAll(",", "\u00a0"))
      .replace(/(?<=\d)[_'](?=\d{3}(?!\d))/g, "")
      .replace(/(?<!\d)['"`‘’“”]|['"`‘’“”](?!\d)|\\(?=[{}])/g, " ")
      .replace(/(?<=\d)([\u00a0\u2009\u202f])(?=\d{3}\b)|[^\S\t\n]+/g, (_, noBreak) => (noBreak ? "\u00a0" : " "))
      .replace(/ ?([\t\n|]) ?/g, (_, gap) => (gap === "|" ? "\t" : gap))
      .trim();

  /**
   * What repeats between values is no part of the row, be it an arrow, an
   * index or a type's name. Values parted like that become a plain list.
   * @param {string} text
   * @param {(part: string) => string} skip
   */
  function unwrap(text, skip) {
    // Values stand at the odd places, and the gaps around them at the even.
    const parts = text.split(VALUE);
    const inner = (/** @type {number} */ i) => i % 2 === 0 && i > 0 && i < parts.length - 1;
    if (parts.some((part, i) => inner(i) && /^[\s,;]*$/.test(part))) return text;
    const shapes = parts.map((part) => part.replace(/\d+/g, "0").replace(/\b[a-z]+(?= ?[=:\t])/gi, "a").replace(/[ \t]/g, ""));
    const repeats = shapes.map((shape, i) => {
      const [mark] = /(?<=[,\n])[^,\n]+$/.exec(shape) ?? [];
      return inner(i) && (mark ? shapes[i - 2].endsWith(mark) : shape === shapes[i - 2] || shape === shapes[i + 2]);
    });
    const plainly = parts.map((part, i) => {
      // A word that stands where a value should is kept, so that it is named.
      if (repeats[i]) return `${skip(part)}${/[,\n] ?[\p{L}./…]+(?=[,\n])/u.exec(part) ?? ""}, `;
      return Boolean(repeats[i - 1]) === Boolean(repeats[i + 1]) ? part : repeats[i + 1] ? ` [${part}` : `${part}] `;
    });
    return plainly.join("");
  }

  /**
   * Where the likeliest lists are. Numbers side by side beat brackets, which
   * beat a number alone. Brackets that touch a name, as in int[4], give a size.
   * @param {string} text
   */
  function lists(text) {
    let to = 0;
    const pieces = text.split(CUT).map((piece) => {
      const from = to;
      to += piece.length;
      const words = [...piece.matchAll(/[^\s,;[\](){}]+/g)];
      const numbers = words.map(([word]) => NUMBER.test(word));
      const run = numbers.some((number, i) => number && numbers[i + 1]);
      // A list takes in whatever may be a value, so that a bad one is named.
      const values = words.filter(([word], i) => /\d|^\.\.|^…/.test(word) || (word === "-" && numbers[i + 1]));
      const last = values.at(-1);
      if (/^[[({][^]/.test(piece)) {
        const size = /\w/.test(text.charAt(from - 1)) || /^ ?[a-z{=]/i.test(text.slice(to, to + 2));
        return { from, to, rank: run ? 4 : size || (words.length > 0 && !last) ? 0 : 3 };
      }
      if (!last) return { from, to, rank: 0 };
      const rank = run ? 4 : numbers.includes(true) ? 2 : 1;
      const head = values[0].index + values[0][0].search(/[-+.…\p{L}\p{N}]/u);
      return { from: from + head, to: from + last.index + last[0].replace(/[^.…\p{L}\p{N}]{1,9}$/u, "").length, rank };
    });
    const best = pieces.reduce((best, { rank }) => Math.max(best, rank), 1);
    const found = pieces.filter(({ rank }) => rank === best);
    return found.length === 1 || best > 2 ? found : [];
  }

  /** @param {string} word Why this is not a pile, or nothing if it is one. */
  function fault(word) {
    const [, digits, fraction = ""] = NUMBER.exec(word) ?? [];
    if (/\.\.|…/.test(word)) return "shows that values are missing. Print the row in full.";
    if (/\p{C}/u.test(word)) return "holds an invisible character; type it again.";
    if (!digits) return "is not a whole number in plain digits.";
    if (fraction.length === 3) return "is a decimal, or has a thousands separator. Write plain digits.";
    if (Number(fraction) > 0) return "is a decimal; piles are whole numbers.";
    if (/^[-+]?0\d/.test(digits)) return "has a leading zero. If it follows a thousands separator, remove that.";
    return Number(digits) === (Number(digits) | 0) ? "" : "is outside i32, which runs from -2147483648 to 2147483647.";
  }

  /**
   * A list as a line, a column, a count above its values, or several rows.
   * @param {string} list
   * @returns {Rows}
   */
  function layouts(list) {
    const decimal = /; ?\S|\d[ \t]+[-+\d]/.test(list) && /(?<=^|[\s;])[-+]?\d+,(?!\d{3}\b)\d+(?=$|,?\s|;)/.exec(list);
    if (decimal) return { rows: [], say: `${quote(decimal[0])} could be a decimal or two piles. Use one kind of separator.` };
    // Among other separators, a semicolon ends a line, as in [5 3; 4 5].
    const words = list
      .split(/\d[ \t,]+[-+\d]/.test(list) ? /[\n;]/ : "\n")
      .flatMap((line) => line.trim().replace(/ ?[,;]{1,99}$/, "") || [])
      .map((line) => line.split(/\s*[,;]\s*|\s+/));
    const bad = words.flat().find(fault);
    if (bad === "") return { rows: [], say: "A value is missing beside a comma or semicolon." };
    if (bad) return { rows: [], say: `${quote(bad)} ${fault(bad)}` };

    const lines = words.map((line) => line.map((word) => parseInt(word) | 0));
    const [all, rest] = [lines.flat(), lines.slice(1).flat()];
    const counts = all[0] === all.length - 1;
    const doubt = `The first value, ${all[0]}, could be a pile or a count`;
    if (lines.length < 2) return { rows: [all], say: counts && /^\d+\s\d/.test(list) ? `${doubt}; it was read as a pile.` : "" };
    if (lines.length === all.length) return counts ? { rows: [all, rest], say: `${doubt}.` } : { rows: [all] };
    if (lines[0].length === 1 && counts) return { rows: [rest], say: `Took the first line, ${all[0]}, for the count.` };
    if (lines[0].length === 1 && lines.length === 2) return { rows: [all, rest], say: `${doubt}, but ${rest.length} values follow it.` };
    const columns = lines.length > 2 && lines.every((line) => line.length === 2);
    const parts = columns ? [0, 1].map((i) => lines.map((line) => line[i])) : lines.filter((line) => line.length > 1);
    return { rows: [all, ...parts], say: SEVERAL };
  }

  /**
   * The same, allowing for a comma or a space that stands only between thousands.
   * @param {string} list
   * @returns {Rows}
   */
  function groupings(list) {
    const split = layouts(list);
    for (const mark of [",", "\u00a0", " "]) {
      const grouped = new RegExp(`(?<![\\d.])[1-9]\\d{0,2}(?:${mark}\\d{3}){1,3}(?!\\d)`, "g");
      const [number] = list.match(grouped) ?? [];
      const text = list.replace(grouped, (digits) => digits.replaceAll(mark, ""));
      if (!number || new RegExp(`\\d ?${mark}[-+\\d]`).test(text)) continue;
      // A row with one kind of separator is what it seems, and under its count too, unless it is like 1,500.
      const alone = /^\d+,\d+$/.test(number) ? /^\s*[-+]?\d+[\s,;]*$/ : /^\s*(\d+\n+)?[-+]?\d+[\s,;]*$/;
      if (alone.test(text) && mark !== "\u00a0" && split.rows.length === 1) break;
      // Of the faults in a list, joining mends only a leading zero, as in 1,000.
      if (split.rows.length === 0 && !/\D0\d/.test(list)) break;
      const joined = layouts(text);
      const rows = [...joined.rows, ...split.rows.slice(0, split.say === SEVERAL ? 1 : 2)];
      if (joined.rows.length === 0) return { rows, say: joined.say };
      if (rows.length === 1) return { rows, say: `Read ${quote(number)} as one number. ${joined.say ?? ""}` };
      return { rows, say: `${quote(number)} could be one number with a thousands separator, or several piles.` };
    }
    return split;
  }

  /**
   * The same, for the list between `from` and `to`, with its brackets if it has any.
   * @param {string} text
   * @param {{from: number, to: number}} place
   * @returns {Rows}
   */
  function rowsAt(text, { from, to }) {
    const list = text.slice(from, to);
    const refuse = (/** @type {string} */ why) => ({ rows: [], say: `${quote(list)} ${why}` });
    if (/^\[\s*[^\s,;]+; ?\d+\s*\]$/.test(list)) return refuse("repeats a value, in Rust. Write out the piles, with commas.");
    // In brackets a line break says nothing, not even how the row is spaced.
    const [comma, gap] = [list.includes(", ") ? ", " : ",", /\d [-+\d]/.test(list) ? " " : "\t"];
    if (/^[[({]/.test(list)) return groupings(` ${list.slice(1, -1).replaceAll(",\n", comma).replace(/\n+/g, gap)}`);
    const astray = /[[({]$/.test(text.slice(0, from).trim()) || /^[\s,]*([[({]-?\d+)?[\])}]/.test(text.slice(to));
    return astray ? refuse("is beside a bracket that does not enclose the whole row.") : groupings(list);
  }

  return {
    /**
     * The one reading; or why there is not one, with up to six to choose from.
     * @param {string} pasted
     * @returns {Reading | {error: string, readings?: Reading[]}}
     */
    read(pasted) {
      // Refuse before reading, allowing each pile ten words and brackets.
      if (pasted.length > 5e6 || pasted.split(/\w+|[[\](){}:=]/, 1e6).length === 1e6) return { error: TOO_LONG };
      /** @type {Set<string>} */
      const skipped = new Set();
      const skip = (/** @type {string} */ part) => (skipped.add(part), "");
      const whole = plain(pasted);
      const start = Math.max(0, whole.search(/[\d\])}]/));
      const text = unwrap((whole.slice(0, start) + whole.slice(start).replace(ANSWER, skip)).replace(ASIDE, skip), skip);

      const places = lists(text);
      if (text === "") return { error: "Enter some piles, such as 5 3 4 5." };
      if (places.length === 0) return { error: `${quote(text)} holds no list of whole numbers, such as 5 3 4 5.` };
      /** @type {Map<string, Reading>} */
      const readings = new Map();
      let doubt = SEVERAL;
      for (const { from, to } of places.slice(0, 6)) {
        const { rows, say = "" } = rowsAt(text, { from, to });
        if (rows.length === 0) return { error: say };
        if (places.length === 1) doubt = say;
        const around = [text.slice(0, from), ...[...skipped].slice(0, 2), text.slice(to)].filter((part) => /[^\s,;]/.test(part));
        const notes = [
          rows.length === 1 && say.trim(),
          around.length > 0 && `Left out ${[...new Set(around.map(quote))].join(" and ")}${skipped.size > 2 ? ", and more" : ""}.`,
          /\t\t|\n\n/.test(text.slice(from, to)) && "Skipped an empty cell or line.",
        ].flatMap((note) => note || []);
        for (const piles of rows) readings.set(String(piles), { piles, notes });
      }
      const fitting = [...readings.values()].filter(({ piles }) => piles.length <= 100_000);
      if (fitting.length === 0) return { error: TOO_LONG };
      return readings.size === 1 && places.length <= 6 ? fitting[0] : { error: doubt, readings: fitting.slice(0, 6) };
    },
  };
})();

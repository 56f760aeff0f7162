// Reads a row of piles from pasted text, with no reference to the page.
// Where the text could mean two things, it refuses rather than guesses.

/* exported RowReader */
const RowReader = (() => {
  const MAX_PILES = 100_000;
  const MAX_CHARACTERS = 5_000_000;
  const TOO_LONG = "That is too long: the limit is 100,000 piles, in 5 million characters.";

  const INPUT_LABEL = /^(?:example ?\d*:\s*)?input ?:/i;
  const OUTPUT_LABEL = /\boutput ?:\s*(?:true|false|-?\d+|"\w+")(?=\s*$|\s+explanation ?:)/i;
  // `piles =`, `int[] piles =`, `let piles: Vec<i32> =`, `int a[4] =`
  const ASSIGNMENT = /^[a-z_](?:[a-z_ :<>&[\]]|(?<=[\w[])\d){0,60}=/i;
  const BRACKETED = [
    /^(?:vec! ?|&)?\[([^]*)\]$/,
    /^(?:new \w+ ?\[\] ?)?\{([^]*)\}$/,
    /^\(([^]*)\)$/,
  ];

  /** A reason to refuse the text, in words for the reader. */
  class Refusal extends Error {}

  /**
   * @param {string} text
   * @returns {string}
   */
  const quote = (text) => `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;

  /**
   * The text out of any Markdown fence, with plain characters for their
   * typographic twins. NFKC would do too much: it turns 10² into 102.
   * @param {string} text
   * @returns {string}
   */
  function plain(text) {
    const grouped = text.match(/\d{1,3}[\u00a0\u2009\u202f]\d{3}(?!\d)|"-?\d{1,3},\d{3}"/);
    if (grouped) throw thousands(grouped[0]);
    return text
      .replace(/[\uff01-\uff5e]/g, (c) => String.fromCharCode(c.charCodeAt(0) - 0xfee0))
      .replace(/[\u2212\u2013]/g, "-")
      .replaceAll("、", ",")
      .replace(/\s+/g, (gap) => (/[\r\n\u2028\u2029]/.test(gap) ? "\n" : " "))
      .trim()
      .replace(/^```[a-z]*\n([^]*)\n```$/, "$1");
  }

  /**
   * @param {string} text
   * @returns {Refusal}
   */
  const thousands = (text) =>
    new Refusal(
      `${quote(text)} could be one number with a thousands separator, or several piles. ` +
        "Write plain digits, with one kind of separator between piles.",
    );

  /** @returns {Refusal} */
  const twoRows = () =>
    new Refusal(
      "This looks like more than one row. Paste one row, on one line or in one pair of brackets.",
    );

  /**
   * The text less LeetCode's labels and a variable's name.
   * @param {string} text
   * @param {string[]} notes
   * @returns {string}
   */
  function unlabelled(text, notes) {
    if ((text.match(/\binput ?:/gi) ?? []).length > 1) throw twoRows();
    const output = OUTPUT_LABEL.exec(text);
    if (output) {
      notes.push(`Left out ${quote(text.slice(output.index))}.`);
      text = text.slice(0, output.index);
    }
    return text.replace(INPUT_LABEL, "").trim().replace(ASSIGNMENT, "").trim();
  }

  /**
   * @param {string} word
   * @returns {number}
   */
  function pile(word) {
    const digits = word.replace(/^"(.*)"$/, "$1");
    const refuse = (/** @type {string} */ why) => new Refusal(`${quote(word)} ${why}`);
    if (/^[-+]?\d*\.\d+$/.test(digits)) throw refuse("is a decimal; piles are whole numbers.");
    if (/[[\]{}()]/.test(digits)) throw refuse("has a bracket that does not enclose the whole row.");
    if (/\p{C}/u.test(digits)) throw refuse("holds an invisible character; type it again.");
    if (!/^[-+]?\d+$/.test(digits)) throw refuse("is not a whole number in plain digits.");
    if (/^[-+]?0\d/.test(digits)) {
      throw refuse("has a leading zero. If it follows a thousands separator, remove the separator.");
    }
    const value = Number(digits);
    if (value < -(2 ** 31) || value >= 2 ** 31) {
      throw refuse("is outside i32, which runs from -2147483648 to 2147483647.");
    }
    return value === 0 ? 0 : value; // Not -0.
  }

  /**
   * The piles on one line, which may end with a separator.
   * @param {string} line
   * @returns {number[]}
   */
  function values(line) {
    line = line.trim().replace(/ ?[,;]$/, "");
    const words = line.split(/ ?[,;] ?| /);
    if (words.includes("")) throw new Refusal("A value is missing beside a comma or semicolon.");

    // A bare comma among other separators may be part of a number.
    const chunks = line.split(/ ?; ?|,? /);
    const grouped = chunks.find((chunk) => /^[-+]?\d{1,3}(,\d{3})+$/.test(chunk));
    if (grouped && chunks.length > 1) throw thousands(grouped);
    const decimal = chunks.find((chunk) => /^[-+]?\d+,\d+$/.test(chunk));
    if (decimal && /;|\d [-+\d]/.test(line)) {
      throw new Refusal(
        `${quote(decimal)} could be a decimal or two piles. Use one kind of separator.`,
      );
    }
    const piles = words.map(pile);
    if (line.includes(";") && line.split(";").length < piles.length) throw twoRows();
    return piles;
  }

  /**
   * The piles between a pair of brackets that enclose all of `text`, if any.
   * @param {string} text
   * @returns {number[] | undefined}
   */
  function bracketed(text) {
    text = text.replace(/ ?[,;]$/, "");
    const inside = BRACKETED.map((form) => form.exec(text)).find(Boolean)?.[1].trim();
    if (inside === undefined) return undefined;
    if (inside === "") return [];
    if (/^[^,; ]+ ?; ?\d+$/.test(inside) && text.includes("[")) {
      throw new Refusal(`In Rust, ${quote(text)} repeats a value. Write out the piles, with commas.`);
    }
    // A line break after a comma says nothing about how the row is spaced.
    const comma = inside.includes(", ") ? ", " : ",";
    return values(inside.replaceAll(",\n", comma).replaceAll("\n", " "));
  }

  /**
   * The piles in text that is a row, a column, or a count above a row.
   * @param {string} text
   * @param {string[]} notes
   * @returns {number[]}
   */
  function row(text, notes) {
    if (text === "") throw new Refusal("Enter some piles, such as 5 3 4 5.");
    // Refuse before reading. The spare words are for a count and brackets.
    const tooMany = MAX_PILES + 10;
    if (text.split(/[\s,;]+/, tooMany).length === tooMany) throw new Refusal(TOO_LONG);
    if (/[\]})][\s,;]*(?:vec!)?[[(]|\}[\s,;]*\{/.test(text)) throw twoRows();
    const whole = bracketed(text);
    if (whole) return whole;

    const [first, ...lines] = text.split("\n");
    const head = values(first);
    if (lines.length === 0) return head;
    if (head.length > 1) throw twoRows();

    const enclosed = bracketed(lines.join("\n"));
    const rest = enclosed ?? lines.flatMap(values);
    const [count] = head;
    if (!enclosed && rest.length === lines.length) {
      if (count !== rest.length) return [count, ...rest];
      throw new Refusal(
        `The first value, ${count}, could be a pile or a count of the values below it. ` +
          "Put the piles, and nothing else, in brackets.",
      );
    }
    if (count !== rest.length) {
      throw new Refusal(
        `The first line looks like a count, ${count}, but ${rest.length} values follow it.`,
      );
    }
    if (!enclosed && lines.length > 1) throw twoRows();
    notes.push(`Took the first line, ${count}, for the count.`);
    return rest;
  }

  return {
    /**
     * The piles, with notes on any text that is not piles; or why there are none.
     * @param {string} text
     * @returns {{piles: number[], notes: string[]} | {error: string}}
     */
    read(text) {
      if (text.length > MAX_CHARACTERS) return { error: TOO_LONG };
      try {
        /** @type {string[]} */
        const notes = [];
        const piles = row(unlabelled(plain(text), notes), notes);
        if (piles.length > MAX_PILES) return { error: TOO_LONG };
        return { piles, notes };
      } catch (error) {
        if (error instanceof Refusal) return { error: error.message };
        throw error;
      }
    },
  };
})();

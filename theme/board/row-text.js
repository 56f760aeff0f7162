// The words of a pasted row, and the way back from them to the text as it was pasted.

/* exported RowText */
const RowText = (() => {
  /** Any character but a space, a separator or a quote. These are neither added nor dropped in reading. */
  const SOLID = /[^\s,;"'，；＂＇]/gu;

  return {
    /** @param {string} text Leaves one kind of digit, minus, space and line break, and no quotes round a word. */
    tidy: (text) =>
      text
        .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
        .replace(/[\u2212\p{Pd}]/gu, "-")
        .replace(/\r\n?/g, "\n")
        .replace(/[^\S\t\n]+/g, " ")
        .replace(/ ?([\t\n]) ?/g, "$1")
        .replace(/(["'])([-+\w.]*)\1/g, "$2")
        .replace(/\p{Cf}/gu, "\ufffd"), // An invisible character must show, to be named.

    /** @param {string} text */
    words: (text) => text.split(/[\s,;]+/).filter(Boolean),

    /** @param {string} text */
    quote: (text) => `“${text.slice(0, 40).trim()}${text.length > 40 ? "…" : ""}”`,

    /**
     * Where `part` of the tidied text lies in the pasted one.
     * @param {string} pasted
     * @param {string} before All the tidied text before `part`.
     * @param {string} part
     * @returns {[number, number]}
     */
    locate(pasted, before, part) {
      const [skipped, length] = [before, part].map((text) => text.match(SOLID)?.length ?? 0);
      let [count, start] = [0, 0];
      for (const { 0: character, index } of pasted.matchAll(SOLID)) {
        if (count === skipped) start = index;
        if (++count === skipped + length) return [start, index + character.length];
      }
      return [0, 0];
    },
  };
})();

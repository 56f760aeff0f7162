// A row in the page's address, as ?row=3,7,2,3. Readers keep such links, so
// every spelling that has ever opened must go on opening.

/* exported RowLink */
const RowLink = (() => {
  const SEPARATORS = /[\s,;|、"'`‘’“”\\[\](){}]+/;
  /** Its digits, then perhaps a fraction of nothing, and a type's suffix: 5, 5.0, 5L or 5_i32. */
  const PILE = /^([-+]?(?:0|[1-9]\d*))(?:\.(?!000(?!0))0*)?(?:_?[iuf]\d+|[ulnf]+)?$/i;

  /**
   * The piles that a link spells, or why it spells none.
   * @param {string} spelling
   * @returns {number[] | string}
   */
  function parse(spelling) {
    const text = spelling
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
      .replace(/[\u2212\p{Pd}]/gu, "-")
      .replace(/(\d)[_'](?=\d{3}(?!\d))/g, "$1");
    const words = text.split(SEPARATORS).filter(Boolean);
    const piles = words.map((word) => Number(PILE.exec(word)?.[1]));
    const bad = piles.findIndex((pile) => pile !== (pile | 0));
    if (bad >= 0) return `“${words[bad].slice(0, 40)}” is not a whole number within i32.`;
    if (/\d[^\d]*[[\](){}][^\d]*\d|\d,,+-?\d/.test(text))
      return "It should be one list, as in ?row=3,7,2,3.";
    return piles.map((pile) => pile | 0);
  }

  const spelling = () => new URLSearchParams(location.search).get("row");

  return {
    parse,

    /** @param {number[]} row */
    to: (row) => `${location.href.split(/[?#]/)[0]}?row=${row.join(",")}`,

    /**
     * The row in the address, or why it cannot be used; null if there is none.
     * @param {number} most How many piles there is room for.
     * @returns {number[] | string | null}
     */
    row(most) {
      const text = spelling();
      const row = text === null ? null : parse(text);
      if (!Array.isArray(row) || (row.length >= 1 && row.length <= most)) return row;
      return `It has ${row.length} piles, and there is room for 1 to ${most}.`;
    },

    /** Takes the row out of the address, so that a reload does not start it again. */
    remove() {
      if (spelling() === null) return;
      const address = new URL(location.href);
      address.searchParams.delete("row");
      history.replaceState(history.state, "", address);
    },

    /**
     * Brings `widget` into view if the reader has just followed a link to it.
     * @param {HTMLElement} widget
     */
    scrollToLinked(widget) {
      const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
        performance.getEntriesByType("navigation")
      );
      if (spelling() === null || location.hash || visit?.type !== "navigate") return;
      addEventListener("load", () => widget.scrollIntoView());
    },
  };
})();

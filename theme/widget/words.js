// Numbers and rows as the widgets write them.

/* exported Words */
const Words = {
  /**
   * @param {number} value
   * @returns {string}
   */
  number: (value) => String(value).replace("-", "−"),

  /**
   * "1 pile", or "3,000 piles".
   * @param {number} count
   * @param {string} noun
   * @returns {string}
   */
  count: (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`,

  /**
   * "[3, 7, 2, 3]", with only the two ends of a row longer than `most`.
   * @param {number[]} piles
   * @param {number} most
   * @returns {string}
   */
  list(piles, most) {
    const list = (/** @type {number[]} */ part) => part.map(Words.number).join(", ");
    const end = Math.floor(most / 3);
    return piles.length > most
      ? `[${list(piles.slice(0, end))}, …, ${list(piles.slice(-end))}]`
      : `[${list(piles)}]`;
  },

  /**
   * Numbers the names that repeat, from the last: "A (2)", "B", "A".
   * @param {string[]} names
   * @returns {string[]}
   */
  distinct: (names) =>
    names.map((name, index) => {
      const count = names.slice(index).filter((other) => other === name).length;
      return count > 1 ? `${name} (${count})` : name;
    }),
};

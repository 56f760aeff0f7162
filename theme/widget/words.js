// Numbers and rows as the widgets write them.

/* exported Words */
const Words = {
  /**
   * @param {number} value
   * @returns {string}
   */
  number: (value) => String(value).replace("-", "−"),

  /**
   * "4 piles: [3, 7, 2, 3]", with only the two ends of a row longer than `most`.
   * @param {number[]} piles
   * @param {number} most
   * @returns {string}
   */
  row(piles, most) {
    const count = `${piles.length.toLocaleString("en")} pile${piles.length === 1 ? "" : "s"}`;
    const list = (/** @type {number[]} */ part) => part.map(Words.number).join(", ");
    const end = Math.floor(most / 3);
    const row = piles.length > most ? `${list(piles.slice(0, end))}, …, ${list(piles.slice(-end))}` : list(piles);
    return `${count}: [${row}]`;
  },
};

// The table of f(l, r), as the board and the trace both draw it.

/* global Dom, Words */
/* exported Grid */
const Grid = {
  /**
   * The upper triangle, under the piles and their indices.
   * @param {number[]} piles
   * @param {string} caption
   * @param {(l: number, r: number) => HTMLTableCellElement} cell
   * @returns {HTMLTableElement}
   */
  table(piles, caption, cell) {
    const { make } = Dom;
    const stones = piles.map((pile) => make("td", {}, Words.number(pile)));
    const heads = piles.map((_, r) => make("th", { scope: "col" }, `r=${r}`));
    const rows = piles.map((_, l) => Grid.line(`l=${l}`, piles.map((_, r) => (r < l ? make("td", {}) : cell(l, r)))));
    return make(
      "table",
      { className: "grid", ariaLabel: caption },
      make("thead", {}, Grid.line("p", stones), make("tr", {}, make("td", {}), ...heads)),
      make("tbody", {}, ...rows),
    );
  },

  /**
   * @param {string} name
   * @param {HTMLTableCellElement[]} cells
   * @returns {HTMLTableRowElement}
   */
  line: (name, cells) => Dom.make("tr", {}, Dom.make("th", { scope: "row" }, name), ...cells),
};

// The table of f(l, r), as the board and the trace both draw it.

/* global Dom, Heaps, Words */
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
    const heaps = Heaps.of(piles);
    const stones = piles.map((pile, i) =>
      make("td", { className: "stones" }, heaps.draw(i), Words.number(pile)),
    );
    const heads = piles.map((_, r) => make("th", { scope: "col" }, `r=${r}`));
    const rows = piles.map((_, l) =>
      Grid.line(
        `l=${l}`,
        piles.map((_, r) => (r < l ? make("td", {}) : cell(l, r))),
      ),
    );
    const table = make(
      "table",
      { className: "grid", ariaLabel: caption },
      make("thead", {}, Grid.line("p", stones), make("tr", {}, make("td", {}), ...heads)),
      make("tbody", {}, ...rows),
    );
    table.style.setProperty("--count", String(piles.length));
    return table;
  },

  /**
   * Marks a cell as one where this player is to move: by colour, by initial, and in words.
   * @param {HTMLElement} cell
   * @param {string} name
   */
  markMover(cell, name) {
    cell.classList.add(name.toLowerCase());
    cell.dataset.initial = name[0];
    cell.setAttribute("aria-label", `${cell.textContent}, with ${name} to move`);
  },

  /**
   * @param {string} name
   * @param {HTMLTableCellElement[]} cells
   * @returns {HTMLTableRowElement}
   */
  line: (name, cells) => Dom.make("tr", {}, Dom.make("th", { scope: "row" }, name), ...cells),
};

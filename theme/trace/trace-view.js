// The trace's table, and in One row its array, after some number of steps.

/* global Dom, Grid, Words */
/* exported TraceView */
const TraceView = {
  /**
   * Text with its f and p in italics, as in the book's formulas.
   * @param {string} text
   * @returns {(Node | string)[]}
   */
  maths: (text) =>
    text.split(/\b([fp])(?=[([])/).map((part, i) => (i % 2 ? Dom.make("i", {}, part) : part)),

  /**
   * @param {number[]} piles
   * @param {Step[]} steps
   * @param {number} done How many of the steps are shown.
   * @param {View} view
   * @returns {HTMLTableElement}
   */
  table(piles, steps, done, view) {
    const { make } = Dom;
    // Before the first step, the pass below the table has just ended.
    const now = steps[done - 1] ?? { l: piles.length, r: piles.length, dp: [] };
    /** The table's row whose cell the array holds at `r`: this pass's up to now, and then the last one's. */
    const held = (/** @type {number} */ r) => (r <= now.r ? now.l : now.l + 1);

    /** @type {(l: number, r: number) => string} */
    const role = (l, r) => {
      if (l === now.l && r === now.r) return "written";
      if ((l === now.l + 1 && r === now.r) || (l === now.l && r === now.r - 1)) return "read";
      return view === "one-row" && l > held(r) ? "faded" : "";
    };

    const table = Grid.table(piles, "The table so far", (l, r) => {
      const turn = steps.findIndex((step) => step.l === l && step.r === r);
      if (turn === done) return make("td", { className: "cell asked" }, "?");
      if (turn > done) return make("td", { className: "cell blank" });
      const cell = make("td", { className: `cell ${role(l, r)}` }, Words.number(steps[turn].value));
      if (turn === steps.length - 1) Grid.markMover(cell, "Alice");
      return cell;
    });
    // The columns are as wide at the first step as at the last.
    table.style.setProperty(
      "--digits",
      String(Math.max(...steps.map(({ value }) => String(value).length))),
    );
    if (view === "table") return table;

    const entries = piles.map((_, r) =>
      r < now.l
        ? make("td", { className: "cell blank" })
        : make("td", { className: `cell ${role(held(r), r)}` }, Words.number(now.dp[r])),
    );
    const names = piles.map((_, r) =>
      make("td", { className: "name" }, ...TraceView.maths(r < now.l ? "" : `f(${held(r)},${r})`)),
    );
    table.append(
      make("tfoot", {}, Grid.line("dp", entries), Grid.line(done > 0 ? "holds" : "\u00a0", names)),
    );
    return table;
  },

  /**
   * Scrolls a wide table sideways, to centre the cell that is asked for, or else the last one written.
   * @param {HTMLElement} wrapper
   */
  follow(wrapper) {
    const cell = wrapper.querySelector(".asked") ?? wrapper.querySelector(".written");
    if (cell instanceof HTMLElement)
      wrapper.scrollLeft = cell.offsetLeft + cell.offsetWidth / 2 - wrapper.clientWidth / 2;
  },
};

// What the board and the trace share: one kept state, drawn afresh whenever it
// changes, with a place for warnings and a box for the reader's own row.

/* global Dom, Keeper, RowEntry */
/* exported Widget */
const Widget = {
  /**
   * @template {{row: number[]}} State
   * @param {HTMLElement} host Its `data-row` is the chapter's own row.
   * @param {object} options
   * @param {Kept<State>} options.kept
   * @param {Pick<Parameters<typeof RowEntry.create>[0], "label" | "action" | "use">} options.entry
   * @param {(row: number[]) => void} options.reset Goes back to the chapter's row.
   * @param {(state: State) => void} options.draw
   */
  create(host, { kept, entry, reset, draw }) {
    const row = (host.dataset.row ?? "").split(" ").map(Number);
    const [warnings, warn] = Dom.warnings();
    const keeper = Keeper.keep(kept, row, warn);
    let state = keeper.open();
    const box = RowEntry.create({ ...entry, current: () => state.row, reset: () => reset(row) });

    return {
      warnings,
      warn,

      get state() {
        return state;
      },

      /** @param {State} next */
      change(next) {
        if (next === state) return;
        if (next.row !== state.row) box.clear();
        state = next;
        warnings.replaceChildren();
        keeper.save(state);
        draw(state);
      },

      /**
       * Puts the widget on the page: these parts, and then the box.
       * @param {...HTMLElement} parts
       */
      show(...parts) {
        const element = Dom.make("div", { className: "widget", tabIndex: -1 }, ...parts, box.element);
        host.append(element);
        draw(state);
        Keeper.greet(element);
        // Back can bring a page from the browser's memory, with an older state or menu.
        addEventListener("pageshow", (event) => {
          if (event.persisted) state = keeper.open(state);
          draw(state);
        });
      },
    };
  },
};

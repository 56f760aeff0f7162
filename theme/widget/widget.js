// What the board and the trace share: one kept state, drawn afresh whenever it
// changes; a place for warnings; and a drawer, with a box for the reader's own
// row and a way back to earlier states.

/* global Dom, Keeper, RowEntry, RowLink, Words */
/* exported Widget */
const Widget = {
  /**
   * @template {{row: number[]}} State
   * @param {HTMLElement} host Its `data-row` is the chapter's own row.
   * @param {object} options
   * @param {Kept<State>} options.kept
   * @param {Pick<Parameters<typeof RowEntry.create>[0], "label" | "action" | "read" | "use">} options.entry
   * @param {(row: number[]) => void} options.reset Goes back to the chapter's row.
   * @param {(state: State) => void} options.draw
   */
  create(host, { kept, entry, reset, draw }) {
    const { make, button } = Dom;
    const row = (host.dataset.row ?? "").split(" ").map(Number);
    const [warnings, warn] = Dom.warnings();
    const keeper = Keeper.create(kept, warn);
    /** @type {State | undefined} The reader's own, while a link's row stands in its place. */
    let displaced;
    let state = open();

    const element = make("div", { className: "widget", tabIndex: -1 });
    const box = RowEntry.create({ ...entry, current: () => state.row, reset: () => reset(row) });
    const back = button(`Back to your own ${kept.noun}`, () => reopen(displaced));
    const notice = make("div", { className: "controls notice" }, "This row came from a link.", back);
    const menu = make("select", { autocomplete: "off" });
    const opener = button("Open", () => reopen(keeper.others(state)[menu.selectedIndex]));
    const earlier = make("div", { className: "controls" }, make("label", {}, `Earlier ${kept.noun}s `, menu), opener);

    /** A link always opens at its start. Opening saves nothing, so a look at one costs the reader nothing. */
    function open() {
      const [saved, linked] = [keeper.latest(), RowLink.row(kept.most)];
      if (typeof linked === "string") warn(`The link’s row could not be used. ${linked}`);
      displaced = undefined;
      if (!Array.isArray(linked)) return saved ?? kept.start(row);
      const start = kept.start(linked);
      if (JSON.stringify(saved) !== JSON.stringify(start)) displaced = saved;
      return start;
    }

    function drawAll() {
      const names = keeper.others(state).map((other) => `${Words.list(other.row, 6)}, ${kept.progress(other)}`);
      menu.replaceChildren(...names.map((name) => new Option(name)));
      earlier.hidden = names.length === 0;
      notice.hidden = !displaced;
      draw(state);
    }

    /**
     * @param {State} next
     * @param {State[]} setAside
     */
    function change(next, setAside) {
      if (next === state) return;
      if (next.row !== state.row) {
        box.clear();
        displaced = undefined;
      }
      warnings.replaceChildren();
      keeper.save(next, [...setAside, ...keeper.others(state)]);
      RowLink.remove();
      state = next;
      drawAll();
    }

    /** @param {State | undefined} other */
    function reopen(other) {
      if (other) change(other, [state]);
      element.focus();
    }

    return {
      warnings,
      warn,

      get state() {
        return state;
      },

      /** The state that this one displaced, if any. */
      previous: () => keeper.others(state).at(0),

      /** Goes on, or back, from the present state. */
      update: (/** @type {State} */ next) => change(next, []),

      /** Begins anew, and keeps the present state among the earlier ones. */
      replace: (/** @type {State} */ next) => change(next, [state]),

      /**
       * Puts the widget on the page.
       * @param {HTMLElement[]} parts
       * @param {string} summary The drawer's name.
       * @param {HTMLElement[]} settings What else goes in it.
       */
      show(parts, summary, settings = []) {
        const drawer = make("details", { className: "drawer" }, make("summary", {}, summary), ...settings, box.element, earlier);
        element.append(...parts, notice, drawer);
        host.append(element);
        drawAll();
        RowLink.scrollToLinked(element);
        // Back can bring a page from the browser's memory, with an older state or menu.
        addEventListener("pageshow", (event) => {
          if (event.persisted) state = open();
          drawAll();
        });
      },
    };
  },
};

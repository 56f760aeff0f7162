// What the board and the trace share: one kept state, drawn afresh whenever it
// changes; a place for warnings; and a drawer, with a box for the reader's own
// row and a way back to earlier states.

/* global Dom, Keeper, RowEntry, RowLink, Words */
/* exported Widget */
const Widget = {
  /**
   * @template {{row: number[]}} State
   * @template {keyof State} Progress
   * @param {HTMLElement} host Its `data-row` is the chapter's own row.
   * @param {object} options
   * @param {Kept<State>} options.kept
   * @param {Progress} options.progressField The part of the state that says how far it has gone.
   * @param {Pick<Parameters<typeof RowEntry.create>[0], "label" | "action" | "read" | "use">} options.entry
   * @param {(row: number[]) => void} options.reset Goes back to the chapter's row.
   * @param {(state: State) => void} options.draw
   */
  create(host, { kept, progressField, entry, reset, draw }) {
    const { make, button } = Dom;
    const row = (host.dataset.row ?? "").split(" ").map(Number);
    const [warnings, warn] = Dom.warnings();
    const keeper = Keeper.create(kept, warn);
    /**
     * The reader's own state, while a link's row or another tab's state stands in its place.
     * @type {{own: State, why: string} | undefined}
     */
    let displaced;
    /** @type {State[]} What the menu lists. Another tab may have changed the storage since. */
    let listed = [];
    let state = open();

    const element = make("div", { className: "widget", tabIndex: -1 });
    const box = RowEntry.create({
      ...entry,
      most: kept.most,
      current: () => state.row,
      reset: () => reset(row),
    });
    const back = button(`Back to your own ${kept.noun}`, () => reopen(displaced?.own));
    const why = make("span", {});
    const notice = make("div", { className: "controls notice" }, why, back);
    const menu = make("select", { autocomplete: "off" });
    const opener = button("Open", () => reopen(listed[menu.selectedIndex]));
    const earlier = make(
      "div",
      { className: "controls" },
      make("label", {}, `Earlier ${kept.noun}s `, menu),
      opener,
    );

    /** A link always opens at its start. Its row is kept, but the reader's own state stays the latest. */
    function open() {
      const [saved, linked] = [keeper.latest(), RowLink.row(kept.most)];
      if (typeof linked === "string") warn(`The link’s row could not be used. ${linked}`);
      displaced = undefined;
      if (!Array.isArray(linked)) {
        const latest = saved ?? kept.start(row);
        const own = keeper.see(latest);
        if (saved && own) displaced = { own, why: `This ${kept.noun} came from another tab.` };
        return latest;
      }
      const start = kept.start(linked);
      if (saved && JSON.stringify(saved) !== JSON.stringify(start))
        displaced = { own: saved, why: "This row came from a link." };
      keeper.save(saved ?? start, { beside: start });
      return start;
    }

    function drawAll() {
      listed = keeper.others(state);
      const names = listed.map((other) => `${Words.list(other.row, 6)}, ${kept.describe(other)}`);
      menu.replaceChildren(...Words.distinct(names).map((name) => new Option(name)));
      earlier.hidden = names.length === 0;
      notice.hidden = !displaced;
      why.textContent = displaced?.why ?? "";
      draw(state);
    }

    /**
     * @param {State} next
     * @param {Parameters<typeof keeper.save>[1]} origin
     */
    function change(next, origin) {
      if (next.row !== state.row) {
        box.clear();
        displaced = undefined;
      }
      warnings.replaceChildren();
      keeper.save(next, origin);
      RowLink.remove();
      state = next;
      drawAll();
    }

    /**
     * The only way to another row, or to a new start. The present state goes among the earlier ones.
     * @param {State} next
     */
    const replace = (next) => change(next, { beside: state });

    /** @param {State | undefined} other */
    function reopen(other) {
      if (other) replace(other);
      element.focus();
    }

    return {
      warnings,
      warn,
      replace,

      get state() {
        return state;
      },

      /**
       * Goes on, or back, in the present state. Nothing else about it can change this way.
       * @param {State[Progress]} progress
       */
      step(progress) {
        if (progress !== state[progressField])
          change({ ...state, [progressField]: progress }, { stepFrom: state });
      },

      /**
       * Puts the widget on the page.
       * @param {HTMLElement[]} parts
       * @param {string} summary The drawer's name.
       * @param {HTMLElement[]} settings What else goes in it.
       */
      show(parts, summary, settings = []) {
        const drawer = make(
          "details",
          { className: "drawer" },
          make("summary", {}, summary),
          ...settings,
          box.element,
          earlier,
        );
        element.append(...parts, notice, drawer);
        host.append(element);
        host.classList.add("mounted");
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

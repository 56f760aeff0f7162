// Where a widget's state comes from and goes to: a row in the page's address,
// as ?row=3,7,2,3, and a versioned line of JSON in the browser's storage.
// Readers keep both, so every later release must open what this one writes.

/**
 * @template State
 * @typedef {object} Kept A kind of state.
 * @property {string} key The widget's name in storage.
 * @property {string} noun What the reader calls its state.
 * @property {number} most How many piles the widget holds.
 * @property {(row: number[]) => State} start
 * @property {(state: State) => boolean} isSound Whether saved fields, other than the row, make sense.
 */

/* global RowReader */
/* exported Keeper */
const Keeper = (() => {
  const VERSION = 1;

  /**
   * This page's address with `row` as its only query.
   * @param {number[]} row
   * @returns {string}
   */
  const link = (row) => `${location.href.split(/[?#]/)[0]}?row=${row.join(",")}`;

  /**
   * The row in the address, or why it cannot be used; null if there is none.
   * @param {number} most
   * @returns {number[] | string | null}
   */
  function linked(most) {
    const text = new URLSearchParams(location.search).get("row");
    if (text === null) return null;
    const read = RowReader.read(/[[\](){}]/.test(text) ? text : `[${text}]`);
    if ("error" in read) return read.error;
    if (read.notes.length > 0) return "It should hold only whole numbers, as in ?row=3,7,2,3.";
    const { length } = read.piles;
    return length >= 1 && length <= most ? read.piles : `It has ${length} piles, and there is room for 1 to ${most}.`;
  }

  /**
   * @template {{row: number[]}} State
   * @param {Kept<State>} kind
   * @param {number[]} row The chapter's own row.
   * @param {(message: string) => void} warn
   */
  function keep({ key, noun, most, start, isSound }, row, warn) {
    const blocked = `This browser will not save your ${noun}, so it lasts only while you stay on this page.`;

    /** @returns {State | undefined} */
    function saved() {
      let text;
      try {
        text = localStorage.getItem(`stone-game:${key}`);
      } catch {
        return void warn(blocked);
      }
      if (text === null) return undefined;
      try {
        const { version, ...state } = JSON.parse(text);
        if (version > VERSION) return void warn(`Your ${noun} was saved by a later edition of this book, so this is a new one.`);
        const piles = /** @type {number[]} */ (state.row);
        const fits = piles.length >= 1 && piles.length <= most && piles.every((pile) => pile === (pile | 0));
        if (version === VERSION && fits && isSound(state)) return state;
      } catch {
        // Not JSON, or not of this shape: damaged, like the rest.
      }
      return void warn(`Your saved ${noun} was damaged, so this is a new one.`);
    }

    return {
      /**
       * The saved state, unless the address brings another row. Opening saves
       * nothing, so merely looking at a link does not cost the reader a game.
       * @param {State} [present] What to keep if nothing is saved.
       * @returns {State}
       */
      open(present) {
        const [state, brought] = [saved() ?? present, linked(most)];
        if (typeof brought === "string") warn(`The link’s row could not be used. ${brought}`);
        if (Array.isArray(brought) && String(brought) !== String(state?.row)) return start(brought);
        return state ?? start(row);
      },

      /** @param {State} state */
      save(state) {
        // A row left in the address would displace this one at the next reload.
        if (![null, String(state.row)].includes(new URLSearchParams(location.search).get("row"))) {
          history.replaceState(history.state, "", link(state.row) + location.hash);
        }
        try {
          localStorage.setItem(`stone-game:${key}`, JSON.stringify({ version: VERSION, ...state }));
        } catch {
          warn(blocked);
        }
      },
    };
  }

  /**
   * Brings `widget` into view if the reader has just followed a link to it.
   * @param {HTMLElement} widget
   */
  function greet(widget) {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (!new URLSearchParams(location.search).has("row") || location.hash || visit?.type !== "navigate") return;
    addEventListener("load", () => widget.scrollIntoView());
  }

  return { link, keep, greet };
})();

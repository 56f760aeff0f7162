// A widget's states in the browser's storage, each a versioned line of JSON.
// The latest is under the widget's key. Those that it displaced are under the
// same key with ":earlier", a line each, and none of those is ever dropped.
// Readers keep both, so every later release must open what this one writes.
// Tabs share them, so each also notes, in its session, the latest that it has seen.

/**
 * @template State
 * @typedef {object} Kept A kind of state.
 * @property {string} key The widget's name in storage.
 * @property {string} noun What the reader calls its state.
 * @property {number} most How many piles the widget holds.
 * @property {(row: number[]) => State} start
 * @property {(state: State) => boolean} [isDisposable] Whether it holds nothing of the reader's.
 * @property {(state: State) => boolean} isSound Whether saved fields, other than the row, make sense.
 * @property {(state: State) => string} describe All but its row, in a few words.
 */

/* exported Keeper */
const Keeper = {
  /**
   * @template {{row: number[]}} State
   * @param {Kept<State>} kind
   * @param {(message: string) => void} warn
   */
  create({ key, noun, most, isSound, isDisposable }, warn) {
    const VERSION = 1;
    const [LATEST, EARLIER] = [`stone-game:${key}`, `stone-game:${key}:earlier`];
    const BLOCKED = `This browser will not save your ${noun}, so it lasts only while you stay on this page.`;
    /** @type {Map<string, string>} What the browser would not store. */
    const unsaved = new Map();

    /** @param {string} name */
    function read(name) {
      try {
        return unsaved.get(name) ?? localStorage.getItem(name);
      } catch {
        warn(BLOCKED);
        return null;
      }
    }

    /** @param {State} state */
    const encode = (state) => JSON.stringify({ version: VERSION, ...state });

    /**
     * @param {string} line
     * @returns {State | string} The state, or why it cannot be opened.
     */
    function decode(line) {
      try {
        const { version, ...state } = JSON.parse(line);
        if (version > VERSION)
          return `Your ${noun} was saved by a later edition of this book, so this is a new one.`;
        const piles = /** @type {number[]} */ (state.row);
        const fits =
          piles.length >= 1 && piles.length <= most && piles.every((pile) => pile === (pile | 0));
        if (version === VERSION && fits && isSound(state)) return state;
      } catch {
        // Not JSON, or not of this shape: damaged, like the rest.
      }
      return `Your saved ${noun} was damaged, so this is a new one.`;
    }

    /** Every line in storage, the latest first, whether or not it can be opened. */
    const lines = () => [read(LATEST) ?? "", ...(read(EARLIER) ?? "").split("\n")];

    /** @param {string} line */
    function isWorthKeeping(line) {
      const state = decode(line);
      return typeof state === "string" || !isDisposable?.(state);
    }

    /**
     * Notes that this tab has seen `state` as the latest.
     * @param {State} state
     * @returns {State | undefined} The one that it had seen before, if that is different.
     */
    function see(state) {
      try {
        const before = sessionStorage.getItem(LATEST) ?? encode(state);
        sessionStorage.setItem(LATEST, encode(state));
        const own = decode(before);
        return before === encode(state) || typeof own === "string" ? undefined : own;
      } catch {
        // With no storage, tabs share nothing.
        return undefined;
      }
    }

    return {
      see,

      /** @returns {State | undefined} */
      latest() {
        const line = read(LATEST);
        const state = line === null ? undefined : decode(line);
        return typeof state === "string" ? void warn(state) : state;
      },

      /**
       * Every kept state but the one that is shown, the latest first. The latest
       * is among them if a link or another tab has put a different one on show.
       * @param {State} shown
       * @returns {State[]}
       */
      others(shown) {
        const states = [...new Set(lines())].filter((line) => line !== encode(shown)).map(decode);
        return states.flatMap((state) => (typeof state === "string" ? [] : [state]));
      },

      /**
       * Makes `state` the latest. All that was stored is kept, unless it is disposable, or is
       * what `state` is a step from.
       * @param {State} state
       * @param {{stepFrom: State} | {beside: State}} origin `beside` is kept too, though it may never have been stored.
       */
      save(state, origin) {
        const [latest, ...earlier] = lines();
        const displaced =
          "beside" in origin
            ? [encode(origin.beside), latest]
            : [latest].filter((line) => line !== encode(origin.stepFrom));
        const added = displaced.filter((line) => line !== encode(state) && isWorthKeeping(line));
        const kept = new Set([...added, ...earlier].filter(Boolean));
        // In this order, a storage that is nearly full cannot lose the state that was latest.
        unsaved.set(EARLIER, [...kept].join("\n")).set(LATEST, encode(state));
        try {
          for (const [name, text] of unsaved) localStorage.setItem(name, text);
          unsaved.clear();
          see(state);
        } catch {
          warn(BLOCKED);
        }
      },
    };
  },
};

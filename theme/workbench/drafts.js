// The reader's code in the browser's storage. Readers keep it, so every later
// release must open what this one writes. Under the key
// `stone-game:draft:EXERCISE:LANGUAGE` is
//
//     {"version": 1, "code": "…", "solved": false, "earlier": ["…"]}
//
// `earlier` holds whatever was replaced other than by typing, the latest first.

/**
 * @typedef {object} Draft
 * @property {string | undefined} code It has none until the reader has typed.
 * @property {boolean} solved Whether any code here has passed its check.
 * @property {string[]} earlier
 */

/* exported Drafts */
const Drafts = (() => {
  const VERSION = 1;
  const UNSAVED =
    "What you type here lasts only while you stay on this page, so copy it before you leave.";
  const BLOCKED = `This browser will not save your code. ${UNSAVED}`;
  const NEWER = `A later edition of this book has saved a draft here, which is left as it is. ${UNSAVED}`;
  const DAMAGED = "Your saved draft was damaged. What is left of it is under “Earlier drafts”.";
  /** @type {Draft} */
  const NONE = { code: undefined, solved: false, earlier: [] };
  /** @type {Map<string, Draft>} What could not be stored. */
  const unsaved = new Map();

  /**
   * @param {string | null} text
   * @returns {{draft: Draft, warning?: string}}
   */
  function decode(text) {
    if (text === null) return { draft: NONE };
    try {
      const { version, code, solved, earlier } = JSON.parse(text);
      if (version > VERSION) return { draft: NONE, warning: NEWER };
      const isSound =
        typeof solved === "boolean" &&
        [code].concat(earlier).every((one) => typeof one === "string");
      if (version === VERSION && Array.isArray(earlier) && isSound)
        return { draft: { code, solved, earlier } };
    } catch {
      // Not JSON, or not an object: damaged, like the rest.
    }
    return { draft: { ...NONE, earlier: [text] }, warning: DAMAGED };
  }

  /**
   * @param {string} key
   * @returns {{draft: Draft, warning?: string}}
   */
  function stored(key) {
    try {
      return decode(localStorage.getItem(key));
    } catch {
      return { draft: NONE, warning: BLOCKED };
    }
  }

  return {
    /**
     * The draft of one exercise in one language.
     * @param {string} exercise
     * @param {string} language
     */
    of(exercise, language) {
      const key = `stone-game:draft:${exercise}:${language}`;

      function read() {
        const { draft, warning } = stored(key);
        const held = unsaved.get(key);
        return held
          ? { draft: held, warning: warning === NEWER ? NEWER : BLOCKED }
          : { draft, warning };
      }

      /**
       * Saves `code`. Should another tab have saved something since this one
       * last looked, that goes among the earlier drafts.
       * @param {object} change
       * @param {string} change.code
       * @param {string | undefined} change.known The code that this tab last read or saved.
       * @param {string} [change.setAside] What else goes among the earlier drafts.
       * @param {boolean} [change.solved]
       */
      function save({ code, known, setAside, solved = false }) {
        const old = read();
        const overtaken = old.draft.code === known ? undefined : old.draft.code;
        const earlier = [...new Set([setAside, overtaken, ...old.draft.earlier])].filter(
          (one) => one !== undefined,
        );
        const draft = { code, solved: solved || old.draft.solved, earlier };
        unsaved.set(key, draft);
        if (old.warning === NEWER) return;
        try {
          localStorage.setItem(key, JSON.stringify({ version: VERSION, ...draft }));
          unsaved.delete(key);
        } catch {
          // It stays among the unsaved, and `read` says so.
        }
      }

      return { read, save };
    },
  };
})();

// The language that the reader writes in: chosen once, for the whole book.

/**
 * @typedef {object} Language What a workbench's markup says of one language.
 * @property {string} id Its name in the judge's data, in storage and in highlight.js.
 * @property {string} name
 * @property {string} signature
 * @property {string} starter
 * @property {string} file The name of its self-checking file.
 * @property {string[]} commands What runs that file.
 */

/* exported Languages */
const Languages = (() => {
  const KEY = "stone-game:language";
  const VERSION = 1;
  /** @type {(() => void)[]} */
  const listeners = [];
  let chosen = saved();

  /** @returns {string | undefined} */
  function saved() {
    try {
      const { version, language } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
      return version === VERSION ? language : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {string | undefined} id */
  function change(id) {
    if (id === chosen) return;
    chosen = id;
    for (const listener of listeners) listener();
  }

  // Back can bring a page from the browser's memory, with an older choice.
  addEventListener("pageshow", (event) => event.persisted && change(saved() ?? chosen));

  return {
    /**
     * The reader's choice among `languages`, or else the first.
     * @param {Language[]} languages
     */
    chosen: (languages) => languages.find(({ id }) => id === chosen) ?? languages[0],

    /** @param {string} id */
    choose(id) {
      try {
        localStorage.setItem(KEY, JSON.stringify({ version: VERSION, language: id }));
      } catch {
        // With no storage, the choice still holds for this page.
      }
      change(id);
    },

    /** @param {() => void} listener */
    onChange: (listener) => void listeners.push(listener),
  };
})();

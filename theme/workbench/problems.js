// A problem's cases and harnesses, which the build has from the judge. Each
// problem's are in a script of their own, as file:// allows no other request.

/**
 * @typedef {object} Harness What goes round the reader's code in one language.
 * @property {string} id
 * @property {string} before
 * @property {[string, string][]} replace What must be escaped in that code, and how.
 * @property {string} harness
 * @property {string} call
 * @property {string} end
 */

/**
 * @typedef {object} Problem
 * @property {string} id
 * @property {number} count How many cases there are.
 * @property {string} cases
 * @property {Harness[]} languages
 */

/* global Dom */
/* exported Problems */
const Problems = (() => {
  /** @type {Map<string, Problem>} */
  const loaded = new Map();

  return {
    MISSING: "This page’s cases did not load. Try again when you are online.",

    /**
     * What a problem's script calls.
     * @param {Problem} problem
     */
    add: (problem) => void loaded.set(problem.id, problem),

    /**
     * Gives nothing if the script cannot be had, and tries again when next asked.
     * @param {string} id
     * @param {string} src The address of its script.
     * @returns {Promise<Problem | undefined>}
     */
    async load(id, src) {
      if (!loaded.has(id)) {
        await new Promise((settle) => document.head.append(Dom.make("script", { src, onload: settle, onerror: settle })));
      }
      return loaded.get(id);
    },

    /**
     * The one program that checks `code`, wherever it is run.
     * @param {Problem} problem
     * @param {string} language
     * @param {string} code
     * @param {string} root Where its verdict's links are to find the book.
     */
    program({ languages, cases }, language, code, root) {
      const { before, replace, harness, call, end } = /** @type {Harness} */ (languages.find(({ id }) => id === language));
      const escaped = replace.reduce((text, [from, to]) => text.split(from).join(to), code);
      return before + escaped + harness + call + JSON.stringify(root) + cases + end;
    },
  };
})();

// Keeps answers out of the search's previews, and says when a result lies in one.
// The build has put ⟪ ⟫ round each hint and answer, and ⟦ ⟧ round the rest that a
// preview must not show. Their words can still be found.

/// <reference path="elasticlunr.d.ts" />
/* global elasticlunr */
(() => {
  const box = /** @type {HTMLInputElement} */ (document.querySelector("#mdbook-searchbar"));

  /**
   * @param {string} text
   * @param {string} brackets The opening one and the closing one.
   */
  function without(text, [open, close]) {
    const innermost = new RegExp(`${open}[^${open}${close}]*${close}`, "g");
    while (text.match(innermost)) text = text.replace(innermost, "");
    // A heading inside a fold leaves one bracket in each section.
    return text.replace(new RegExp(`^.*${close}|${open}.*$`, "g"), "").replace(/\s+/g, " ");
  }

  /** @param {string} text Whether a word of it starts as one of those searched for does. */
  function hasAMatch(text) {
    const wordsOf = (/** @type {string} */ some) => some.toLowerCase().match(/\w+/g) ?? [];
    const stems = wordsOf(box.value).filter(elasticlunr.stopWordFilter).map(elasticlunr.stemmer);
    return wordsOf(text).some((word) =>
      stems.some((stem) => word.startsWith(stem) || elasticlunr.stemmer(word) === stem),
    );
  }

  const store = elasticlunr.DocumentStore.prototype;
  const { getDoc } = store;
  store.getDoc = function (ref) {
    const section = getDoc.call(this, ref);
    const outside = without(section.body, "⟪⟫");
    const isInAnAnswer = hasAMatch(section.body) && !hasAMatch(`${section.breadcrumbs} ${outside}`);
    return {
      ...section,
      breadcrumbs: `${section.breadcrumbs}${isInAnAnswer ? " (in an answer)" : ""}`,
      body: without(outside, "⟦⟧"),
    };
  };

  // An address with `?search=` may have been answered before this script ran.
  // mdBook will not run the same search twice in a row.
  if (document.querySelector("#mdbook-searchresults li")) {
    for (const words of [`${box.value}?`, box.value]) {
      box.value = words;
      box.dispatchEvent(new KeyboardEvent("keyup"));
    }
  }
})();

// Keeps answers out of the search's previews. The build has put brackets round
// all that a preview must not show. Its words can still be found.

/// <reference path="elasticlunr.d.ts" />
/* global elasticlunr */
(() => {
  /** @param {string} text */
  function withoutBrackets(text) {
    const INNERMOST = /⟦[^⟦⟧]*⟧/g;
    while (text.match(INNERMOST)) text = text.replace(INNERMOST, "");
    // A heading inside a fold leaves one bracket in each section.
    return text.replace(/^.*⟧|⟦.*$/g, "").replace(/\s+/g, " ");
  }

  const store = elasticlunr.DocumentStore.prototype;
  const { getDoc } = store;
  store.getDoc = function (ref) {
    const section = getDoc.call(this, ref);
    return { ...section, body: withoutBrackets(section.body) };
  };

  // An address with `?search=` may have been answered before this script ran.
  // mdBook will not run the same search twice in a row.
  const box = /** @type {HTMLInputElement} */ (document.querySelector("#mdbook-searchbar"));
  if (document.querySelector("#mdbook-searchresults li")) {
    for (const words of [`${box.value}?`, box.value]) {
      box.value = words;
      box.dispatchEvent(new KeyboardEvent("keyup"));
    }
  }
})();

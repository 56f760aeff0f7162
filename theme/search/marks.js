// mdBook marks every occurrence of the letters searched for. This keeps only the
// marks that the search itself would count, and none that would break a formula.

/// <reference path="elasticlunr.d.ts" />
/* global elasticlunr */
(() => {
  /** @param {Element} mark */
  function isWanted(mark) {
    const before = mark.previousSibling instanceof Text ? mark.previousSibling.data : "";
    const startsWord = !/[\p{L}\d]$/u.test(before) && !mark.parentElement?.closest("mark");
    const isCommon = !elasticlunr.stopWordFilter(mark.textContent.toLowerCase());
    return startsWord && !isCommon && !mark.closest("math");
  }

  function prune() {
    const marks = [...document.querySelectorAll("main mark")];
    const unwrap = (/** @type {Element} */ mark) => {
      const parent = mark.parentNode;
      mark.replaceWith(...mark.childNodes);
      parent?.normalize();
    };
    // In order, so that each is judged by the text that its unwanted neighbours leave.
    for (const mark of marks) if (!isWanted(mark)) unwrap(mark);
  }

  prune();
  // mdBook marks again whenever the address changes within the page.
  addEventListener("popstate", prune);
})();

// Mends two things that CSS cannot: keyboard scrolling, and folds in print.

/* global Dom */
(() => {
  // Whatever can scroll sideways must be able to take the keyboard's focus.
  for (const box of document.querySelectorAll("pre > code, .table-wrapper, .katex:has(> [display])")) {
    if (!(box instanceof HTMLElement)) continue;
    box.tabIndex = 0;
    Dom.keepArrows(box);
  }

  /** @type {HTMLDetailsElement[]} */
  let opened = [];
  addEventListener("beforeprint", () => {
    opened = [...document.querySelectorAll("details")].filter((fold) => !fold.open);
    for (const fold of opened) fold.open = true;
  });
  addEventListener("afterprint", () => {
    for (const fold of opened) fold.open = false;
  });
})();

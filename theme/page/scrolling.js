// Lets the keyboard reach whatever scrolls sideways, for as long as it does.

/* global Dom */
(() => {
  const SCROLLERS = "main :is(pre > code, .table-wrapper, .katex, figure > div > div)";

  /** @param {Element[]} boxes */
  function mark(boxes) {
    const scrolls = boxes.map((box) => box.scrollWidth > box.clientWidth);
    boxes.forEach((box, i) => (scrolls[i] ? box.setAttribute("tabindex", "0") : box.removeAttribute("tabindex")));
  }

  const observer = new ResizeObserver((changes) => mark(changes.map(({ target }) => target)));
  for (const box of document.querySelectorAll(SCROLLERS)) {
    if (!(box instanceof HTMLElement)) continue;
    observer.observe(box);
    // A widget's table is drawn afresh, and may widen in a box that does not.
    new MutationObserver(() => mark([box])).observe(box, { childList: true });
    Dom.keepArrows(box);
  }
})();

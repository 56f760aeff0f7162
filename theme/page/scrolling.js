// Whatever scrolls sideways, for as long as it does, can be reached by the
// keyboard, and says on which sides there is more. text.css draws the sign.

/* global Dom */
(() => {
  const SCROLLERS = "main :is(pre > code, .table-wrapper, .katex, .drawing, .editor .sheet)";

  /** @param {Element} box */
  function sidesWithMore({ scrollLeft, scrollWidth, clientWidth }) {
    const sides = { left: scrollLeft > 1, right: scrollLeft + clientWidth < scrollWidth - 1 };
    return Object.entries(sides)
      .flatMap(([side, more]) => (more ? [side] : []))
      .join(" ");
  }

  /** @param {Element[]} boxes */
  function mark(boxes) {
    // All are measured before any is changed, or each would cost a layout.
    const found = boxes.map((box) => ({
      box,
      scrolls: box.scrollWidth > box.clientWidth,
      sides: sidesWithMore(box),
    }));
    for (const { box, scrolls, sides } of found) {
      // The editor is scrolled by its caret.
      if (scrolls && !box.querySelector("textarea")) box.setAttribute("tabindex", "0");
      else box.removeAttribute("tabindex");
      if (sides) box.setAttribute("data-more", sides);
      else box.removeAttribute("data-more");
    }
  }

  const boxes = [...document.querySelectorAll(SCROLLERS)].filter(
    (box) => box instanceof HTMLElement,
  );
  const resized = new ResizeObserver((changes) => mark(changes.map(({ target }) => target)));
  // What is in a box may widen though the box does not.
  const redrawn = new MutationObserver((changes) =>
    mark(boxes.filter((box) => changes.some(({ target }) => box.contains(target)))),
  );
  document.fonts.addEventListener("loadingdone", () => mark(boxes));
  for (const box of boxes) {
    resized.observe(box);
    redrawn.observe(box, { childList: true, subtree: true });
    box.addEventListener("scroll", () => mark([box]));
    Dom.keepArrows(box);
  }
})();

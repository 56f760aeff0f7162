// Keeps each function of a listing on one page. This runs after folded.js, which
// reads the listings as mdBook wrote them.

/* global Chapters, Dom */
(() => {
  /** A longer one would leave half a page empty. */
  const MOST_LINES = 32;
  /** A closing brace that has a line to itself. */
  const END = /^(}\n)/m;

  /** @type {(node: ChildNode) => (ChildNode | string)[]} */
  const parts = (node) => (node instanceof Text ? node.data.split(END).filter(Boolean) : [node]);

  /**
   * The text of `span`, without the lines that folded.js leaves out.
   * @param {Element} span
   */
  const printed = (span) =>
    [...span.childNodes]
      .map((node) => (node instanceof Element && node.matches(".repeated") ? "" : node.textContent))
      .join("");

  /**
   * Gathers a listing's `nodes` into a span for each function. A comment that
   * stands for folded lines goes with its neighbour, and is never left alone.
   * @param {ChildNode[]} nodes
   */
  function functions(nodes) {
    const spans = [];
    let span = Dom.make("span", {});
    for (const part of nodes.flatMap(parts)) {
      span.append(part);
      if (!printed(span).endsWith("\n}\n")) continue;
      spans.push(span);
      span = Dom.make("span", {});
    }
    if (spans.length === 0) spans.push(span);
    else spans[spans.length - 1].append(...span.childNodes);
    for (const one of spans)
      one.classList.toggle("unbroken", printed(one).split("\n").length <= MOST_LINES);
    return spans;
  }

  addEventListener("beforeprint", () => {
    const listings = [
      ...Chapters.main.querySelectorAll(".block:is(.program, .leetcode) pre > code"),
    ].map((code) => ({ code, nodes: [...code.childNodes] }));
    for (const { code, nodes } of listings) code.replaceChildren(...functions(nodes));
    addEventListener(
      "afterprint",
      () => listings.forEach(({ code, nodes }) => code.replaceChildren(...nodes)),
      { once: true },
    );
  });
})();

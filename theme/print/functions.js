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
   * Gathers a listing's `nodes` into a span for each function.
   * @param {ChildNode[]} nodes
   */
  function functions(nodes) {
    const spans = [Dom.make("span", {})];
    for (const part of nodes.flatMap(parts)) {
      const span = spans[spans.length - 1];
      span.append(part);
      if (span.textContent.endsWith("\n}\n")) spans.push(Dom.make("span", {}));
    }
    for (const span of spans) span.classList.toggle("unbroken", span.textContent.split("\n").length <= MOST_LINES);
    return spans;
  }

  addEventListener("beforeprint", () => {
    const listings = [...Chapters.main.querySelectorAll(".block:is(.program, .leetcode) pre > code")].map((code) => ({ code, nodes: [...code.childNodes] }));
    for (const { code, nodes } of listings) code.replaceChildren(...functions(nodes));
    addEventListener("afterprint", () => listings.forEach(({ code, nodes }) => code.replaceChildren(...nodes)), { once: true });
  });
})();

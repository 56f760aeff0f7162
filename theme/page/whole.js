// Keeps together what reads badly across two lines: a row of piles, a lemma's
// number, code in a sentence, and a formula with the punctuation that touches it.

/* global Dom */
(() => {
  const ROW = /\(?\[[−-]?\d+(, [−-]?\d+)+\][.,;:?)]*/g;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));

  /** @param {ChildNode[]} nodes Neighbours, in order. */
  function keepTogether(nodes) {
    const span = Dom.make("span", { className: "whole" });
    nodes[0].before(span);
    span.append(...nodes);
  }

  /** @type {Text[]} */
  const texts = [];
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    if (/Lemmas?\s\d/.test(text.data))
      text.data = text.data.replace(/(Lemmas?)\s(?=\d)/g, "$1\u00a0");
    const rows = [...text.data.matchAll(ROW)];
    if (
      rows.length === 0 ||
      !text.parentElement?.closest("p, li, td, code, .passage")?.matches(":not(code)")
    )
      continue;
    for (const { 0: row, index } of rows.reverse()) {
      text.splitText(index + row.length);
      keepTogether([text.splitText(index)]);
    }
  }

  for (const piece of main.querySelectorAll(":is(p, li, td) :is(code:not(pre > *), .katex)")) {
    if (piece.querySelector("[display]")) continue;
    const [before, after] = [piece.previousSibling, piece.nextSibling];
    /** @type {ChildNode[]} */
    const nodes = [piece];
    if (before instanceof Text) nodes.unshift(before.splitText(before.data.search(/\S*$/)));
    if (after instanceof Text) {
      after.splitText(after.data.search(/\s|$/));
      nodes.push(after);
    }
    keepTogether(nodes);
  }
})();

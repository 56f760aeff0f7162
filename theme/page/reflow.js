// Verdicts and outputs are laid out for a terminal, which is wider than a phone.
// This groups the lines that belong together, so that listings.css can wrap them
// afresh. The text does not change.

/* global Dom */
(() => {
  /** Such as `zeros:   right`, or a line that is indented. */
  const ENTRY = /^\s|\S {2,}\S/;
  /** A line shorter than this was not wrapped: it had come to its end. */
  const FULL = 56;

  /** @param {Element} code */
  const linesOf = (code) => code.textContent.match(/[^\n]*\n|[^\n]+/g) ?? [];

  /** @param {string} selector A search's marks would be lost, so code that has any is left alone. */
  const unmarked = (selector) =>
    [...document.querySelectorAll(selector)].filter((code) => !code.querySelector("mark"));

  /**
   * Whether `line` goes on from the passage before it.
   * @param {string[]} passage
   * @param {string} line
   */
  function continues(passage, line) {
    const wrapped = passage[passage.length - 1].length >= FULL && line.trim() !== "";
    return wrapped && (ENTRY.test(passage[0]) ? /^ {8}/.test(line) : !ENTRY.test(line));
  }

  for (const code of unmarked(".verdict-output code")) {
    /** @type {string[][]} */
    const passages = [];
    for (const line of linesOf(code)) {
      const last = passages.at(-1);
      if (last && continues(last, line)) last.push(line);
      else passages.push([line]);
    }
    const span = (/** @type {string[]} */ lines) =>
      Dom.make(
        "span",
        { className: ENTRY.test(lines[0]) ? "passage entry" : "passage" },
        lines.join(""),
      );
    code.replaceChildren(...passages.map(span));
  }

  // An output that is set in columns is left to scroll.
  for (const code of unmarked(".output code")) {
    const lines = linesOf(code);
    if (lines.some((line) => ENTRY.test(line))) continue;
    code.replaceChildren(
      ...lines.map((line) => Dom.make("span", { className: "passage entry" }, line)),
    );
  }
})();

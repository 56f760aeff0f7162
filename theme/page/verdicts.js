// A verdict is wrapped for a terminal, and a phone would wrap each line again.
// This groups the lines that belong together, so that listings.css can reflow
// them. The text does not change.

/* global Dom */
(() => {
  /** Such as `zeros:   right`, or a line that is indented. */
  const ENTRY = /^\s|\S {2,}\S/;
  /** A line shorter than this was not wrapped: it had come to its end. */
  const FULL = 56;

  /**
   * Whether `line` goes on from the passage before it.
   * @param {string[]} passage
   * @param {string} line
   */
  function continues(passage, line) {
    const wrapped = passage[passage.length - 1].length >= FULL && line.trim() !== "";
    return wrapped && (ENTRY.test(passage[0]) ? /^ {8}/.test(line) : !ENTRY.test(line));
  }

  for (const code of document.querySelectorAll(".verdict-output code:not(:has(mark))")) {
    /** @type {string[][]} */
    const passages = [];
    for (const line of code.textContent.split(/(?<=\n)/)) {
      const last = passages.at(-1);
      if (last && continues(last, line)) last.push(line);
      else passages.push([line]);
    }
    const span = (/** @type {string[]} */ lines) =>
      Dom.make("span", { className: ENTRY.test(lines[0]) ? "passage entry" : "passage" }, lines.join(""));
    code.replaceChildren(...passages.map(span));
  }
})();

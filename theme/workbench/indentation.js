// What the keys that indent code do to a text. Nothing here touches the page.

/**
 * @typedef {object} Selected A text, and the part of it that is selected.
 * @property {string} text
 * @property {number} start
 * @property {number} end
 * @property {string} level The spaces that make one level.
 */

/**
 * @typedef {object} Edit
 * @property {number} from
 * @property {number} to
 * @property {string} insert What takes the place of all between `from` and `to`.
 * @property {[number, number]} [select] What is selected then, if not the point after it.
 */

/* exported Indentation */
const Indentation = (() => {
  /**
   * The part of its line that comes before the selection.
   * @param {Selected} selected
   */
  const lineBefore = ({ text, start }) => text.slice(0, start).split("\n").pop() ?? "";

  /**
   * Changes every line that the selection touches.
   * @param {Selected} selected
   * @param {(line: string) => string} change
   * @returns {Edit}
   */
  function eachLine(selected, change) {
    const { text, start, end } = selected;
    const from = start - lineBefore(selected).length;
    // A selection that ends at the start of a line does not touch that line.
    const to = `${text}\n`.indexOf("\n", Math.max(start, end - 1));
    const insert = text.slice(from, to).split("\n").map(change).join("\n");
    const caret = Math.max(from, start + insert.length - (to - from));
    return {
      from,
      to,
      insert,
      select: start === end ? [caret, caret] : [from, from + insert.length],
    };
  }

  /** @param {Selected} selected */
  const indent = (selected) =>
    eachLine(selected, (line) =>
      line || selected.start === selected.end ? selected.level + line : line,
    );

  /** @param {Selected} selected */
  const outdent = (selected) =>
    eachLine(selected, (line) =>
      line.replace(new RegExp(`^(\t| {1,${selected.level.length}})`), ""),
    );

  /**
   * In a line's margin, goes back to the level before.
   * @param {Selected} selected
   * @returns {Edit | undefined}
   */
  function backspace(selected) {
    const { start, end, level } = selected;
    const before = lineBefore(selected);
    if (start !== end || !/^ +$/.test(before)) return undefined;
    return { from: start - (before.length % level.length || level.length), to: end, insert: "" };
  }

  return {
    indent,
    outdent,
    backspace,

    /**
     * Goes on to the next tab stop, or indents what is selected.
     * @param {Selected} selected
     * @returns {Edit}
     */
    tab(selected) {
      const { start, end, level } = selected;
      if (start !== end) return indent(selected);
      return {
        from: start,
        to: end,
        insert: level.slice(lineBefore(selected).length % level.length),
      };
    },

    /**
     * Starts a line under this one, and a level deeper if this one opens a block.
     * @param {Selected} selected
     * @returns {Edit}
     */
    newLine(selected) {
      const { text, start: from, end: to, level } = selected;
      const before = lineBefore(selected);
      const margin = before.slice(0, before.length - before.trimStart().length);
      const opens = /[:{([]$/.test(before.trimEnd()) && !/^(#|\/\/)/.test(before.trimStart());
      const opened = `\n${margin}${opens ? (margin.endsWith("\t") ? "\t" : level) : ""}`;
      const closed = opens && /[})\]]/.test(text.charAt(to)) ? `\n${margin}` : "";
      return {
        from,
        to,
        insert: opened + closed,
        select: [from + opened.length, from + opened.length],
      };
    },

    /**
     * A closing brace that begins a line goes back a level.
     * @param {Selected} selected
     * @returns {Edit | undefined}
     */
    closingBrace(selected) {
      const back = backspace(selected);
      return back && { ...back, insert: "}" };
    },
  };
})();

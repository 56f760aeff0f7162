// Reads the verdict that a harness prints, and makes those that it cannot print.
//
// A verdict begins at a line such as `=== Wrong ===`. Blank lines part its
// paragraphs. Whatever came from the reader's code is indented, so it can pass
// for no heading and no link. A link is on a line of its own, under its label.

/**
 * @typedef {{kind: "words" | "quoted", text: string} | {kind: "link", text: string, address: string}} Part
 */

/**
 * @typedef {object} Verdict
 * @property {string} word Such as "Right" or "Too slow".
 * @property {Part[]} parts
 */

/* exported Verdicts */
const Verdicts = (() => {
  /** Stands for the book's address, which may be a path on the reader's disk and is not to be sent anywhere. */
  const ROOT = "https://book.invalid/";
  const HEADING = /^=== (.+) ===$/;
  const INDENT = "    ";
  const MOST_QUOTED = { lines: 40, characters: 3000 };

  /**
   * The start of `text`, to be shown as it is.
   * @param {string} text
   * @returns {Part}
   */
  function quoted(text) {
    const whole = text.trimEnd();
    const start = whole.slice(0, MOST_QUOTED.characters).split("\n").slice(0, MOST_QUOTED.lines).join("\n");
    return { kind: "quoted", text: start === whole ? whole : `${start}\n…` };
  }

  /**
   * @param {string} word
   * @param {...(string | Part)} parts
   * @returns {Verdict}
   */
  const make = (word, ...parts) => ({ word, parts: parts.map((part) => (typeof part === "string" ? { kind: "words", text: part } : part)) });

  /**
   * @param {Verdict} verdict
   * @param {string} printed What the reader's code printed outside any case.
   */
  const withPrinted = (verdict, printed) =>
    printed.trim() ? make(verdict.word, ...verdict.parts, "Before the first case, your code printed:", quoted(printed)) : verdict;

  /** @param {string[]} lines */
  function partsOf(lines) {
    /** @type {Part[]} */
    const parts = [];
    lines.forEach((line, index) => {
      const last = parts.at(-1);
      if (line.startsWith(INDENT)) {
        if (last?.kind === "quoted" && lines[index - 1].startsWith(INDENT)) last.text += `\n${line.slice(INDENT.length)}`;
        else parts.push({ kind: "quoted", text: line.slice(INDENT.length) });
      } else if (line.startsWith(ROOT) && last?.kind === "words") {
        parts[parts.length - 1] = { kind: "link", text: last.text.replace(/:$/, ""), address: `./${line.slice(ROOT.length)}` };
      } else if (line) {
        parts.push({ kind: "words", text: line });
      }
    });
    return parts;
  }

  return {
    ROOT,
    make,
    quoted,
    withPrinted,

    /**
     * The verdict at the end of a program's output, if there is one.
     * @param {string} output
     * @returns {Verdict | undefined}
     */
    read(output) {
      const lines = output.split("\n");
      const words = lines.map((line) => HEADING.exec(line)?.[1]);
      const start = words.map(Boolean).lastIndexOf(true);
      if (start < 0) return undefined;
      const verdict = make(words[start] ?? "", ...partsOf(lines.slice(start + 1)));
      return withPrinted(verdict, lines.slice(0, start).join("\n"));
    },

    /**
     * For what the reader could not help.
     * @param {string} cause
     */
    notTheirFault: (cause) =>
      make("Not checked", `${cause} That says nothing about your code.`, "Press Check to try again, or open “Check it on your own computer”, below."),

    /** @param {string} printed */
    tooMuchOutput: (printed) =>
      make("Too much output", "Your code was stopped, as it would not stop printing. Look for a loop that never ends. It began:", quoted(printed)),
  };
})();

// Draws a verdict. All its text goes into the page as text.

/* global Dom */
/* exported VerdictView */
const VerdictView = (() => {
  const { make, button } = Dom;
  /** How a harness names a line of the reader's, and how rustc does. */
  const LINE = /^(?:Line | *--> src\/main\.rs:)(\d+)/m;
  /** Any other word is a failure. */
  const TONES = new Map([
    ["Right", "passed"],
    ["Unproved", "neutral"],
    ["Too slow", "neutral"],
    ["Too deep", "neutral"],
    ["Not checked", "neutral"],
    ["Stopped", "neutral"],
  ]);

  /** @param {string} text It may have `code` in it. */
  const withCode = (text) => text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));

  /** @param {Part} part */
  function draw(part) {
    if (part.kind === "link") return make("p", { className: "link" }, make("a", { href: part.address }, ...withCode(part.text)));
    return part.kind === "quoted" ? make("pre", {}, part.text) : make("p", {}, ...withCode(part.text));
  }

  return {
    /**
     * The line of `code` that the verdict blames, if any.
     * @param {Verdict} verdict
     * @param {string} code
     */
    blamedLine({ parts }, code) {
      const named = parts.map(({ kind, text }) => Number(kind === "quoted" && LINE.exec(text)?.[1]));
      return named.find((line) => line >= 1 && line <= code.split("\n").length);
    },

    /**
     * @param {Verdict} verdict
     * @param {number | undefined} line The line that it blames.
     * @param {(line: number) => void} goTo
     */
    create({ word, parts }, line, goTo) {
      const element = make("div", { className: `outcome ${TONES.get(word) ?? "failed"}` }, make("p", { className: "word" }, word), ...parts.map(draw));
      if (line) element.append(make("div", { className: "controls" }, button(`Go to line ${line}`, () => goTo(line))));
      return element;
    },
  };
})();

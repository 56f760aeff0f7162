// Draws a verdict. All its text goes into the page as text.

/* global Dom */
/* exported VerdictView */
const VerdictView = (() => {
  const { make, button } = Dom;
  /** Any other word is a failure. */
  const TONES = new Map([
    ["Right", "passed"],
    ["Unproven", "neutral"],
    ["Too slow", "neutral"],
    ["Too deep", "neutral"],
    ["Not checked", "neutral"],
    ["Stopped", "neutral"],
  ]);

  /** @param {string} text It may have `code` in it. */
  const withCode = (text) =>
    text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));

  /** @param {Part} part */
  function draw(part) {
    if (part.kind === "link")
      return make("p", { className: "link" }, make("a", { href: part.address }, part.text));
    return part.kind === "quoted"
      ? make("pre", {}, part.text)
      : make("p", {}, ...withCode(part.text));
  }

  return {
    /**
     * @param {Verdict} verdict
     * @param {(line: number) => void} goTo
     */
    create({ word, parts, line }, goTo) {
      const element = make(
        "div",
        { className: `outcome ${TONES.get(word) ?? "failed"}` },
        make("p", { className: "word" }, word),
        ...parts.map(draw),
      );
      if (line)
        element.append(
          make(
            "div",
            { className: "controls" },
            button(`Go to line ${line}`, () => goTo(line)),
          ),
        );
      return element;
    },
  };
})();

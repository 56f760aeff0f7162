// Draws a verdict. All its text goes into the page as text.

/* global Dom */
/* exported VerdictView */
const VerdictView = (() => {
  const { make, button } = Dom;
  /** @type {Record<VerdictId, {word: string, tone: string}>} */
  const HEADLINES = {
    right: { word: "Right", tone: "passed" },
    unproven: { word: "Unproven", tone: "neutral" },
    wrong: { word: "Wrong", tone: "failed" },
    crashed: { word: "Crashed", tone: "failed" },
    slow: { word: "Too slow", tone: "neutral" },
    deep: { word: "Too deep", tone: "neutral" },
    endless: { word: "Never ends", tone: "failed" },
    unbuilt: { word: "Does not compile", tone: "failed" },
    unchecked: { word: "Not checked", tone: "neutral" },
    stopped: { word: "Stopped", tone: "neutral" },
  };

  /** @param {string} text It may have `code` in it. Its apostrophes are straight, as a terminal needs them. */
  const withCode = (text) =>
    text
      .split(/`([^`]+)`/)
      .map((piece, index) => (index % 2 ? make("code", {}, piece) : piece.replaceAll("'", "’")));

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
    create({ id, parts, line }, goTo) {
      const { word, tone } = HEADLINES[id];
      const element = make(
        "div",
        { className: `outcome ${tone}` },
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

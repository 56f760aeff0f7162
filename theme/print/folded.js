// Paper cannot be unfolded. So folded lines are printed in full, unless they are
// printed somewhere else, and then a comment says where.

/* global Chapters, Languages */
(() => {
  const { main, onPage } = Chapters;

  /**
   * The folded lines that follow a `// Folded:` comment.
   * @param {Element} comment
   */
  function linesAfter(comment) {
    const lines = [];
    for (
      let next = comment.nextElementSibling;
      next?.matches(".boring, :empty");
      next = next.nextElementSibling
    )
      lines.push(next);
    return lines;
  }

  /** @param {Element} code */
  function chapterOf(code) {
    const precedes = (/** @type {Element} */ heading) =>
      heading.compareDocumentPosition(code) & Node.DOCUMENT_POSITION_FOLLOWING;
    return onPage.filter(({ heading }) => precedes(heading)).at(-1)?.heading.textContent;
  }

  /** @type {(copy: Element, from: Element) => string} Where `copy` is, for a reader who is at `from`. */
  const placeOf = (copy, from) =>
    chapterOf(copy) === chapterOf(from) ? "this chapter" : `“${chapterOf(copy)}”`;

  addEventListener("beforeprint", () => {
    const withAnswers = !main.matches(".without-answers");
    const isPrinted = (/** @type {Element} */ code) =>
      !Languages.hiddenPart(code) && (withAnswers || !code.closest("details:not([class])"));
    const listings = [...main.querySelectorAll(".block pre > code")].filter(isPrinted);
    const printed = listings.map((code) => {
      const unfolded = [...code.childNodes].filter(
        (node) => !(node instanceof Element && node.matches(".boring")),
      );
      return { code, text: unfolded.map((node) => node.textContent).join("") };
    });

    for (const code of listings) {
      for (const comment of code.querySelectorAll(":scope > .hljs-comment")) {
        const names = /^\/\/ Folded: (.*), from /.exec(comment.textContent)?.[1];
        if (names === undefined) continue;
        const lines = linesAfter(comment);
        const text = lines
          .map((line) => line.textContent)
          .join("")
          .trim();
        const copy = printed.find((other) => other.text.includes(text));
        if (!copy) printed.push({ code, text });
        comment.setAttribute(
          "data-on-paper",
          copy
            ? `// ${names}: as printed in ${placeOf(copy.code, code)}.`
            : comment.textContent.replace(/Folded: .*, from/, "From"),
        );
        for (const line of lines) line.classList.toggle("repeated", Boolean(copy));
      }
    }
  });
})();

// Brings a search result's match into view. mdBook has marked the matches and
// names their section, but one may be folded away or far down that section.

/* global Languages */

// The other scripts must have laid the page out first.
addEventListener("DOMContentLoaded", () => {
  const marks = [...document.querySelectorAll("main mark")];
  if (marks.length === 0) return;
  const headings = [...document.querySelectorAll("main :is(h1, h2, h3)")];
  const index = Math.max(
    0,
    headings.findIndex(({ id }) => `#${encodeURIComponent(id)}` === location.hash),
  );

  /** @type {(mark: Element, heading?: Element) => boolean} */
  const follows = (mark, heading) =>
    Boolean(heading && heading.compareDocumentPosition(mark) & Node.DOCUMENT_POSITION_FOLLOWING);
  const matches = marks.filter(
    (mark) => follows(mark, headings[index]) && !follows(mark, headings[index + 1]),
  );

  /** @param {Element} mark */
  const isShown = (mark) =>
    !mark.closest("details:not([open]) > :not(summary)") &&
    mark.getClientRects().length > 0 &&
    getComputedStyle(mark).visibility === "visible";

  /** @param {HTMLElement} part It is shown beside the reader's own language, until they choose again. */
  function showOtherLanguage(part) {
    const ids = part.dataset.only?.split(" ");
    const names = Languages.ALL.filter(({ id }) => ids?.includes(id)).map(({ name }) => name);
    part.dataset.foundFor = new Intl.ListFormat("en-GB").format(names);
    Languages.onChange(() => delete part.dataset.foundFor);
  }

  /** @param {Element} mark */
  function reveal(mark) {
    const part = Languages.hiddenPart(mark);
    if (part) showOtherLanguage(part);
    for (
      let fold = mark.closest("details");
      fold;
      fold = fold.parentElement?.closest("details") ?? null
    )
      fold.open = true;
    const eye = mark
      .closest(".hide-boring .boring")
      ?.closest("pre")
      ?.querySelector("button:not(.clip-button)");
    if (eye instanceof HTMLElement) eye.click();
    mark.closest(".board, .trace")?.classList.add("found");
    // As the browser's own Find does, tell a stepped figure which frame is wanted.
    mark.dispatchEvent(new Event("beforematch", { bubbles: true }));
  }

  // Nothing is unfolded if any match can be seen without it: it may be an answer.
  const target =
    matches.find(isShown) ?? matches.find((mark) => !Languages.hiddenPart(mark)) ?? matches[0];
  if (!target) return;
  if (!isShown(target)) reveal(target);

  // The browser scrolls to the heading until the page has loaded.
  addEventListener("load", () =>
    requestAnimationFrame(() => {
      const { top, bottom } = target.getBoundingClientRect();
      target.scrollIntoView({
        block: top < 0 || bottom > innerHeight ? "center" : "nearest",
        inline: "nearest",
      });
    }),
  );
});

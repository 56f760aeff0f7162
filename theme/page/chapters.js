// Reads the book's contents from the sidebar, numbers each chapter's heading,
// and names the links to the chapters before and after.

/* global Dom */
/* exported Chapters */
const Chapters = (() => {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const isWholeBook = /\/print(\.html)?$/.test(location.pathname);
  const links = /** @type {HTMLAnchorElement[]} */ ([
    ...document.querySelectorAll("#mdbook-sidebar .chapter > li > span > a"),
  ]);

  // On the one-page book, mdBook puts an empty page break before every chapter but the first.
  const headings = [...main.querySelectorAll("h1")].filter(
    (heading, index) => index === 0 || heading.previousElementSibling?.matches("div[style]:empty"),
  );
  const shown = isWholeBook ? links : links.filter((link) => link.matches(".active"));

  /** The chapters on this page. */
  const onPage = shown.map((link, index) => ({ link, heading: headings[index] }));
  for (const { link, heading } of onPage) {
    const number = link.querySelector("strong")?.textContent;
    if (number) heading.dataset.number = number.replace(/\.$/, "");
  }

  for (const arrow of /** @type {NodeListOf<HTMLAnchorElement>} */ (
    document.querySelectorAll("a.mobile-nav-chapters")
  )) {
    const name =
      links.find(({ href }) => href === arrow.href)?.lastChild?.textContent?.trim() ?? "";
    arrow.append(Dom.make("span", {}, name));
    arrow.setAttribute("aria-label", `${arrow.getAttribute("aria-label")}: ${name}`);
  }

  return { main, isWholeBook, onPage };
})();

// Readies a page for paper: chapter numbers, the choice of answers, and for
// the whole book a title and contents. Their looks are in print.css.

/* global Dom */
(() => {
  const { make } = Dom;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const entries = [...document.querySelectorAll("#mdbook-sidebar .chapter > li")];
  const isWholeBook = /\/print(\.html)?$/.test(location.pathname);

  /**
   * @param {HTMLElement} heading
   * @param {Element | null} link The chapter's entry in the sidebar.
   */
  function number(heading, link) {
    const text = link?.querySelector("strong")?.textContent;
    if (text) heading.dataset.number = text;
  }

  /** The title page, with the sidebar's parts and chapters, which it numbers on the way. */
  function titlePage() {
    // mdBook puts an empty page break before every chapter but the first.
    const headings = [...main.querySelectorAll(":scope > h1")].filter(
      (heading, index) => index === 0 || heading.previousElementSibling?.matches("div[style]:empty"),
    );
    const items = entries.flatMap((entry) => {
      if (entry.matches(".part-title, .spacer")) return make("li", { className: "part" }, entry.textContent);
      const link = entry.querySelector("a");
      const heading = link && headings.shift();
      if (!(link && heading instanceof HTMLElement)) return [];
      number(heading, link);
      return make("li", {}, make("a", { href: `#${heading.id}` }, link.textContent));
    });
    return make(
      "section",
      { className: "title-page" },
      make("h1", {}, document.title),
      make("p", {}, document.querySelector("meta[name=description]")?.getAttribute("content") ?? ""),
      make("p", { className: "edition" }, "This copy leaves out the hints and answers."),
      make("h2", {}, "Contents"),
      make("ul", {}, ...items),
    );
  }

  // The stylesheet reads the box, so it governs the browser's own Print too.
  const answers = make("input", { type: "checkbox", id: "print-answers" });
  answers.checked = new URLSearchParams(location.search).get("answers") !== "no";
  const print = window.print.bind(window);
  const chooser = make(
    "div",
    { className: "controls printing" },
    Dom.button(isWholeBook ? "Print the book" : "Print this chapter", print),
    make("label", {}, answers, " with hints and answers"),
  );

  if (isWholeBook) {
    main.prepend(chooser, titlePage());
    // mdBook would open the print dialogue on loading, before the reader has chosen.
    window.print = () => {};
    addEventListener("pageshow", () => (window.print = print));
  } else {
    const heading = main.querySelector("h1");
    if (heading) number(heading, document.querySelector("#mdbook-sidebar a.active"));
    if (main.querySelector("details:not(.aside)")) main.append(chooser);
  }

  /** @type {HTMLDetailsElement[]} */
  let opened = [];
  addEventListener("beforeprint", () => {
    opened = [...opened, ...[...main.querySelectorAll("details")].filter((fold) => !fold.open)];
    for (const fold of opened) fold.open = true;
  });
  addEventListener("afterprint", () => {
    for (const fold of opened.splice(0)) fold.open = false;
  });
})();

// Gives the printed pages their running heads, and the whole book a title page
// and contents.

/* global Chapters, Dom, Languages */
(() => {
  const { make } = Dom;
  const { main, isWholeBook, onPage } = Chapters;
  const title = document.querySelector(".menu-title")?.textContent ?? "";

  // CSS cannot read a heading into the margin, so each chapter names a kind of page.
  const rules = onPage.map(
    ({ link }, index) => `@page chapter-${index} {
      @top-left { content: "${CSS.escape(title)}"; }
      @top-right { content: "${CSS.escape(link.textContent)}"; }
    }`,
  );
  document.head.append(make("style", {}, rules.join("\n")));
  let chapter = 0;
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll(":scope > *"))) {
    if (part === onPage[chapter + 1]?.heading) chapter++;
    part.style.page = `chapter-${chapter}`;
  }
  if (!isWholeBook) return;
  // A new kind of page starts a new sheet, so mdBook's own breaks would leave blank ones.
  for (const { heading } of onPage.slice(1)) heading.previousElementSibling?.remove();

  const entries = [...document.querySelectorAll("#mdbook-sidebar .chapter > li")].flatMap(
    (entry) => {
      if (entry.matches(".part-title, .spacer"))
        return make("li", { className: "part" }, entry.textContent);
      const found = onPage.find(({ link }) => entry.contains(link));
      return found
        ? make("li", {}, make("a", { href: `#${found.heading.id}` }, found.link.textContent))
        : [];
    },
  );
  const language = make("p", {});
  const nameLanguage = () =>
    (language.textContent = `This copy is for readers of ${Languages.chosen(Languages.ALL).name}.`);
  nameLanguage();
  Languages.onChange(nameLanguage);

  main.prepend(
    make(
      "section",
      { className: "title-page" },
      make("h1", {}, title),
      make(
        "p",
        {},
        document.querySelector("meta[name=description]")?.getAttribute("content") ?? "",
      ),
      language,
      make("p", { className: "edition" }, "It leaves out the hints and answers."),
      make("ul", { ariaLabel: "Contents" }, ...entries),
    ),
  );
})();

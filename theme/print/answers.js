// The choice of printing with hints and answers or without, which is remembered.
// The stylesheet reads it from a class, so it governs the browser's own Print too.

/* global Chapters, Dom */
(() => {
  const { main, isWholeBook } = Chapters;
  const KEY = "stone-game:print";
  const VERSION = 1;

  /** A link's `?answers=` comes before the reader's last choice. */
  function wanted() {
    const asked = new URLSearchParams(location.search).get("answers");
    if (asked) return asked !== "no";
    try {
      const saved = JSON.parse(localStorage.getItem(KEY) ?? "{}");
      return !(saved.version === VERSION && saved.answers === false);
    } catch {
      return true;
    }
  }

  const box = Dom.make("input", { type: "checkbox", id: "print-answers", checked: wanted() });

  /** The printer icon carries the choice too, as Firefox keeps a store for each file on disk. */
  function apply() {
    main.classList.toggle("without-answers", !box.checked);
    const icon = document.querySelector("#mdbook-menu-bar a[href*='print.html']");
    if (icon instanceof HTMLAnchorElement) icon.search = box.checked ? "" : "?answers=no";
  }

  box.addEventListener("change", () => {
    apply();
    const address = new URL(location.href);
    address.searchParams.delete("answers");
    history.replaceState(history.state, "", address);
    try {
      localStorage.setItem(KEY, JSON.stringify({ version: VERSION, answers: box.checked }));
    } catch {
      // With no storage, the choice still holds for this page and its icon.
    }
  });
  apply();

  const print = window.print.bind(window);
  const chooser = Dom.make(
    "div",
    { className: "controls printing" },
    Dom.button(isWholeBook ? "Print the book" : "Print this chapter", print),
    Dom.make("label", {}, box, " with hints and answers"),
  );
  if (isWholeBook) {
    main.prepend(chooser);
    // mdBook would open the print dialogue on loading, before the reader has chosen.
    window.print = () => {};
    addEventListener("pageshow", () => (window.print = print));
  } else if (main.querySelector("details:not([class])")) {
    main.append(chooser);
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

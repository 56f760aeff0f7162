// The language that the reader writes in: chosen once, for the whole book. The
// workbenches follow it, and so does all that is marked `data-only`.

/* exported Languages */
const Languages = (() => {
  const KEY = "stone-game:language";
  const VERSION = 1;
  const ALL = [
    { id: "rust", name: "Rust" },
    { id: "python", name: "Python" },
    { id: "java", name: "Java" },
    { id: "cpp", name: "C++" },
    { id: "javascript", name: "JavaScript" },
  ];
  /** @type {(() => void)[]} */
  const listeners = [];
  /** @type {string | undefined} Until the reader chooses, each row of tabs or menu shows its first. */
  let chosen;

  /** @returns {string | undefined} */
  function saved() {
    try {
      const { version, language } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
      return version === VERSION && ALL.some(({ id }) => id === language) ? language : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {string | undefined} id */
  function show(id) {
    if (!id || id === chosen) return;
    chosen = id;
    document.documentElement.dataset.language = id;
    for (const listener of listeners) listener();
  }

  show(saved());
  // Back can bring a page from the browser's memory, with an older choice.
  addEventListener("pageshow", (event) => event.persisted && show(saved()));

  return {
    ALL,

    /**
     * The one of `languages` that the reader has chosen, or else the first.
     * @template {{id: string}} T
     * @param {T[]} languages
     */
    chosen: (languages) => languages.find(({ id }) => id === chosen) ?? languages[0],

    /** The language of the listings. */
    listed: () => chosen ?? ALL[0].id,

    /**
     * The part of the page round `element` that is for other languages only, if there is one.
     * @param {Element} element
     * @returns {HTMLElement | null}
     */
    hiddenPart: (element) =>
      element.closest(`[data-only]:not([data-only~="${Languages.listed()}"])`),

    /**
     * @param {string} id
     * @param {Element} [control] What it was chosen with. That stays where it is
     *   on the screen, though all above it may change in height.
     */
    choose(id, control = document.body) {
      try {
        localStorage.setItem(KEY, JSON.stringify({ version: VERSION, language: id }));
      } catch {
        // With no storage, the choice still holds for this page.
      }
      const { top } = control.getBoundingClientRect();
      show(id);
      scrollBy({ top: control.getBoundingClientRect().top - top, behavior: "instant" });
    },

    /** @param {() => void} listener */
    onChange: (listener) => void listeners.push(listener),
  };
})();

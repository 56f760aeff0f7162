// Puts a workbench in each `<div class="workbench">` that the build has filled in.

/**
 * @typedef {object} Language What a workbench's markup says of one language.
 * @property {string} id Its name in the judge's data, in storage and in highlight.js.
 * @property {string} name
 * @property {string} signature
 * @property {string} starter
 * @property {string} file The name of its self-checking file.
 * @property {string[]} commands What runs that file.
 */

/* global Chapters, Checker, Dom, DraftView, Editor, LanguageNote, Languages, OwnComputer, Problems */
(() => {
  const { make } = Dom;

  /**
   * @param {HTMLElement} host
   * @param {Language[]} languages
   */
  function create(host, languages) {
    const { exercise = "", startFrom, cases = "", service, mayBeSlow } = host.dataset;
    const language = () => Languages.chosen(languages);
    const problems = () => Problems.load(cases.split(" "));

    const editor = Editor.create({
      id: `workbench-${exercise}`,
      onInput,
      onSubmit: () => checker.check(),
    });
    const draft = DraftView.create({ exercise, startFrom, editor, languages, language });
    const checker = Checker.create({
      problems,
      service: service && JSON.parse(service),
      editor,
      language,
      onVerdict,
    });
    const ownComputer = OwnComputer.create({ problems, code: () => editor.code, language });
    const menu = make(
      "select",
      { autocomplete: "off", ariaLabel: "Language" },
      ...languages.map(({ id, name }) => new Option(name, id)),
    );
    menu.addEventListener("change", () => Languages.choose(menu.value, menu));

    function outdate() {
      checker.outdate();
      ownComputer.outdate();
    }

    function onInput() {
      draft.save();
      outdate();
    }

    /** @param {Verdict} verdict */
    function onVerdict({ id, lacksOnlyAMemo, leadsToTheFile }) {
      if (id === "right" || (lacksOnlyAMemo && mayBeSlow !== undefined))
        draft.save({ solved: true });
      if (leadsToTheFile) ownComputer.element.open = true;
    }

    function showLanguage() {
      menu.value = language().id;
      draft.load();
      const canCheck = checker.reset();
      editor.checkKey.hidden = !canCheck;
      ownComputer.reset(!canCheck);
    }

    const element = make(
      "div",
      { className: "widget", role: "group", ariaLabel: "Workbench" },
      make("div", { className: "controls head" }, make("b", {}, "Your solution"), draft.tick, menu),
      editor.element,
      draft.warning,
      make("div", { className: "controls actions" }, ...checker.buttons, ...draft.buttons),
      checker.notice,
      LanguageNote.create(languages, menu),
      checker.element,
      ownComputer.element,
      draft.drawer,
    );
    Dom.keepArrows(element);
    host.append(element);
    host.classList.add("mounted");
    showLanguage();
    Languages.onChange(showLanguage);
    // Another tab may change the draft, while this page is open or while Back holds it in memory.
    for (const event of ["storage", "pageshow"])
      addEventListener(event, () => draft.load() && outdate());
    // Now, so that the file can still be had if the network goes.
    problems();
  }

  for (const host of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll(".workbench[data-languages]")
  )) {
    /** @type {Language[]} */
    const languages = JSON.parse(host.dataset.languages ?? "");
    // Paper has one language, so the signature follows the listings.
    const sign = () =>
      host
        .querySelector(".signature")
        ?.replaceChildren(languages.find(({ id }) => id === Languages.listed())?.signature ?? "");
    sign();
    Languages.onChange(sign);
    // The one-page book is for paper, and loads no cases.
    if (!Chapters.isWholeBook) create(host, languages);
  }
})();

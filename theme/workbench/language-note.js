// Until a reader chooses, the listings are in Rust and a workbench is not. This says why.

/* global Dom, Languages */
/* exported LanguageNote */
const LanguageNote = {
  /**
   * @param {Language[]} languages
   * @param {HTMLElement} menu
   */
  create(languages, menu) {
    const own = Languages.chosen(languages);
    const listed = Languages.chosen(Languages.ALL);
    const why = `The listings are in ${listed.name} until you choose a language. This workbench starts in ${own.name}, which runs in your browser.`;
    const choose = Dom.button(`Show the book in ${own.name}`, () => {
      Languages.choose(own.id, menu);
      menu.focus();
    });
    const element = Dom.make(
      "div",
      { className: "unchosen", hidden: own.id === listed.id },
      Dom.make("p", { className: "note" }, why),
      Dom.make("div", { className: "controls" }, choose),
    );
    Languages.onChange(() => (element.hidden = true));
    return element;
  },
};

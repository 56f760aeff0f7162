// Until a reader chooses, the listings are in Rust and a workbench is not. This says why.

/* global Dom, Languages */
/* exported LanguageNote */
const LanguageNote = {
  /**
   * @param {Language[]} languages
   * @param {HTMLElement} menu
   */
  create(languages, menu) {
    const element = Dom.make("div", { className: "unchosen" });

    function draw() {
      const own = Languages.chosen(languages);
      const listed = languages.find(({ id }) => id === Languages.listed());
      element.hidden = own === listed;
      const choose = Dom.button(`Show the book in ${own.name}`, () => {
        Languages.choose(own.id, menu);
        menu.focus();
      });
      const why = `The listings are in ${listed?.name} until you choose a language. This workbench starts in ${own.name}, which runs in your browser.`;
      element.replaceChildren(
        Dom.make("p", { className: "note" }, why),
        Dom.make("div", { className: "controls" }, choose),
      );
    }

    draw();
    Languages.onChange(draw);
    return element;
  },
};

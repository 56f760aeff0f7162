// Until a reader chooses, the listings are in Rust and a workbench is not. This says why.

/* global Dom, Languages */
/* exported LanguageNote */
const LanguageNote = {
  /**
   * @param {Language[]} languages
   * @param {HTMLElement} menu
   */
  create(languages, menu) {
    const element = Dom.make("p", { className: "note unchosen" });

    function draw() {
      const own = Languages.chosen(languages);
      const listed = languages.find(({ id }) => id === Languages.listed());
      element.hidden = own === listed;
      const choose = Dom.button(`Show the book in ${own.name}`, () => {
        Languages.choose(own.id, menu);
        menu.focus();
      });
      element.replaceChildren(
        `The listings are in ${listed?.name} until you choose a language. This starts in ${own.name}, which runs in your browser. `,
        choose,
      );
    }

    draw();
    Languages.onChange(draw);
    return element;
  },
};

// Keeps the editor and the saved draft the same. It also has the controls that
// replace a draft, none of which loses the draft that it replaces.

/* global Dom, Drafts, Words */
/* exported DraftView */
const DraftView = {
  /**
   * @param {object} options
   * @param {string} options.exercise
   * @param {string | undefined} options.startFrom The exercise whose code this one may start from.
   * @param {ReturnType<typeof Editor.create>} options.editor
   * @param {Language[]} options.languages
   * @param {() => Language} options.language
   */
  create({ exercise, startFrom, editor, languages, language }) {
    const { make, button, dim } = Dom;
    const draft = () => Drafts.of(exercise, language().id);
    /** @type {string | undefined} What this tab last read or saved. */
    let known;

    const warning = make("p", { className: "error", role: "alert" });
    const elsewhere = make("p", { className: "note" });
    const tick = make("span", { className: "tick" }, "✓ Solved");
    const resetButton = button("Reset", () => replace(undoable() ?? language().starter));
    const borrowButton = button("Start from my last solution", borrow);
    const menu = make("select", { autocomplete: "off", ariaLabel: "Earlier drafts" });
    const opener = button("Open", () => replace(earlier()[menu.selectedIndex]));
    const drawer = make(
      "details",
      { className: "drawer" },
      make("summary", {}, "Earlier drafts"),
      make("div", { className: "controls" }, menu, opener),
    );

    const earlier = () =>
      draft()
        .read()
        .draft.earlier.filter((code) => code !== editor.code);

    /** What the starter took the place of, for as long as it is untouched. */
    const undoable = () => (known === language().starter ? earlier()[0] : undefined);

    /**
     * Its length, and its last line that has a word in it.
     * @param {string} code
     */
    function describe(code) {
      const lines = code.trim().split("\n");
      const last = lines.filter((line) => /\w/.test(line)).pop() ?? "";
      return `${Words.count(lines.length, "line")}: ${last.trim().slice(0, 40)}`;
    }

    /** @param {Language} other */
    function hasDraft({ id, starter }) {
      const { code = "" } = Drafts.of(exercise, id).read().draft;
      return code.trim() !== "" && code !== starter;
    }

    function draw() {
      const names = languages
        .filter((other) => other !== language() && hasDraft(other))
        .map(({ name }) => name);
      elsewhere.textContent =
        names.length > 0
          ? `You also have a draft in ${new Intl.ListFormat("en").format(names)}.`
          : "";
      const message = draft().read().warning ?? "";
      if (warning.textContent !== message) warning.textContent = message;
      tick.hidden = !languages.some(({ id }) => Drafts.of(exercise, id).read().draft.solved);
      resetButton.textContent = undoable() === undefined ? "Reset" : "Undo reset";
      dim(resetButton, editor.code === language().starter && undoable() === undefined);
      borrowButton.hidden = !startFrom;
      menu.replaceChildren(...earlier().map((code) => new Option(describe(code))));
      drawer.hidden = menu.length === 0;
    }

    /** @param {{setAside?: string, solved?: boolean}} [more] */
    function save(more) {
      draft().save({ code: editor.code, known, ...more });
      known = editor.code;
      draw();
    }

    /**
     * The only way in which a draft is replaced.
     * @param {string | undefined} code
     */
    function replace(code) {
      if (code === undefined || code === editor.code) return;
      if (editor.code !== language().starter && editor.code.trim()) save({ setAside: editor.code });
      editor.replace(code);
    }

    function borrow() {
      const { code } = Drafts.of(startFrom ?? "", language().id).read().draft;
      if (code?.trim()) replace(code);
      else
        warning.textContent = `This page can find no ${language().name} of yours from the exercise on ${startFrom}. If you wrote some, copy it here.`;
    }

    return {
      buttons: [resetButton, borrowButton],
      warning: make("div", { className: "draft-notes" }, warning, elsewhere),
      tick,
      drawer,
      save,

      /** Shows the saved draft, and says whether that changed the editor's text. */
      load() {
        const shown = editor.code;
        known = draft().read().draft.code;
        editor.show(known ?? language().starter, language());
        draw();
        return editor.code !== shown;
      },
    };
  },
};

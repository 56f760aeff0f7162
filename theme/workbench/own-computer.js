// The drawer that gives the reader one self-checking file, and its command.

/* global Dom, Hints, Paces, Problems, TakeAway */
/* exported OwnComputer */
const OwnComputer = {
  /**
   * @param {object} options
   * @param {() => ReturnType<typeof Problems.load>} options.problems
   * @param {() => string} options.code
   * @param {() => Language} options.language
   */
  create({ problems, code, language }) {
    const { make, button } = Dom;
    const commands = make("pre", {});
    const sanitizerNote = make(
      "p",
      { className: "note" },
      "The -fsanitize option finds an index that is out of bounds, as LeetCode does. If your compiler lacks it, as many on Windows do, leave it out.",
    );
    const said = make("p", { role: "status" });
    const downloadButton = button("", () => give(download));
    const element = make(
      "details",
      { className: "drawer" },
      make("summary", {}, "Check it on your own computer"),
      make(
        "p",
        {},
        "One file holds your code, the cases and what checks them. It prints the first case that fails. Paste it into any online compiler, or save it and run:",
      ),
      commands,
      sanitizerNote,
      make(
        "div",
        { className: "controls" },
        downloadButton,
        button("Copy the file", () => give(copy)),
      ),
      said,
    );

    /** @param {(file: string) => Promise<string> | string} deliver It says what it did. */
    async function give(deliver) {
      const data = await problems();
      if (!data) return said.replaceChildren(Problems.MISSING);
      const { id } = language();
      const check = Problems.check(data, id, code(), id === "python" ? Paces.PYTHON : Paces.QUICK);
      const done = await deliver(TakeAway.file(check));
      const doubt = Hints.ofLanguage(check) ?? Hints.ofCodeOutsideAClass(check)?.hint;
      said.textContent = doubt ? `${done} It may not run. ${doubt}` : done;
    }

    /** @param {string} file */
    function download(file) {
      // Given a type of text, some browsers add .txt to the name.
      const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
      make("a", { href, download: language().file }).click();
      URL.revokeObjectURL(href);
      return `Look for ${language().file} among your downloads.`;
    }

    /** @param {string} file */
    async function copy(file) {
      try {
        await navigator.clipboard.writeText(file);
        return "Copied.";
      } catch {
        return "This browser would not copy it. Download it instead.";
      }
    }

    return {
      element,

      /** Notes that the file last taken has older code in it. */
      outdate: () => said.replaceChildren(),

      /** @param {boolean} isOnlyWay Whether the page cannot check the present language. */
      reset(isOnlyWay) {
        commands.textContent = language().commands.join("\n");
        sanitizerNote.hidden = !commands.textContent.includes("-fsanitize");
        downloadButton.textContent = `Download ${language().file}`;
        downloadButton.classList.toggle("primary", isOnlyWay);
        element.open = isOnlyWay;
        said.replaceChildren();
      },
    };
  },
};

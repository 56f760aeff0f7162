// The drawer that gives the reader one self-checking file, and its command.

/* global Dom, Problems, Programs */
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
      const { id } = language();
      said.textContent = data
        ? await deliver(Programs.takeAway(Problems.check(data, id, code(), id === "python")))
        : Problems.MISSING;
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
        downloadButton.textContent = `Download ${language().file}`;
        downloadButton.classList.toggle("primary", isOnlyWay);
        element.open = isOnlyWay;
        said.replaceChildren();
      },
    };
  },
};

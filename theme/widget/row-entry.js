// The box in which readers enter a row of their own, and its link.

/* global Dom, RowBox, RowLink, Words */
/* exported RowEntry */
const RowEntry = (() => {
  const { make, button } = Dom;

  /**
   * @param {object} options
   * @param {string} options.label
   * @param {string} options.action The button's name.
   * @param {(text: string) => RowResult} options.read
   * @param {(piles: number[]) => string[]} options.use Takes a row, and says what became of it.
   * @param {number} options.most How many piles a link may hold.
   * @param {() => number[]} options.current The row that is on show.
   * @param {() => void} options.reset Goes back to the chapter's own row.
   */
  function create({ label, action, read, use, most, current, reset }) {
    const verdict = make("div", { className: "verdict", role: "status" });
    const { box, text, select, markUsed } = RowBox.create({
      onRow: submit,
      onDoubt: (message) => report([make("p", { className: "error" }, message)]),
    });
    /** Whether the box holds a row that is newer than the one on show. */
    let isPending = false;

    /** @param {HTMLElement[]} said */
    function report(said) {
      verdict.replaceChildren(...said);
      Dom.reveal(verdict);
    }

    /** Reads the box, and says what it holds or what must be mended. */
    function readBox() {
      const result = read(text());
      isPending = true;
      box.setAttribute("aria-invalid", String("error" in result));
      if ("error" in result) {
        if (result.range) select(result.range);
        return void report([make("p", { className: "error" }, result.error)]);
      }
      const { piles, note } = result;
      return {
        piles,
        summary: `Read ${Words.count(piles.length, "pile")}: ${Words.list(piles, 60)}. ${note}`,
      };
    }

    /** @param {string[]} lines */
    const say = (lines) => report(lines.map((line) => make("p", {}, line)));

    /** @param {string[]} notes What must be said first. */
    function submit(notes = []) {
      const entered = readBox();
      if (!entered) return;
      markUsed();
      say([...notes, entered.summary, ...use(entered.piles)]);
    }

    /** The row in the box, if it is newer than the one on show. That one stays on show. */
    function rowToLink() {
      if (!isPending || !text().trim()) return current();
      const entered = readBox();
      if (!entered) return undefined;
      const fits = entered.piles.length <= most;
      say(fits ? [entered.summary] : [entered.summary, `A link holds 1 to ${most} piles.`]);
      return fits ? entered.piles : undefined;
    }

    async function copyLink() {
      const row = rowToLink();
      if (!row) return verdict.append(make("p", {}, "No link was copied."));
      const href = RowLink.to(row);
      let said = "Copied this link: ";
      try {
        await navigator.clipboard.writeText(href);
      } catch {
        said = "The browser would not copy it, so here is the link: ";
      }
      // What was said of the row stays, since it may name something left out.
      verdict.querySelector(".link")?.remove();
      report([
        ...verdict.querySelectorAll("p"),
        make("p", { className: "link" }, said, make("a", { href }, href)),
      ]);
    }

    box.addEventListener("input", () => (isPending = true));
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      submit();
    });

    const submitter = button(action, () => submit());
    submitter.className = "primary";
    const buttons = make(
      "div",
      { className: "controls" },
      submitter,
      button("Book’s row", reset),
      button("Copy link", copyLink),
    );
    return {
      element: make("div", { className: "entry" }, make("label", {}, label, box), buttons, verdict),

      /** Another row has gone on show: takes back what was said of the last. */
      clear() {
        isPending = false;
        verdict.replaceChildren();
      },
    };
  }

  return { create };
})();

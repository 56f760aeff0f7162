// The box in which readers enter a row of their own, and its link.

/* global Dom, Keeper, RowReader, Words */
/* exported RowEntry */
const RowEntry = (() => {
  const { make, button } = Dom;
  /** A browser takes seconds to lay out a very long text, so one is held instead of shown. */
  const MOST_SHOWN = 10_000;
  /** It may also insert text a line at a time, laying the box out after each. */
  const MOST_INSERTED = 500;
  const EXAMPLE = "5 3 4 5";

  /**
   * A box for text of any length. `onHeld` is called when it takes a very long one.
   * @param {() => void} onHeld
   */
  function textBox(onHeld) {
    const box = make("textarea", { rows: 2, spellcheck: false, placeholder: EXAMPLE });
    let held = "";
    box.addEventListener("beforeinput", (event) => {
      const { value, selectionStart, selectionEnd } = box;
      const added = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
      held = added.length > MOST_SHOWN ? value.slice(0, selectionStart) + added + value.slice(selectionEnd) : "";
      box.placeholder = held ? `Your ${held.length.toLocaleString("en")} characters are too many to show.` : EXAMPLE;
      if (added.length <= MOST_INSERTED) return;
      event.preventDefault();
      if (!held) return box.setRangeText(added, selectionStart, selectionEnd, "end");
      box.value = "";
      onHeld();
    });
    return { box, text: () => box.value || held };
  }

  /**
   * @param {object} options
   * @param {string} options.label
   * @param {string} options.action The button's name.
   * @param {(piles: number[]) => string[]} options.use Takes a row, and says what became of it.
   * @param {() => number[]} options.current The row to link to.
   * @param {() => void} options.reset Goes back to the chapter's own row.
   */
  function create({ label, action, use, current, reset }) {
    const verdict = make("div", { className: "verdict", role: "status" });
    const { box, text } = textBox(submit);

    /** @param {HTMLElement[]} parts */
    function report(...parts) {
      verdict.replaceChildren(...parts);
      verdict.scrollIntoView({ block: "nearest" });
    }

    /** @param {Reading} reading */
    function accept({ piles, notes }) {
      box.ariaInvalid = "false";
      const lines = [[`Read ${Words.row(piles, 60)}.`, ...notes].join(" "), ...use(piles)];
      report(...lines.map((line) => make("p", {}, line)));
    }

    function submit() {
      const read = RowReader.read(text());
      if (!("error" in read)) return accept(read);
      box.ariaInvalid = "true";
      const choices = (read.readings ?? []).map((reading) =>
        button(Words.row(reading.piles, 9), () => {
          submitter.focus({ preventScroll: true });
          accept(reading);
        }),
      );
      const question = choices.length > 0 ? " Which did you mean?" : "";
      report(make("p", { className: "error" }, read.error + question), make("div", { className: "controls" }, ...choices));
    }

    async function copyLink() {
      const href = Keeper.link(current());
      let said = "Copied this link: ";
      try {
        await navigator.clipboard.writeText(href);
      } catch {
        said = "The browser would not copy it, so here is the link: ";
      }
      report(make("p", {}, said, make("a", { href }, href)));
    }

    const submitter = button(action, submit);
    const buttons = make("div", { className: "controls" }, submitter, button("Book’s row", reset), button("Copy link", copyLink));
    return {
      element: make("div", { className: "entry" }, make("label", {}, label, box), buttons, verdict),
      /** Takes back what was said of a row that has gone. */
      clear: () => verdict.replaceChildren(),
    };
  }

  return { create };
})();

// The box in which readers enter a row of their own, and its link.

/**
 * What was made of some text: its piles, with a note of anything left out; or a
 * doubt, with the text to ask about; or an error, if there is nothing to ask.
 * @typedef {{piles: number[], note: string} | {doubt: string, text: string} | {error: string}} Reading
 */

/* global Dom, Picker, RowLink, Words */
/* exported RowEntry */
const RowEntry = (() => {
  const { make, button } = Dom;
  /** A browser takes seconds to lay out a very long text, so one is held instead of shown. */
  const MOST_SHOWN = 10_000;
  /** It may also insert text a line at a time, laying the box out after each. */
  const MOST_INSERTED = 500;
  const EXAMPLE = "5 3 4 5";

  /**
   * A box for text of any length. `onLong` is called when it takes a long one.
   * @param {() => void} onLong
   */
  function textBox(onLong) {
    const box = make("textarea", { rows: 1, spellcheck: false, enterKeyHint: "go", placeholder: EXAMPLE });
    let held = "";
    box.addEventListener("beforeinput", (event) => {
      const { value, selectionStart, selectionEnd } = box;
      const added = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
      held = added.length > MOST_SHOWN ? value.slice(0, selectionStart) + added + value.slice(selectionEnd) : "";
      box.placeholder = held ? `Your ${held.length.toLocaleString("en")} characters are too many to show.` : EXAMPLE;
      if (added.length <= MOST_INSERTED) return;
      event.preventDefault();
      if (held) box.value = "";
      else box.setRangeText(added, selectionStart, selectionEnd, "end");
      onLong();
    });
    return { box, text: () => box.value || held };
  }

  /**
   * @param {object} options
   * @param {string} options.label
   * @param {string} options.action The button's name.
   * @param {(text: string) => Reading} options.read
   * @param {(piles: number[]) => string[]} options.use Takes a row, and says what became of it.
   * @param {() => number[]} options.current The row that is on show.
   * @param {() => void} options.reset Goes back to the chapter's own row.
   */
  function create({ label, action, read, use, current, reset }) {
    const verdict = make("div", { className: "verdict", role: "status" });
    const question = make("div", {});
    const answer = make("div", { className: "answer" }, verdict, question);
    const { box, text } = textBox(() => submit(text()));
    /** Whether the box holds a row that is newer than the one on show. */
    let isPending = false;

    /**
     * @param {HTMLElement[]} said
     * @param {HTMLElement[]} asked
     */
    function report(said, asked = []) {
      verdict.replaceChildren(...said);
      question.replaceChildren(...asked);
      answer.scrollIntoView({ block: "nearest" });
    }

    /** @param {number[]} piles They are read like any row, and so held to the same limit. */
    function submitTicked(piles) {
      submitter.focus({ preventScroll: true });
      submit(`[${piles.join(", ")}]`);
    }

    /** @param {string} entered */
    function submit(entered) {
      const reading = read(entered);
      isPending = true;
      box.ariaInvalid = String(!("piles" in reading));
      if ("error" in reading) return report([make("p", { className: "error" }, reading.error)]);
      if ("doubt" in reading) {
        return report([make("p", { className: "error" }, reading.doubt)], Picker.create(reading.text, action, submitTicked));
      }
      const { piles, note } = reading;
      const lines = [`Read ${Words.count(piles.length, "pile")}: ${Words.list(piles, 60)}. ${note}`, ...use(piles)];
      report(lines.map((line) => make("p", {}, line)));
    }

    async function copyLink() {
      if (isPending && text().trim()) {
        submit(text());
        if (isPending) return verdict.append(make("p", {}, "No link was copied."));
      }
      const href = RowLink.to(current());
      let said = "Copied this link: ";
      try {
        await navigator.clipboard.writeText(href);
      } catch {
        said = "The browser would not copy it, so here is the link: ";
      }
      // What was said of the row stays, since it may name something left out.
      verdict.querySelector(".link")?.remove();
      report([...verdict.querySelectorAll("p"), make("p", { className: "link" }, said, make("a", { href }, href))]);
    }

    box.addEventListener("input", () => (isPending = true));
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      submit(text());
    });

    const submitter = button(action, () => submit(text()));
    submitter.className = "primary";
    const buttons = make("div", { className: "controls" }, submitter, button("Book’s row", reset), button("Copy link", copyLink));
    return {
      element: make("div", { className: "entry" }, make("label", {}, label, box), buttons, answer),

      /** Another row has gone on show: takes back what was said of the last. */
      clear() {
        isPending = false;
        verdict.replaceChildren();
        question.replaceChildren();
      },
    };
  }

  return { create };
})();

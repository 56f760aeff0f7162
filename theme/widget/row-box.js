// A box for a row's text, however long. A long paste cannot be seen whole, so it
// is read at once only when nothing else is joined to it.

/* global Dom */
/* exported RowBox */
const RowBox = (() => {
  /** A browser takes seconds to lay out a very long text, so one is held until it needs mending. */
  const MOST_SHOWN = 10_000;
  /** It may also insert text a line at a time, laying the box out after each. */
  const MOST_INSERTED = 500;
  const EXAMPLE = "5 3 4 5";
  const JOINED = "The paste was added to the text in the box. Check where they meet.";

  /**
   * @param {object} options
   * @param {(notes: string[]) => void} options.onRow A long paste is now all of the text.
   * @param {(message: string) => void} options.onDoubt One has met other text.
   */
  function create({ onRow, onDoubt }) {
    const box = Dom.make("textarea", {
      rows: 1,
      spellcheck: false,
      enterKeyHint: "go",
      placeholder: EXAMPLE,
    });
    let held = "";
    /** The text whose row was last used. */
    let used = "";
    /** Whether the edit in progress is a paste that meets other text. */
    let isJoining = false;
    const text = () => box.value || held;
    const unselected = () =>
      (box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd)).trim();

    /** @param {string} long */
    function hold(long) {
      held = long;
      box.placeholder = held
        ? `Your ${held.length.toLocaleString("en")} characters are too many to show.`
        : EXAMPLE;
    }

    /** @param {string} pasted */
    function pasteLong(pasted) {
      const { value, selectionStart: start, selectionEnd: end } = box;
      const isAlone = unselected() === "";
      const followsAUsedRow = value === used && start === end;
      const canBeShown = pasted.length <= MOST_SHOWN;
      if (isAlone || followsAUsedRow) {
        box.value = canBeShown ? pasted : "";
        if (!canBeShown) hold(pasted);
        onRow(isAlone ? [] : ["The paste took the place of the last row."]);
      } else if (canBeShown) {
        box.setRangeText(pasted, start, end, "end");
        box.dispatchEvent(new Event("input"));
        onDoubt(JOINED);
      } else {
        onDoubt("That is too long to add to the text in the box. Empty the box, and paste again.");
      }
    }

    box.addEventListener("beforeinput", (event) => {
      const added = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
      hold("");
      const isLong = added.length > MOST_INSERTED;
      isJoining = !isLong && event.inputType === "insertFromPaste" && unselected() !== "";
      if (!isLong) return;
      event.preventDefault();
      pasteLong(added);
    });

    // In a small box, even a short paste can push the join out of sight.
    box.addEventListener("input", () => {
      if (isJoining && box.scrollHeight > box.clientHeight) onDoubt(JOINED);
    });

    /** @param {[number, number]} range */
    function select([start, end]) {
      // A box writes each line's end as one character.
      const [before, part] = [text().slice(0, start), text().slice(start, end)].map((piece) =>
        piece.replaceAll("\r\n", "\n"),
      );
      if (!box.value) box.value = held;
      // Focus scrolls to a caret, though not to a selection.
      box.blur();
      box.setSelectionRange(before.length, before.length);
      box.focus();
      box.setSelectionRange(before.length, before.length + part.length);
    }

    return { box, text, select, markUsed: () => void (used = box.value) };
  }

  return { create };
})();

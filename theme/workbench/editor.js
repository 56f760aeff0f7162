// A box for code. It is a plain textarea, so that undo, dictation and a phone's
// keyboard all work. Its text is transparent, and lies over a coloured copy.

/// <reference path="hljs.d.ts" />
/* global Dom, Indentation, hljs */
/* exported Editor */
const Editor = {
  /**
   * @param {object} options
   * @param {string} options.id Unique on the page.
   * @param {() => void} options.onInput
   * @param {() => void} options.onSubmit
   */
  create({ id, onInput, onSubmit }) {
    const { make, button } = Dom;
    /** Colouring more than this at every key would hold up the typing. */
    const MOST_COLOURED = 10_000;
    const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
    let language = "";
    let level = "";
    /** @type {number | undefined} */
    let markedLine;
    /** Tab indents only once the reader has begun to edit, so it can pass through. */
    let tabIndents = false;

    const box = make("textarea", { wrap: "off", spellcheck: false, autocapitalize: "off", autocomplete: "off" });
    box.setAttribute("autocorrect", "off");
    box.setAttribute("aria-describedby", `${id}-keys`);
    const numbers = make("div", { className: "numbers", ariaHidden: "true" });
    const copy = make("div", { className: "copy hljs", ariaHidden: "true" });
    const sheet = make("div", { className: "sheet" }, numbers, make("div", { className: "text" }, copy, box));
    const help = make("p", { className: "keys", id: `${id}-keys` }, "Tab indents. Esc, then Tab, leaves the editor. Ctrl+Enter checks.");
    const touchKeys = make("div", { className: "controls touch-keys" }, touchKey("Outdent", Indentation.outdent), touchKey("Indent", Indentation.indent), button("Undo", undo));
    // A tap on one must not put the phone's keyboard away.
    touchKeys.addEventListener("mousedown", (event) => event.preventDefault());

    /** @returns {Selected} */
    const selected = () => ({ text: box.value, start: box.selectionStart, end: box.selectionEnd, level });

    /**
     * @param {string} label
     * @param {(selected: Selected) => Edit} change
     */
    function touchKey(label, change) {
      return button(label, () => apply(change(selected())));
    }

    function undo() {
      box.focus();
      document.execCommand("undo");
    }

    /**
     * Only `execCommand` changes a textarea and keeps its undo history.
     * @param {Edit} edit
     */
    function apply({ from, to, insert, select }) {
      box.focus();
      if (box.value.slice(from, to) !== insert) {
        box.setSelectionRange(from, to);
        document.execCommand(insert ? "insertText" : "delete", false, insert);
      } else {
        box.setSelectionRange(to, to);
      }
      if (select) box.setSelectionRange(...select);
    }

    function draw() {
      // Without this, the copy would have no room for an empty last line.
      const text = `${box.value}\n`;
      const lines = box.value.split("\n").map((_, index) => `${index + 1}\n`);
      const marked = (markedLine ?? Infinity) - 1;
      const mark = marked in lines ? [make("b", {}, lines[marked])] : [];
      numbers.replaceChildren(lines.slice(0, marked).join(""), ...mark, lines.slice(marked + 1).join(""));
      // highlight.js escapes the text, and adds only its own spans.
      if (text.length <= MOST_COLOURED) copy.innerHTML = hljs.highlight(language, text, true).value;
      else copy.textContent = text;
    }

    box.addEventListener("input", () => {
      markedLine = undefined;
      draw();
      onInput();
    });
    // The sheet scrolls, and the box within it must not, or the two texts would part.
    box.addEventListener("scroll", () => {
      sheet.scrollBy(box.scrollLeft, box.scrollTop);
      box.scrollTo(0, 0);
    });

    // A phone's keyboard names no keys, but does say what they would do.
    box.addEventListener("beforeinput", (event) => {
      if (!event.cancelable || event.isComposing) return;
      let edit;
      if (event.inputType === "insertLineBreak") edit = Indentation.newLine(selected());
      if (event.inputType === "deleteContentBackward") edit = Indentation.backspace(selected());
      if (event.inputType === "insertText" && event.data === "}") edit = Indentation.closingBrace(selected());
      if (!edit) return;
      event.preventDefault();
      apply(edit);
    });

    box.addEventListener("pointerdown", () => (tabIndents = true));
    box.addEventListener("blur", () => (tabIndents = false));
    box.addEventListener("keydown", (event) => {
      event.stopPropagation();
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        onSubmit();
      } else if (event.key !== "Tab") {
        if (!MODIFIERS.includes(event.key)) tabIndents = event.key !== "Escape";
      } else if (tabIndents && !event.ctrlKey && !event.altKey) {
        event.preventDefault();
        apply(event.shiftKey ? Indentation.outdent(selected()) : Indentation.tab(selected()));
      }
    });

    return {
      element: make("div", { className: "editor" }, sheet, help, touchKeys),

      get code() {
        return box.value;
      },

      /**
       * Shows a draft. That is no edit, so it cannot be undone.
       * @param {string} code
       * @param {Language} written The language that it is written in.
       */
      show(code, written) {
        language = written.id;
        level = /^ +/m.exec(written.starter)?.[0] ?? "    ";
        box.ariaLabel = `Your solution, in ${written.name}`;
        if (box.value !== code) box.value = code;
        markedLine = undefined;
        draw();
      },

      /**
       * Replaces the whole text, as if the reader had.
       * @param {string} code
       */
      replace: (code) => apply({ from: 0, to: box.value.length, insert: code, select: [0, 0] }),

      /**
       * Marks a line's number, until the next edit.
       * @param {number | undefined} line
       */
      mark(line) {
        markedLine = line;
        draw();
      },

      /**
       * Puts the caret at the end of a line.
       * @param {number} line
       */
      goTo(line) {
        const end = box.value.split("\n").slice(0, line).join("\n").length;
        box.setSelectionRange(end, end);
        box.focus();
        tabIndents = true;
      },
    };
  },
};

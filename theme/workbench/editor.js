// A box for code. It is a plain textarea, so that dictation and a phone's
// keyboard work. Its text is transparent, and lies over a coloured copy.
//
// A browser has one undo history for the whole page, and would carry an Undo
// into another editor or language. So each draft has a history of its own.

/// <reference path="hljs.d.ts" />
/* global Dom, Indentation, UndoHistory, hljs */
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
    const [UNDO, REDO] = [-1, 1];
    /** @type {Map<string, ReturnType<typeof UndoHistory.create>>} By language. */
    const histories = new Map();
    let history = UndoHistory.create("");
    /** Whether the box's `input` events come from this script, and not from the reader. */
    let isScripted = false;
    let language = "";
    let level = "";
    /** @type {number | undefined} */
    let markedLine;
    /** Tab indents only once the reader has begun to edit, so it can pass through. */
    let tabIndents = false;

    const box = make("textarea", {
      wrap: "off",
      spellcheck: false,
      autocapitalize: "off",
      autocomplete: "off",
    });
    box.setAttribute("autocorrect", "off");
    box.setAttribute("aria-describedby", `${id}-keys`);
    const numbers = make("div", { className: "numbers", ariaHidden: "true" });
    const copy = make("div", { className: "copy hljs", ariaHidden: "true" });
    const sheet = make(
      "div",
      { className: "sheet" },
      numbers,
      make("div", { className: "text" }, copy, box),
    );
    const checkKey = make("span", {}, " Ctrl+Enter checks.");
    const help = make(
      "p",
      { className: "keys", id: `${id}-keys` },
      "Tab indents. Esc, then Tab, leaves the editor.",
      checkKey,
    );
    const [undo, redo] = [button("Undo", () => travel(UNDO)), button("Redo", () => travel(REDO))];
    const touchKeys = make(
      "div",
      { className: "controls touch-keys" },
      touchKey("Outdent", Indentation.outdent),
      touchKey("Indent", Indentation.indent),
      undo,
      redo,
    );
    // A tap on one must not put the phone's keyboard away.
    touchKeys.addEventListener("mousedown", (event) => event.preventDefault());

    /** @returns {Selected} */
    const selected = () => ({
      text: box.value,
      start: box.selectionStart,
      end: box.selectionEnd,
      level,
    });

    /**
     * @param {string} label
     * @param {(selected: Selected) => Edit} change
     */
    function touchKey(label, change) {
      return button(label, () => apply(change(selected())));
    }

    /**
     * Unlike setting the box's value, a command scrolls the caret into view.
     * @param {string} command
     * @param {string} [text]
     */
    function execute(command, text) {
      isScripted = true;
      document.execCommand(command, false, text);
      isScripted = false;
    }

    /** @param {Edit} edit */
    function write({ from, to, insert }) {
      box.setSelectionRange(from, to);
      execute(insert ? "insertText" : "delete", insert);
    }

    /** @param {Edit} edit */
    function apply(edit) {
      box.focus();
      history.record(selected());
      const changes = box.value.slice(edit.from, edit.to) !== edit.insert;
      if (changes) write(edit);
      else box.setSelectionRange(edit.to, edit.to);
      if (edit.select) box.setSelectionRange(...edit.select);
      if (changes) edited();
    }

    /** @param {string} [group] See `UndoHistory`. */
    function edited(group) {
      history.record(selected(), group);
      markedLine = undefined;
      draw();
      onInput();
    }

    /** Puts the history's text and selection in the box. */
    function restore() {
      const { text, start, end } = history.present;
      if (box.value !== text) box.value = text;
      box.setSelectionRange(start, end);
    }

    /** The browser's menu offers Undo and Redo only while its own history has both. So make idle edits, and undo one. */
    function enableMenu() {
      const at = box.selectionEnd;
      write({ from: at, to: at, insert: " " });
      write({ from: at, to: at + 1, insert: "" });
      write({ from: at, to: at, insert: " " });
      execute("undo");
      restore();
    }

    /** @param {number} step UNDO or REDO. */
    function travel(step) {
      box.focus();
      if (!history.canGo(step)) return;
      history.go(step);
      restore();
      enableMenu();
      edited();
    }

    function draw() {
      // Without this, the copy would have no room for an empty last line.
      const text = `${box.value}\n`;
      const lines = box.value.split("\n").map((_, index) => `${index + 1}\n`);
      const marked = (markedLine ?? Infinity) - 1;
      const mark = marked in lines ? [make("b", {}, lines[marked])] : [];
      numbers.replaceChildren(
        lines.slice(0, marked).join(""),
        ...mark,
        lines.slice(marked + 1).join(""),
      );
      // highlight.js escapes the text, and adds only its own spans.
      if (text.length <= MOST_COLOURED) copy.innerHTML = hljs.highlight(language, text, true).value;
      else copy.textContent = text;
      Dom.dim(undo, !history.canGo(UNDO));
      Dom.dim(redo, !history.canGo(REDO));
    }

    box.addEventListener("input", (event) => {
      if (isScripted) return;
      const { inputType = "", data } = /** @type {InputEvent} */ (event);
      if (inputType.startsWith("history")) return restore();
      // Typing is undone a word at a time.
      const isTyping =
        /^(insertText|insertCompositionText|deleteContent)/.test(inputType) && data !== " ";
      edited(isTyping ? inputType : undefined);
    });

    // The browser's Undo is sent to whichever box was edited last, and that may not be the one in use.
    document.addEventListener("beforeinput", (event) => {
      const step = { historyUndo: UNDO, historyRedo: REDO }[event.inputType];
      if (!step || isScripted) return;
      const isInUse = document.activeElement === box;
      if (isInUse || event.target === box) event.preventDefault();
      if (isInUse) travel(step);
    });

    // The sheet scrolls, and the box within it must not, or the two texts would part.
    box.addEventListener("scroll", () => {
      sheet.scrollBy(box.scrollLeft, box.scrollTop);
      box.scrollTo(0, 0);
    });

    // A phone's keyboard names no keys, but does say what they would do.
    box.addEventListener("beforeinput", (event) => {
      if (isScripted) return;
      history.record(selected());
      if (!event.cancelable || event.isComposing) return;
      let edit;
      if (event.inputType === "insertLineBreak") edit = Indentation.newLine(selected());
      if (event.inputType === "deleteContentBackward") edit = Indentation.backspace(selected());
      if (event.inputType === "insertText" && event.data === "}")
        edit = Indentation.closingBrace(selected());
      if (!edit) return;
      event.preventDefault();
      apply(edit);
    });

    box.addEventListener("pointerdown", () => (tabIndents = true));
    box.addEventListener("blur", () => (tabIndents = false));
    box.addEventListener("keydown", (event) => {
      event.stopPropagation();
      const shortcut =
        (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
      if (shortcut === "enter") {
        event.preventDefault();
        onSubmit();
      } else if (shortcut === "z" || (shortcut === "y" && event.ctrlKey)) {
        event.preventDefault();
        travel(shortcut === "y" || event.shiftKey ? REDO : UNDO);
      } else if (event.key !== "Tab") {
        if (!MODIFIERS.includes(event.key)) tabIndents = event.key !== "Escape";
      } else if (tabIndents && !event.ctrlKey && !event.altKey) {
        event.preventDefault();
        apply(event.shiftKey ? Indentation.outdent(selected()) : Indentation.tab(selected()));
      }
    });

    return {
      element: make("div", { className: "editor" }, sheet, help, touchKeys),

      /** The words that offer a check from the keyboard. */
      checkKey,

      get code() {
        return box.value;
      },

      /**
       * Shows a draft, and takes up its history where it was left.
       * @param {string} code
       * @param {Language} written The language that it is written in.
       */
      show(code, written) {
        language = written.id;
        level = /^ +/m.exec(written.starter)?.[0] ?? "    ";
        box.setAttribute("aria-label", `Your solution, in ${written.name}`);
        if (box.value !== code) box.value = code;
        history = histories.get(language) ?? UndoHistory.create(box.value);
        histories.set(language, history);
        if (history.present.text !== box.value) history.record(selected(), "typed in another tab");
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

// Asks which values are piles: the reader's text, with a box to tick on each.

/* global Dom, Values, Words */
/* exported Picker */
const Picker = (() => {
  const { make, button } = Dom;
  /** Nobody ticks more boxes than this. The values after them share one. */
  const MOST_BOXES = 300;

  /** @param {string} text */
  const shortened = (text) => (text.length > 60 ? `${text.slice(0, 30)}…${text.slice(-30)}` : text);

  return {
    /**
     * @param {string} text
     * @param {string} action What will be done with the piles, such as "Solve".
     * @param {(piles: number[]) => void} use
     * @returns {HTMLElement[]} Nothing, if the text holds no value.
     */
    create(text, action, use) {
      const { values, after } = Values.find(text);
      if (values.length === 0) return [];
      const [shown, rest] = [values.slice(0, MOST_BOXES), values.slice(MOST_BOXES)];
      const isPlain = (/** @type {Value} */ { readings }) => readings.length === 1;

      /** @type {{box: HTMLInputElement, piles: number[], endsLine: boolean}[]} */
      const choices = [];
      /** @type {(piles: number[], name: string, endsLine: boolean) => HTMLElement} */
      const choice = (piles, name, endsLine) => {
        const box = make("input", { type: "checkbox" });
        choices.push({ box, piles, endsLine });
        return make("label", {}, box, name);
      };

      const parts = shown.flatMap(({ before, readings }, i) => {
        const endsLine = values[i + 1]?.before.includes("\n") ?? true;
        const boxes = readings.flat().map((pile) => choice([pile], Words.number(pile), endsLine));
        // Only a value's last reading can be of several piles.
        return [shortened(before), ...boxes.flatMap((box, j) => (j > 0 && j < readings.length ? [" or ", box] : [box]))];
      });
      if (rest.length === 0) parts.push(shortened(after));
      else if (!rest.every(isPlain)) return [make("p", {}, "There are too many values to ask about. Mend the text, and try again.")];
      else parts.push(" ", choice(rest.flatMap(({ readings }) => readings[0]), `and the other ${Words.count(rest.length, "value")}`, false));

      /** @type {(name: string, wanted: (choice: typeof choices[0]) => boolean) => HTMLElement} */
      const shortcut = (name, wanted) => button(name, () => choices.forEach((each) => (each.box.checked = wanted(each))));
      const shortcuts = [shortcut("Tick none", () => false)];
      // No shortcut may choose between two readings.
      if (values.every(isPlain)) {
        const lines = choices.filter(({ endsLine }) => endsLine).length;
        if (rest.length === 0 && lines > 1 && lines < choices.length) {
          shortcuts.unshift(shortcut("Tick the last of each line", ({ endsLine }) => endsLine));
        }
        shortcuts.unshift(shortcut("Tick all", () => true));
      }

      const [warnings, warn] = Dom.warnings();
      const done = button(`${action} the ticked piles`, () => {
        const piles = choices.flatMap(({ box, piles }) => (box.checked ? piles : []));
        if (piles.length > 0) use(piles);
        else warn("Tick at least one value.");
      });
      done.className = "primary";
      const legend = make("legend", {}, "Which of these are the piles?");
      const controls = make("div", { className: "controls" }, done, ...shortcuts);
      return [make("fieldset", { className: "picker" }, legend, make("div", { className: "values" }, ...parts), controls, warnings)];
    },
  };
})();

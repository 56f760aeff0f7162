// A row of buttons that choose the whole book's language, by mouse or by keyboard.

/* global Dom, Languages */
/* exported LanguageRow */
const LanguageRow = {
  /**
   * Gives `row` a button for each of `languages`.
   * @param {HTMLElement} row
   * @param {{id: string, name: string}[]} languages
   * @param {"tab" | "radio"} role What each button is to a screen reader.
   * @returns {HTMLButtonElement[]}
   */
  fill(row, languages, role) {
    const [groupRole, state] =
      role === "tab" ? ["tablist", "aria-selected"] : ["radiogroup", "aria-checked"];
    const buttons = languages.map(({ id, name }) =>
      Dom.make("button", { type: "button", role, onclick: () => Languages.choose(id, row) }, name),
    );
    const chosenIndex = () => languages.indexOf(Languages.chosen(languages));

    function markChosen() {
      for (const [index, button] of buttons.entries()) {
        const isChosen = index === chosenIndex();
        button.setAttribute(state, String(isChosen));
        button.tabIndex = isChosen ? 0 : -1;
      }
    }

    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const at = chosenIndex();
      /** @type {Record<string, number | undefined>} */
      const targets = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
      if (role === "radio") Object.assign(targets, { ArrowUp: at - 1, ArrowDown: at + 1 });
      const to = targets[event.key];
      if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const button = buttons[(to + buttons.length) % buttons.length];
      button.click();
      button.focus();
    }

    row.setAttribute("role", groupRole);
    row.append(...buttons);
    row.addEventListener("keydown", onKey);
    Dom.keepArrows(row);
    markChosen();
    Languages.onChange(markChosen);
    return buttons;
  },
};

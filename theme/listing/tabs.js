// Gives each listing that has translations a row of tabs. They choose the whole
// book's language, and page/listings.css shows the panel that goes with it.

/* global Dom, Languages */
(() => {
  /** @type {(element: Element, attributes: Record<string, string>) => void} */
  const set = (element, attributes) =>
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));

  /**
   * @param {Element} listing
   * @param {number} number Its place on the page.
   */
  function addTabs(listing, number) {
    const [row, ...children] = /** @type {HTMLElement[]} */ ([...listing.children]);
    const panels = children.filter((child) => child.dataset.only);
    const tabs = panels.map((panel) => {
      const { only: id = "", name = "" } = panel.dataset;
      const button = Dom.button(name, () => Languages.choose(id, row));
      const [tabId, panelId] = [`tab-${number}-${id}`, `panel-${number}-${id}`];
      set(button, { id: tabId, role: "tab", "aria-controls": panelId });
      set(panel, { id: panelId, role: "tabpanel", "aria-labelledby": tabId });
      return { id, button };
    });

    function markChosen() {
      for (const tab of tabs) {
        const isChosen = tab === Languages.chosen(tabs);
        set(tab.button, { "aria-selected": String(isChosen), tabindex: isChosen ? "0" : "-1" });
      }
    }

    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const at = tabs.indexOf(Languages.chosen(tabs));
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const { button } = tabs[(to + tabs.length) % tabs.length];
      button.click();
      button.focus();
    }

    set(row, { role: "tablist", "aria-label": "Language" });
    row.append(...tabs.map(({ button }) => button));
    row.addEventListener("keydown", onKey);
    Dom.keepArrows(row);
    markChosen();
    Languages.onChange(markChosen);
  }

  document.querySelectorAll(".translated").forEach(addTabs);
})();

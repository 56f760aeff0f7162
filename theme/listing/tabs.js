// Gives each listing that has translations a row of tabs. They choose the whole
// book's language, and page/listings.css shows the panel that goes with it.

/* global LanguageRow */
document.querySelectorAll(".translated").forEach((listing, number) => {
  const [row, ...children] = /** @type {HTMLElement[]} */ ([...listing.children]);
  const panels = children.filter((child) => child.dataset.name);
  const languages = panels.map(({ dataset }) => ({
    id: dataset.only ?? "",
    name: dataset.name ?? "",
  }));

  row.setAttribute("aria-label", "Language");
  LanguageRow.fill(row, languages, "tab").forEach((tab, index) => {
    const panel = panels[index];
    tab.id = `tab-${number}-${panel.dataset.only}`;
    panel.id = `panel-${number}-${panel.dataset.only}`;
    tab.setAttribute("aria-controls", panel.id);
    panel.setAttribute("role", "tabpanel");
    panel.setAttribute("aria-labelledby", tab.id);
  });
});

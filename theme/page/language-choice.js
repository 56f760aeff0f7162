// Turns each <div class="language-choice"> into the listings' row of tabs, with no listing under it.

/* global Dom, LanguageRow, Languages */
for (const choice of document.querySelectorAll(".language-choice")) {
  const label = "Your language";
  const row = Dom.make("div", { className: "tabs", ariaLabel: label });
  LanguageRow.fill(row, Languages.ALL, "radio");
  choice.append(Dom.make("span", { ariaHidden: "true" }, label), row);
}

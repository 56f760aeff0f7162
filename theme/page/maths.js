// What formulas need that CSS cannot do.

/* global Dom */

// A name such as max stays upright, unlike a single letter.
for (const name of document.querySelectorAll("mi")) {
  if (name.textContent.length > 1) name.setAttribute("mathvariant", "normal");
}

// A line may break after any formula, even before a word joiner. Only a wrapper
// keeps its punctuation with it.
for (const formula of document.querySelectorAll(".katex")) {
  const text = formula.nextSibling;
  if (!(text instanceof Text && /^[.,;:?)]/.test(text.data))) continue;
  text.splitText(1);
  const wrapper = Dom.make("span", { className: "punctuated" });
  formula.before(wrapper);
  wrapper.append(formula, text);
}

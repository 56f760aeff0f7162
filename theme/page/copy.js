// Makes Copy give a listing whole. mdBook's button asks this global for the
// text, and its own version leaves out the folded lines.

Object.assign(window, {
  playground_text: (/** @type {HTMLElement} */ pre) => pre.querySelector("code")?.textContent ?? "",
});

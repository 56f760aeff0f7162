// Shows a figure's frames one at a time. Without this script, all are shown.

/* global Dom */
for (const frames of document.querySelectorAll("figure > .frames")) {
  const all = [...frames.children];
  const count = Dom.make("span", {});
  const previous = Dom.button("Previous", () => turn(-1));
  const next = Dom.button("Next", () => turn(1));
  let current = 0;

  /**
   * @param {number} step
   * @returns {boolean}
   */
  const turn = (step) => {
    current = Math.max(0, Math.min(all.length - 1, current + step));
    all.forEach((frame, index) => frame.classList.toggle("current", index === current));
    count.textContent = `${current + 1} of ${all.length}`;
    Dom.dim(previous, current === 0);
    Dom.dim(next, current === all.length - 1);
    return true;
  };

  const figure = /** @type {HTMLElement} */ (frames.parentElement);
  figure.tabIndex = -1;
  all.forEach((frame, index) => frame.addEventListener("beforematch", () => turn(index - current)));
  Dom.keepArrows(figure, turn);
  frames.classList.add("stepped");
  frames.ariaLive = "polite";
  frames.after(Dom.make("div", { className: "controls" }, previous, count, next));
  turn(0);
}

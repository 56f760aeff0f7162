// Shows a figure's frames one at a time. Without this script, a figure is as it is on paper.

/* global Dom */
for (const frames of document.querySelectorAll("figure > .frames")) {
  const figure = /** @type {HTMLElement} */ (frames.parentElement);
  const all = [...frames.children];
  const last = all.length - 1;
  // The frames of a scene share one picture, whose parts each list the frames that they are in.
  const parts = /** @type {NodeListOf<SVGElement>} */ (figure.querySelectorAll("[data-frames]"));

  const previous = Dom.button("Previous", () => turn(-1));
  const next = Dom.button("Next", () => turn(1));
  const slider = Dom.make("input", { type: "range", max: String(last), ariaLabel: "Step" });
  const count = Dom.make("span", { className: "count" });

  /** A drawing that scrolls follows the part that the frame is about. */
  const follow = () => {
    for (const drawing of figure.querySelectorAll(".drawing[data-more]")) {
      /** @type {(marks: string, start: "left" | "top", end: "right" | "bottom") => number} */
      const offCentre = (marks, start, end) => {
        const boxes = [...drawing.querySelectorAll(marks)]
          .map((mark) => mark.getBoundingClientRect())
          .filter(({ width }) => width > 0);
        if (boxes.length === 0) return 0;
        const [least, most] = [
          Math.min(...boxes.map((box) => box[start])),
          Math.max(...boxes.map((box) => box[end])),
        ];
        const view = drawing.getBoundingClientRect();
        return (least + most - view[start] - view[end]) / 2;
      };
      // There may be height for only one level of a tree.
      drawing.scrollBy(
        offCentre(".written, .read", "left", "right"),
        offCentre(".written", "top", "bottom"),
      );
    }
  };

  /** @param {number} wanted */
  const show = (wanted) => {
    const current = Math.max(0, Math.min(last, wanted));
    all.forEach((frame, index) => frame.classList.toggle("current", index === current));
    for (const part of parts) {
      const within = (part.dataset.frames ?? "").split(" ").map(Number);
      part.classList.toggle("current", within.includes(current));
    }
    slider.valueAsNumber = current;
    count.textContent = `${current + 1} of ${all.length}`;
    slider.setAttribute("aria-valuetext", count.textContent);
    Dom.dim(previous, current === 0);
    Dom.dim(next, current === last);
    follow();
  };

  /**
   * @param {number} step
   * @returns {boolean}
   */
  const turn = (step) => {
    show(slider.valueAsNumber + step);
    return true;
  };

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  all.forEach((frame, index) => frame.addEventListener("beforematch", () => show(index)));
  Dom.keepArrows(figure, turn);
  figure.tabIndex = -1;
  figure.classList.add("stepped");
  frames.setAttribute("aria-live", "polite");
  frames.after(Dom.make("div", { className: "controls" }, previous, count, next, slider));
  show(0);
}

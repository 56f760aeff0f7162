// What the book's widgets share. These are classic scripts, one global each,
// because browsers refuse to load modules from file://.

/* exported Dom */
const Dom = {
  /**
   * Makes an element. Strings become text nodes, never markup.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {...(Node | string)} children
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  },

  /**
   * @param {string} label
   * @param {() => void} onclick
   * @returns {HTMLButtonElement}
   */
  button(label, onclick) {
    return Dom.make("button", { type: "button", onclick }, label);
  },

  /**
   * Keeps the left and right arrows, pressed in `element`, from turning the
   * page. `onArrow` is given -1 or 1, and returns whether it used the key.
   * @param {HTMLElement} element
   * @param {(step: number, target: EventTarget | null) => boolean} [onArrow]
   */
  keepArrows(element, onArrow) {
    element.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
      event.stopPropagation();
      if (onArrow?.(step, event.target)) event.preventDefault();
    });
  },
};

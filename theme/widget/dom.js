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
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(properties)) {
      // Before version 119, Firefox has these only as attributes.
      if (/^(role$|aria)/.test(name))
        element.setAttribute(name.replace("aria", "aria-"), String(value));
      else Object.assign(element, { [name]: value });
    }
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
   * Dims a button. `disabled` would drop the keyboard's focus.
   * @param {HTMLButtonElement} button
   * @param {boolean} dimmed
   */
  dim(button, dimmed) {
    button.setAttribute("aria-disabled", String(dimmed));
  },

  /**
   * Scrolls as little as will show each of these. If they do not all fit, the later ones win.
   * @param {...(Element | null)} elements
   */
  reveal(...elements) {
    for (const element of elements)
      element?.scrollIntoView({ block: "nearest", inline: "nearest" });
  },

  /**
   * A place for warnings, and a way to add one that it does not hold already.
   * @returns {[HTMLElement, (message: string) => void]}
   */
  warnings() {
    const place = Dom.make("p", { className: "error", role: "alert" });
    const warn = (/** @type {string} */ message) => {
      if (!place.textContent.includes(message)) place.append(`${message} `);
    };
    return [place, warn];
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

// Draws piles as heaps of stones, all of one row to the same scale.

/* exported Heaps */
const Heaps = (() => {
  /** A full heap with a base of seven. Any more would be too small to see. */
  const MOST_STONES = 28;
  /** From one stone's centre to the next, along a layer and between layers. */
  const [ACROSS, UP] = [10, 6.8];

  /**
   * @param {string} tag
   * @param {Record<string, string | number>} attributes
   * @param {...SVGElement} children
   */
  function shape(tag, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...children);
    return element;
  }

  /**
   * How many stones lie in each layer, from the ground up: 9 is 4, 3, 2.
   * @param {number} count
   */
  function layers(count) {
    let width = 0;
    while ((width * (width + 1)) / 2 < count) width++;
    const sizes = [];
    for (let left = count; left > 0; left -= width--) sizes.push(Math.min(width, left));
    return sizes;
  }

  /**
   * No two neighbours are quite alike, but the same seed always gives the same stone.
   * @param {number} x
   * @param {number} y
   * @param {number} seed
   */
  function stone(x, y, seed) {
    const vary = (/** @type {number} */ rate) => Math.sin(seed * rate);
    const transform = `translate(${x} ${y}) rotate(${16 * vary(12.9)})`;
    const body = shape("ellipse", { rx: 4.9 + 0.3 * vary(7.3), ry: 3.8 + 0.3 * vary(4.1), class: `shade-${seed % 3}` });
    return shape("g", { class: "stone", transform }, body, shape("path", { d: "M-3-.9Q-2.2-2.4-.2-2.4" }));
  }

  return {
    /** @param {number[]} piles */
    of(piles) {
      const largest = Math.max(...piles.map(Math.abs));
      const unit = Math.max(1, Math.ceil(largest / MOST_STONES));
      const layersOf = (/** @type {number} */ pile) => layers(Math.ceil(Math.abs(pile) / unit));
      const width = ACROSS * Math.max(4, ...layersOf(largest)) + 4;
      const height = UP * Math.max(2, ...piles.map((pile) => layersOf(pile).length)) + 5;

      return {
        /** How many of a pile's stones one drawn stone stands for. */
        unit,

        /** @param {number} index */
        draw(index) {
          const sizes = layersOf(piles[index]);
          const stones = sizes.flatMap((size, layer) => {
            // A short top layer rests in the middle hollows of the one below.
            const hollows = sizes[0] - layer;
            const first = Math.floor((hollows - size) / 2) - (hollows - 1) / 2;
            return Array.from({ length: size }, (_, i) => stone((first + i) * ACROSS, -3.6 - layer * UP, 5 * index + 8 * layer + i));
          });
          const shadow = shape("ellipse", { class: "shadow", rx: ((sizes[0] ?? 1) * ACROSS) / 2 + 2, ry: 1.8 });
          const viewBox = `${-width / 2} ${2 - height} ${width} ${height}`;
          return shape("svg", { class: piles[index] < 0 ? "heap debt" : "heap", viewBox, "aria-hidden": "true" }, shadow, ...stones);
        },
      };
    },
  };
})();

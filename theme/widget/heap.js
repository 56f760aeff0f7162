// Draws piles as stacks of stones, all of one row to the same scale, so that height shows size.

/* exported Heaps */
const Heaps = (() => {
  /** Stones are drawn one for one while they can be counted. A row with a larger pile is scaled down. */
  const [MOST_COUNTED, MOST_SCALED] = [20, 12];
  /** The width of a picture, and the height that each stone adds. */
  const [WIDTH, RISE] = [30, 5];

  /**
   * @param {string} tag
   * @param {Record<string, string | number>} attributes
   * @param {...SVGElement} children
   */
  function shape(tag, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes))
      element.setAttribute(name, String(value));
    element.append(...children);
    return element;
  }

  /**
   * A flat pebble. No two neighbours are quite alike, but the same seed always gives the same one.
   * @param {number} level How many stones lie under it.
   * @param {number} above How many lie on it. The more, the wider it is.
   * @param {number} seed
   */
  function stone(level, above, seed) {
    const vary = (/** @type {number} */ rate) => Math.sin(seed * rate);
    const w = 12.5 - 6.5 * 0.8 ** above + 0.9 * vary(7.3);
    const h = 2.9 + 0.25 * vary(4.1);
    const bulge = 0.3 * w * vary(2.3);
    const outline = `M${-w} .4 Q${-w} ${-h} ${bulge} ${-h} Q${w} ${-h} ${w} .2 Q${w} ${h} 0 ${h} Q${-w} ${h} ${-w} .4Z`;
    const shine = `M${-0.68 * w} -.5 Q${-0.55 * w} -1.6 ${-0.15 * w} -1.7`;
    const transform = `translate(${1.1 * vary(5.2)} ${-3 - level * RISE}) rotate(${3.5 * vary(12.9)})`;
    const body = shape("path", { class: "body", d: outline });
    const shade = shape("path", {
      class: `shade shade-${Math.floor(1.5 + 1.49 * vary(8.7))}`,
      d: outline,
    });
    return shape(
      "g",
      { class: "stone", transform },
      body,
      shade,
      shape("path", { class: "shine", d: shine }),
    );
  }

  return {
    /** @param {number[]} piles */
    of(piles) {
      const largest = Math.max(...piles.map(Math.abs));
      const unit = largest > MOST_COUNTED ? Math.ceil(largest / MOST_SCALED) : 1;
      const drawn = (/** @type {number} */ pile) => Math.ceil(Math.abs(pile) / unit);
      // All rows of single digits are equally high, so a new random row moves no button.
      const height = RISE * Math.max(9, drawn(largest)) + 4;

      return {
        /** How many of a pile's stones one drawn stone stands for. */
        unit,

        /** @param {number} index */
        draw(index) {
          const count = drawn(piles[index]);
          const stones = Array.from({ length: count }, (_, level) =>
            stone(level, count - 1 - level, 23 * index + level + 1),
          );
          const shadow = shape("ellipse", { class: "shadow", rx: 13, ry: 1.8 });
          const viewBox = `${-WIDTH / 2} ${2 - height} ${WIDTH} ${height}`;
          const heap = shape(
            "svg",
            { class: piles[index] < 0 ? "heap debt" : "heap", viewBox, "aria-hidden": "true" },
            shadow,
            ...stones,
          );
          heap.style.setProperty("--aspect", String(WIDTH / height));
          return heap;
        },
      };
    },
  };
})();

// What formulas need that CSS cannot do.

(() => {
  // Firefox would take its italics from a maths font. Instead maths.css slants
  // each single letter, and leaves a name such as max upright.
  for (const name of document.querySelectorAll("mi:not([mathvariant])")) {
    if (name.textContent.length === 1) name.setAttribute("data-letter", name.textContent);
    name.setAttribute("mathvariant", "normal");
  }

  /** @type {(tag: string, ...children: Node[]) => Element} */
  function make(tag, ...children) {
    const element = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
    element.append(...children);
    return element;
  }

  /**
   * The indices of what stands directly inside the bracket at `opening`.
   * @param {string[]} texts
   * @param {number} opening
   */
  function directlyInside(texts, opening) {
    const found = [];
    for (let i = opening + 1, depth = 1; depth > 0 && i < texts.length - 1; i++) {
      if (depth === 1) found.push(i);
      depth += Number(/^[([]$/.test(texts[i])) - Number(/^[)\]]$/.test(texts[i]));
    }
    return found;
  }

  /**
   * Where to break `parts`: in a max or a min, after its first comma or else
   * before its last sign; in a chain of relations, before the last.
   * @param {Element[]} parts
   * @returns {{ indent: number, at: number } | undefined} The new line starts with part `at`, under part `indent`.
   */
  function findBreak(parts) {
    const texts = parts.map((part) => part.textContent);
    const name = texts.findIndex((text) => /^(max|min)/.test(text));
    const opening = name < 0 ? -1 : texts.indexOf("(", name);
    const inside = opening < 0 ? [] : directlyInside(texts, opening);
    const comma = inside.find((i) => texts[i] === ",");
    const at = comma ? comma + 1 : inside.filter((i) => /^[+−]$/.test(texts[i])).at(-1);
    if (at) return { indent: opening + 1, at };
    const relations = texts.flatMap((text, i) => (/^[=≤≥<>]$/.test(text) ? [i] : []));
    if (relations.length > 1) return { indent: relations[0], at: relations[relations.length - 1] };
  }

  /**
   * A copy of a displayed formula, with each line that can be broken in two.
   * @param {Element} math
   */
  function narrowed(math) {
    const copy = /** @type {Element} */ (math.cloneNode(true));
    if (!copy.querySelector("mtable")) {
      const table = make(
        "mtable",
        make("mtr", make("mtd"), make("mtd", ...copy.querySelectorAll("semantics > *"))),
      );
      table.setAttribute("columnalign", "right left");
      copy.replaceChildren(table);
    }
    for (const line of copy.querySelectorAll("mtd:nth-child(2):last-child mrow:only-child")) {
      const parts = [...line.children];
      const found = findBreak(parts);
      if (!found) continue;
      const indent = make(
        "mphantom",
        ...parts.slice(0, found.indent).map((part) => part.cloneNode(true)),
      );
      const rest = parts.slice(found.at);
      if (!rest[0].textContent.trim()) rest.shift();
      line
        .closest("mtr")
        ?.after(make("mtr", make("mtd"), make("mtd", make("mrow", indent, ...rest))));
    }
    return copy;
  }

  const formulas = [...document.querySelectorAll(".katex > math[display]")].map((wide) => ({
    box: /** @type {HTMLElement} */ (wide.parentElement),
    wide,
  }));

  function widen() {
    for (const { box, wide } of formulas) if (!wide.isConnected) box.replaceChildren(wide);
  }

  /** No browser breaks a formula by itself, so swap each that does not fit for its narrow form. */
  function fit() {
    widen();
    const tooWide = formulas.filter(({ box }) => box.scrollWidth > box.clientWidth);
    for (const { box, wide } of tooWide) box.replaceChildren(narrowed(wide));
  }

  // Not at once, since a swap itself resizes its box.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const { box } of formulas) observer.observe(box);
  document.fonts.addEventListener("loadingdone", fit);
  addEventListener("beforeprint", widen);
  addEventListener("afterprint", fit);
})();

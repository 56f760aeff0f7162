// Turns each <div class="trace"> into a table to step through, on any row.
// Its state is the row and the number of cells shown.

/* global Dom, Steps, TraceView, Widget, Words */
(() => {
  const MAX_PILES = 10;
  const { make, button } = Dom;
  const KEY = "Dashed cells are read, and the heavy cell is written.";
  const KEYS = { table: KEY, "one-row": `${KEY} Faded cells are forgotten: the array dp holds the rest.` };

  /** @param {HTMLElement} trace */
  function mount(trace) {
    const view = /** @type {View} */ (trace.dataset.view);
    const widget = Widget.create(trace, {
      kept: {
        key: `trace:${view}`,
        noun: "trace",
        most: MAX_PILES,
        start: (row) => ({ row, step: 0 }),
        isSound: ({ row, step }) => Number.isInteger(step) && step >= 0 && step <= Steps.of(row).length,
      },
      entry: {
        label: `Your own row, of up to ${MAX_PILES} piles`,
        action: "Trace",
        use(row) {
          if (row.length < 1 || row.length > MAX_PILES) return [`The trace keeps its row: it holds 1 to ${MAX_PILES} piles.`];
          restart(row);
          return ["It is now in the table."];
        },
      },
      reset: restart,
      draw,
    });

    const table = make("div", { className: "table-wrapper" });
    const count = make("span", { className: "count" });
    const working = make("div", { className: "working", role: "status" });
    const back = [button("First", () => go(0)), button("Previous", () => go(widget.state.step - 1))];
    const forward = [button("Next", () => go(widget.state.step + 1)), button("Last", () => go(Infinity))];
    const question = make("span", {});
    const guess = make("input", { type: "text", autocomplete: "off", enterKeyHint: "go" });
    const check = make("button", {}, "Check");

    /** @param {{row: number[], step: number}} state */
    function draw({ row, step }) {
      const steps = Steps.of(row);
      const [now, next] = [steps[step - 1], steps[step]];
      table.replaceChildren(TraceView.table(row, steps, step, view));
      const lines = now ? Steps.working(row, now, view) : ["Type the cell marked ?, or press Next to see it."];
      working.replaceChildren(...lines.map((line) => make("p", {}, line)));
      count.textContent = `${step} of ${steps.length}`;
      question.textContent = next ? `Your turn: f(${next.l}, ${next.r}) =` : "The table is full.";
      guess.value = "";
      guess.readOnly = !next;
      for (const control of back) Dom.dim(control, !now);
      for (const control of [...forward, check]) Dom.dim(control, !next);
      // A wide table scrolls sideways to keep up.
      const cell = table.querySelector("td.written") ?? table.querySelector("tbody tr:last-child .cell");
      if (cell instanceof HTMLElement) table.scrollLeft = cell.offsetLeft + cell.offsetWidth / 2 - table.clientWidth / 2;
    }

    /** @param {number[]} row */
    function restart(row) {
      widget.change({ row, step: 0 });
    }

    /** @param {number} step */
    function go(step) {
      const { row } = widget.state;
      widget.change({ row, step: Math.max(0, Math.min(step, Steps.of(row).length)) });
    }

    /** @param {Event} event */
    function judge(event) {
      event.preventDefault();
      const next = Steps.of(widget.state.row)[widget.state.step];
      if (!next) return;
      const text = guess.value.trim().replace(/[−–]/, "-");
      if (!/^[-+]?\d+$/.test(text)) return widget.warn("Type a whole number, such as 4 or -2, or press Next.");
      const right = Number(text) === next.value;
      go(widget.state.step + 1);
      const said = `${right ? "Right" : `Not ${text.replace("-", "−")}`}: f(${next.l}, ${next.r}) is ${Words.number(next.value)}.`;
      working.prepend(make("p", { className: right ? "right" : "error" }, said));
    }

    Dom.keepArrows(trace, (step, target) => {
      const steps = !(target instanceof Element && target.matches("input, textarea"));
      if (steps) go(widget.state.step + step);
      return steps;
    });

    widget.show(
      table,
      make("div", { className: "controls" }, ...back, count, ...forward),
      make("form", { className: "controls", onsubmit: judge }, make("label", {}, question, " ", guess), check),
      widget.warnings,
      working,
      make("p", { className: "note" }, KEYS[view]),
    );
  }

  for (const trace of document.querySelectorAll(".trace")) {
    if (trace instanceof HTMLElement) mount(trace);
  }
})();

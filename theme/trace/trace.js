// Turns each <div class="trace"> into a table to step through, on any row.
// Its state is the row and the number of cells shown.

/* global Dom, RowReader, Steps, TraceView, Widget, Words */
(() => {
  const MAX_PILES = 10;
  const { make, button } = Dom;
  const { maths } = TraceView;
  const KEY = "Dashed cells are read, and the heavy cell is written.";
  const KEYS = {
    table: KEY,
    "one-row": `${KEY} Faded cells are forgotten: the array dp holds the rest.`,
  };

  /** @param {HTMLElement} trace */
  function mount(trace) {
    const view = /** @type {View} */ (trace.dataset.view);
    const widget = Widget.create(trace, {
      kept: {
        key: `trace:${view}`,
        noun: "trace",
        most: MAX_PILES,
        start: (row) => ({ row, step: 0 }),
        isSound: ({ row, step }) =>
          Number.isInteger(step) && step >= 0 && step <= Steps.of(row).length,
        describe: ({ row, step }) => `${step} of ${Steps.of(row).length}`,
      },
      progressField: "step",
      entry: {
        label: `Your own row, of up to ${MAX_PILES} piles`,
        action: "Trace",
        read: RowReader.read,
        use(row) {
          if (row.length > MAX_PILES)
            return [`The trace keeps its row: it holds 1 to ${MAX_PILES} piles.`];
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
    const back = [
      button("First", () => go(0)),
      button("Previous", () => go(widget.state.step - 1)),
    ];
    const forward = [
      button("Next", () => go(widget.state.step + 1)),
      button("Last", () => go(Infinity)),
    ];
    const question = make("span", {});
    const guess = make("input", { type: "text", autocomplete: "off", enterKeyHint: "go" });
    const check = make("button", { className: "primary" }, "Check");

    /** @param {{row: number[], step: number}} state */
    function draw({ row, step }) {
      const steps = Steps.of(row);
      const [now, next] = [steps[step - 1], steps[step]];
      table.replaceChildren(TraceView.table(row, steps, step, view));
      // The working stands under the next cell's question, so it says whose it is.
      const lines = now
        ? [`Just written: f(${now.l}, ${now.r}).`, ...Steps.working(row, now, view)]
        : ["Type the cell marked ?, or press Next to see it."];
      working.replaceChildren(...lines.map((line) => make("p", {}, ...maths(line))));
      count.textContent = `${step} of ${steps.length}`;
      if (next) question.replaceChildren(...maths(`Your turn: f(${next.l}, ${next.r}) =`));
      else
        question.textContent = `The table is full, and Alice’s margin is ${Words.number(now.value)}.`;
      guess.value = "";
      guess.hidden = check.hidden = !next;
      for (const control of back) Dom.dim(control, !now);
      for (const control of forward) Dom.dim(control, !next);
      TraceView.follow(table);
    }

    /** @param {number[]} row */
    function restart(row) {
      widget.replace({ row, step: 0 });
    }

    /** @param {number} step */
    function go(step) {
      const { row } = widget.state;
      widget.step(Math.max(0, Math.min(step, Steps.of(row).length)));
      Dom.reveal(working, table, table.querySelector(".asked"));
    }

    /** @param {Event} event */
    function judge(event) {
      event.preventDefault();
      const next = Steps.of(widget.state.row)[widget.state.step];
      guess.focus({ preventScroll: true });
      const text = guess.value.trim().replace(/[−–]/, "-");
      if (!/^[-+]?\d+$/.test(text))
        return widget.warn("Type a whole number, such as 4 or -2, or press Next.");
      const right = Number(text) === next.value;
      go(widget.state.step + 1);
      const word = right ? "Right" : `Not ${text.replace("-", "−")}`;
      const said = `${word}: f(${next.l}, ${next.r}) is ${Words.number(next.value)}.`;
      const verdict = make("p", { className: right ? "correct" : "error" }, ...maths(said));
      working.firstElementChild?.replaceWith(verdict);
      if (guess.hidden) back[1].focus({ preventScroll: true });
    }

    Dom.keepArrows(trace, (step, target) => {
      const steps = !(target instanceof Element && target.closest("input, .drawer"));
      if (steps) go(widget.state.step + step);
      return steps;
    });

    const key = make("p", { className: "note" }, KEYS[view]);
    const form = make(
      "form",
      { className: "controls", onsubmit: judge },
      make("label", {}, question, " ", guess),
      check,
    );
    const controls = make("div", { className: "controls stepper" }, ...back, count, ...forward);
    widget.show([table, controls, form, widget.warnings, working, key], "Your own row");
  }

  for (const trace of document.querySelectorAll(".trace")) {
    if (trace instanceof HTMLElement) mount(trace);
  }
})();

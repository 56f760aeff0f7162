// The Check and Stop buttons, and the place where progress and the verdict show.

/* global Dom, Problems, RunJavaScript, RunPython, RunRust, VerdictView, Verdicts */
/* exported Checker */
const Checker = (() => {
  const { make, button, dim } = Dom;
  const RUNNERS = new Map([
    ["python", RunPython],
    ["javascript", RunJavaScript],
    ["rust", RunRust],
  ]);
  /** @type {AbortController | undefined} A page runs one check at a time, so that none slows another. */
  let latest;

  return {
    /**
     * @param {object} options
     * @param {() => Promise<Problem | undefined>} options.problem
     * @param {ReturnType<typeof Editor.create>} options.editor
     * @param {() => Language} options.language
     * @param {(verdict: Verdict) => void} options.onVerdict
     */
    create({ problem, editor, language, onVerdict }) {
      /** @type {AbortController | undefined} */
      let running;
      const checkButton = Object.assign(button("Check", check), { className: "primary" });
      const stopButton = button("Stop", () => running?.abort());
      const notice = make("p", { className: "note" });
      const bar = make("progress", { ariaLabel: "Progress" });
      const result = make("div", { role: "status" });

      /** @param {AbortController | undefined} run */
      function setRunning(run) {
        running = run;
        dim(checkButton, Boolean(run));
        if (!run && document.activeElement === stopButton) checkButton.focus();
        stopButton.hidden = bar.hidden = !run;
      }

      /** @type {Job["progress"]} */
      function showProgress(doing, fraction) {
        if (result.textContent !== doing) result.replaceChildren(make("p", { className: "doing" }, doing));
        if (fraction === undefined) bar.removeAttribute("value");
        else bar.value = fraction;
      }

      /**
       * @param {Runner} runner
       * @param {string} code
       * @param {AbortSignal} signal
       */
      async function verdictOn(runner, code, signal) {
        const { id } = language();
        const found = await problem();
        if (!found) return Verdicts.make("Not checked", `${Problems.MISSING} That says nothing about your code.`);
        if (signal.aborted) return undefined;
        const program = Problems.program(found, id, code, Verdicts.ROOT);
        return runner.run({ code, program, count: found.count, signal, progress: (...news) => signal.aborted || showProgress(...news) });
      }

      async function check() {
        const runner = RUNNERS.get(language().id);
        if (running || !runner) return;
        latest?.abort();
        const run = (latest = new AbortController());
        const { code } = editor;
        setRunning(run);
        showProgress("Starting…");
        run.signal.addEventListener("abort", () => running === run && show(Verdicts.make("Stopped", "The check was stopped before it had a verdict."), code));
        const verdict = await verdictOn(runner, code, run.signal);
        if (!verdict || run.signal.aborted) return;
        show(verdict, code);
        onVerdict(verdict);
        // The reader may have gone on to read something else.
        if (result.closest(".widget")?.contains(document.activeElement)) result.querySelector(".word")?.scrollIntoView({ block: "nearest" });
      }

      /**
       * @param {Verdict} verdict
       * @param {string} code What it is a verdict on.
       */
      function show(verdict, code) {
        const line = VerdictView.blamedLine(verdict, code);
        setRunning(undefined);
        result.replaceChildren(VerdictView.create(verdict, line, editor.goTo));
        result.classList.toggle("stale", code !== editor.code);
        if (code === editor.code) editor.mark(line);
      }

      return {
        buttons: [checkButton, stopButton],
        notice,
        element: make("div", { className: "result" }, result, bar),
        check,

        /** Notes that the verdict is about code that has since changed. */
        outdate: () => result.classList.add("stale"),

        /** Begins afresh in the present language, and says whether the page can check that. */
        reset() {
          running?.abort();
          setRunning(undefined);
          result.replaceChildren();
          const runner = RUNNERS.get(language().id);
          checkButton.hidden = !runner;
          notice.textContent = runner?.notice ?? `A page cannot run ${language().name}, so write it here, and take it away as one file that checks itself.`;
          return Boolean(runner);
        },
      };
    },
  };
})();

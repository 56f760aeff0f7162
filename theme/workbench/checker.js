// The Check and Stop buttons, and the place where progress and the verdict show.

/* global CompilerExplorer, Dom, Parts, Problems, RunJavaScript, RunPython, Unchecked, VerdictView, Verdicts */
/* exported Checker */
const Checker = (() => {
  const { make, button, dim } = Dom;
  const IN_THE_PAGE = new Map([
    ["python", RunPython],
    ["javascript", RunJavaScript],
  ]);
  /** @type {AbortController | undefined} A page runs one check at a time, so that none slows another. */
  let latest;

  return {
    /**
     * @param {object} options
     * @param {() => ReturnType<typeof Problems.load>} options.problems
     * @param {Service | undefined} options.service What runs the other languages, if book.toml names anything.
     * @param {ReturnType<typeof Editor.create>} options.editor
     * @param {() => Language} options.language
     * @param {(verdict: Verdict) => void} options.onVerdict
     */
    create({ problems, service, editor, language, onVerdict }) {
      /** @returns {Runner | string} The present language's, or else why there is none. */
      function runnerOrWhyNot() {
        const { id, name } = language();
        const runner = IN_THE_PAGE.get(id) ?? (service && CompilerExplorer.runner(service));
        if (runner && !runner.obstacle) return runner;
        const obstacle = runner?.obstacle ?? `This copy of the book cannot run ${name}.`;
        return `${obstacle} Write it here, and take it away as one file that checks itself.`;
      }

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
        if (result.textContent !== doing)
          result.replaceChildren(make("p", { className: "doing" }, doing));
        if (fraction === undefined) bar.removeAttribute("value");
        else bar.value = fraction;
      }

      /** @type {(code: string, signal: AbortSignal) => Promise<Verdict>} */
      async function verdictOn(code, signal) {
        const { id } = language();
        const runner = runnerOrWhyNot();
        if (typeof runner === "string") {
          return { ...Parts.verdict("unchecked", runner), leadsToTheFile: true };
        }
        const data = await problems();
        if (!data || signal.aborted) return Unchecked.notTheirFault(Problems.MISSING);
        /** @type {Job["progress"]} */
        const progress = (...news) => {
          if (!signal.aborted) showProgress(...news);
        };
        /** @type {RunCheck} */
        const runCheck = async (check, isEnough) =>
          signal.aborted ? [] : runner.run({ check, isEnough, signal, progress });
        try {
          return await Verdicts.of(Problems.check(data, id, code, runner.pace), runCheck);
        } catch (error) {
          return Unchecked.notTheirFault(/** @type {Error} */ (error).message);
        }
      }

      async function check() {
        if (running) return;
        latest?.abort();
        const run = (latest = new AbortController());
        const { code } = editor;
        setRunning(run);
        showProgress("Starting…");
        run.signal.addEventListener(
          "abort",
          () =>
            running === run &&
            show(Parts.verdict("stopped", "The check was stopped before it had a verdict."), code),
        );
        const verdict = await verdictOn(code, run.signal);
        if (run.signal.aborted) return;
        show(verdict, code);
        onVerdict(verdict);
        // The reader may have gone on to read something else.
        if (result.closest(".widget")?.contains(document.activeElement))
          result.querySelector(".word")?.scrollIntoView({ block: "nearest" });
      }

      /**
       * @param {Verdict} verdict
       * @param {string} code What it is a verdict on.
       */
      function show(verdict, code) {
        setRunning(undefined);
        result.replaceChildren(VerdictView.create(verdict, editor.goTo));
        result.classList.toggle("stale", code !== editor.code);
        if (code === editor.code) editor.mark(verdict.line);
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
          const runner = runnerOrWhyNot();
          const canCheck = typeof runner !== "string";
          checkButton.hidden = !canCheck;
          notice.textContent = canCheck ? runner.notice : runner;
          return canCheck;
        },
      };
    },
  };
})();

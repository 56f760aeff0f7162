// Checks JavaScript, in a new worker each time.

/* global Sandbox, Verdicts, Watch */
/* exported RunJavaScript */
/** @type {Runner} */
const RunJavaScript = (() => {
  /** @type {Guest} */
  function worker(write, send) {
    /** @param {unknown} value */
    const text = (value) => (Array.isArray(value) ? JSON.stringify(value) : String(value));
    const log = (/** @type {unknown[]} */ ...values) => write(`${values.map(text).join(" ")}\n`);
    Object.assign(console, { log, debug: log, info: log, warn: log, error: log });
    Object.assign(self, { WORKBENCH: true });

    // Only an error that is not caught says on which line a syntax error is.
    addEventListener("error", (event) => {
      event.preventDefault();
      const message = event.message.replace(/^Uncaught /, "");
      const isStack = /Maximum call stack|too much recursion/.test(message);
      send({ kind: isStack ? "dead" : "error", text: message, line: event.lineno });
    });

    return (program) => {
      // Called indirectly, `eval` sees only what is global.
      (0, eval)(`${program}\n//# sourceURL=solution.js`);
      send({ kind: "done" });
    };
  }

  return {
    notice: "Your code runs in this browser, and is sent nowhere.",

    async run(job) {
      job.progress("Starting…");
      let sandbox;
      try {
        sandbox = await Sandbox.open(worker, "", job.signal);
      } catch (error) {
        return Verdicts.notTheirFault(`This browser would not start a worker (${error}).`);
      }
      const { verdict } = await Watch.run(sandbox.port, job);
      sandbox.close();
      return verdict;
    },
  };
})();

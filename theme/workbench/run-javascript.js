// Runs JavaScript, in a new worker each time.

/* global Paces, Sandbox, Watch */
/* exported RunJavaScript */
/** @type {Runner} */
const RunJavaScript = (() => {
  /** @type {StartGuest} */
  async function start(write) {
    /** @param {unknown} value */
    function spell(value) {
      const whole = (/** @type {string} */ _, /** @type {unknown} */ item) =>
        item instanceof Map || item instanceof Set ? [...item] : item;
      try {
        return typeof value === "object" ? JSON.stringify(value, whole) : String(value);
      } catch {
        // It holds itself, or a BigInt.
        return String(value);
      }
    }
    const log = (/** @type {unknown[]} */ ...values) => write(`${values.map(spell).join(" ")}\n`);
    Object.assign(console, {
      log,
      debug: log,
      dir: log,
      error: log,
      info: log,
      table: log,
      warn: log,
    });

    // Code that was tried in Node.js may export its function, ask whether it is the main module, and print.
    const module = { exports: {} };
    const require = (/** @type {string} */ name) => {
      throw new Error(`there is no module "${name}" in a browser`);
    };
    Object.assign(self, {
      module,
      exports: module.exports,
      require,
      process: { stdout: { write } },
    });

    /** @type {{start: () => string, answer: (line: string) => string}} */
    let driver;
    return {
      load(program) {
        // Called indirectly, `eval` sees only what is global.
        driver = (0, eval)(`${program}\n//# sourceURL=solution.js`);
        return driver.start();
      },
      answer: (line) => driver.answer(line),
    };
  }

  return {
    notice: "Your code runs in this browser, and is sent nowhere.",
    pace: Paces.QUICK,

    async run(job) {
      const sandbox = await Sandbox.open(start, null, job.signal).catch(({ message }) => {
        throw new Error(`This browser would not start a worker (${message}).`);
      });
      const { reports } = await Watch.run(sandbox.port, job);
      sandbox.close();
      return reports;
    },
  };
})();

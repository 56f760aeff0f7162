// Feeds cases to a driver in a sandbox, and keeps the time, which a worker cannot.

/**
 * @typedef {object} Job What a runner is given.
 * @property {Check} check
 * @property {(reports: DriverReport[]) => boolean} isEnough Whether the other cases may be left out.
 * @property {AbortSignal} signal Set off by Stop.
 * @property {(doing: string, fraction?: number) => void} progress
 */

/**
 * @typedef {object} Runner What runs one language's driver.
 * @property {string} notice What the reader should know before pressing Check.
 * @property {string} [obstacle] Why it cannot run here, if it cannot.
 * @property {Pace} pace
 * @property {(job: Job) => Promise<DriverReport[]>} run What it gives after Stop is not used.
 */

/** @typedef {{program: string} | {line: string, size: number}[]} Order A driver to load, or cases for it. */

/* global Programs */
/* exported Watch */
const Watch = (() => {
  /** For whatever the reader's code does before the first case. */
  const SECONDS_TO_LOAD = 10;

  return {
    /**
     * @param {MessagePort} port To a worker that answers each program and each case with a report.
     * @param {Job} job
     * @returns {Promise<{reports: DriverReport[], isIdle: boolean}>} Unless the worker is idle, it must be closed.
     */
    run: (port, { check, isEnough, signal, progress }) =>
      new Promise((resolve) => {
        const { all, seconds } = check;
        // A worker cannot be interrupted, so it is sent the easy cases first, and then the rest.
        const easy = all.map(({ mistaken }) => Boolean(mistaken)).lastIndexOf(true) + 1;
        /** @type {DriverReport[]} */
        const reports = [];
        let printed = "";
        let timer = 0;

        /** @param {boolean} isIdle */
        function end(isIdle) {
          clearTimeout(timer);
          port.onmessage = null;
          resolve({ reports, isIdle });
        }

        /** @param {string} text The report that the worker can no longer make. */
        function giveUp(text) {
          reports.push({ text, printed });
          end(false);
        }

        /** @param {number} allowed Seconds. */
        function wait(allowed) {
          clearTimeout(timer);
          timer = setTimeout(giveUp, allowed * 1000, "late call");
          progress("Checking…", reports.length / all.length);
        }

        /** @param {Case[]} cases */
        const send = (cases) =>
          port.postMessage(cases.map((test) => ({ line: Programs.line(test), size: test.size })));

        /** @param {string} text */
        function onReport(text) {
          const done = reports.push({ text, printed }) - 1;
          printed = "";
          const hasStopped = !/^(ready|\d)/.test(text) || done === all.length;
          if (hasStopped || (done === easy && isEnough(reports))) return end(true);
          if (done === 0) send(all.slice(0, easy));
          if (done === easy) send(all.slice(easy));
          wait(seconds(all[done]));
        }

        port.onmessage = (/** @type {MessageEvent<Message>} */ { data: { kind, text } }) => {
          if (kind === "printed") printed += text;
          else if (kind === "report") onReport(text);
          else giveUp(`error\n${text}`);
        };
        signal.addEventListener("abort", () => end(false));
        wait(SECONDS_TO_LOAD);
        port.postMessage({ program: Programs.check(check) });
      }),
  };
})();

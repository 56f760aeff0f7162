// Runs a program in a sandbox, and stops it if it cannot stop itself.
//
// Before each case the harness prints a line, `@case` and then some JSON. That
// gives the time allowed, and the verdicts to show if nothing more is heard.

/**
 * @typedef {object} Job One press of Check.
 * @property {string} code The reader's.
 * @property {string} program That code, with its harness and cases.
 * @property {number} count How many cases there are.
 * @property {AbortSignal} signal Set off by Stop.
 * @property {(doing: string, fraction?: number) => void} progress
 */

/**
 * @typedef {object} Runner How one language is checked in the page.
 * @property {string} notice What the reader should know before pressing Check.
 * @property {(job: Job) => Promise<Verdict>} run What it gives after Stop is not used.
 */

/* global Verdicts */
/* exported Watch */
const Watch = (() => {
  /** For whatever the reader's code does before the first case. */
  const SECONDS_TO_BEGIN = 5;
  const MARK = "@case ";

  /**
   * @param {string} line
   * @returns {{number: number, seconds: number, slow: string, deep: string} | undefined}
   */
  function announcement(line) {
    try {
      const next = line.startsWith(MARK) ? JSON.parse(line.slice(MARK.length)) : undefined;
      return next?.seconds > 0 && Verdicts.read(next.slow) && Verdicts.read(next.deep) ? next : undefined;
    } catch {
      // The reader's code printed it.
      return undefined;
    }
  }

  /**
   * An error that kept the harness from starting.
   * @param {Message} error
   * @param {string} code
   */
  function failure({ text = "", line = 0 }, code) {
    if (line > code.split("\n").length) return Verdicts.make("Not checked", "Your code ends too soon. Look for a bracket, a quote or a comment that is never closed.");
    return Verdicts.make("Not checked", "Your code stopped before the first case.", Verdicts.quoted(line ? `Line ${line}: ${text}` : text));
  }

  return {
    /**
     * @param {MessagePort} port To a worker that is ready for a program.
     * @param {Job} job
     * @returns {Promise<{verdict: Verdict, isIdle: boolean}>} Unless the worker is idle, it must be closed.
     */
    run: (port, { code, program, count, signal, progress }) =>
      new Promise((resolve) => {
        let output = "";
        let unfinishedLine = "";
        /** @type {ReturnType<typeof announcement>} */
        let current;
        let timer = setTimeout(onSilence, SECONDS_TO_BEGIN * 1000);

        /**
         * @param {Verdict} verdict
         * @param {boolean} [isIdle]
         */
        function end(verdict, isIdle = false) {
          clearTimeout(timer);
          port.onmessage = null;
          signal.removeEventListener("abort", onStop);
          resolve({ verdict, isIdle });
        }

        /** @param {Verdict} verdict */
        const endEarly = (verdict) => end(Verdicts.withPrinted(verdict, output + unfinishedLine));

        function onStop() {
          end(Verdicts.make("Stopped"));
        }

        function onSilence() {
          const stuck = `Your code was stopped after ${SECONDS_TO_BEGIN} seconds, before the first case. Look for a loop, or a slow call, outside your function.`;
          endEarly(Verdicts.read(current?.slow ?? "") ?? Verdicts.make("Never ends", stuck));
        }

        /** @param {string} text */
        function onOutput(text) {
          const lines = text.split("\n");
          lines[0] = unfinishedLine + lines[0];
          unfinishedLine = lines.pop() ?? "";
          for (const line of lines) {
            const next = announcement(line);
            if (!next) {
              output += `${line}\n`;
              continue;
            }
            current = next;
            clearTimeout(timer);
            timer = setTimeout(onSilence, next.seconds * 1000);
            progress("Checking…", next.number / count);
          }
        }

        /** @param {string} cause */
        function onDeath(cause) {
          const isStack = /call stack|too much recursion/i.test(cause);
          const again = "The next Check starts a new one.";
          const tooDeep = Verdicts.read(current?.deep ?? "") ?? Verdicts.make("Too deep", "Your code reached this browser’s own limit on recursion, before the first case.");
          endEarly(isStack ? tooDeep : Verdicts.make("Not checked", `The interpreter died while it ran your code. ${again}`, Verdicts.quoted(cause)));
        }

        port.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
          if (data.kind === "output") onOutput(data.text ?? "");
          else if (data.kind === "flood") end(Verdicts.tooMuchOutput(output + unfinishedLine));
          else if (data.kind === "dead") onDeath(data.text ?? "");
          else if (data.kind === "error") endEarly(failure(data, code));
          else {
            const verdict = Verdicts.read(output + unfinishedLine);
            if (verdict) end(verdict, true);
            else endEarly(Verdicts.make("Not checked", "The program ended with no verdict."));
          }
        };
        signal.addEventListener("abort", onStop);
        progress("Checking…", 0);
        port.postMessage(program);
      }),
  };
})();

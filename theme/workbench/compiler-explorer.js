// Runs C++, Java and Rust on Compiler Explorer, with one request for each run.

/** @typedef {{address: string, compilers: Record<string, string>}} Service An instance, and its compiler for each language. */

/**
 * @typedef {object} Execution What it says of a build or of a run.
 * @property {number} code
 * @property {boolean} [didExecute]
 * @property {boolean} [timedOut]
 * @property {boolean} [truncated]
 * @property {{text: string}[]} stdout
 * @property {{text: string}[]} stderr
 * @property {Execution} [buildResult]
 */

/* global Paces, Programs */
/* exported CompilerExplorer */
const CompilerExplorer = (() => {
  /** The service allows 20 seconds to build and 20 to run, and may first keep a request in a queue. */
  const SECONDS_TO_WAIT = 60;
  /** The program stops itself after this long, before the service would. */
  const SECONDS_TO_RUN = 16;
  /** The service keeps each run for a day, even one that timed out. This has it run again, but not build again. */
  const BYPASS_THE_CACHE_OF_RUNS = 2;
  const OUT_OF_MEMORY = /^ended signal 9|^error\n.*OutOfMemoryError/;
  const KILLED = {
    text: "killed Most likely it wanted more than the 200 MB of memory that Compiler Explorer allows.",
    printed: "",
  };
  // eslint-disable-next-line no-control-regex -- The compilers and the sanitizers are made to colour their messages.
  const COLOURS = /\x1b\[[\d;]*[mK]/g;

  /** @param {string} text */
  const plain = (text) => text.replace(COLOURS, "");
  /** @param {Execution} execution */
  const said = ({ stdout = [], stderr = [] }) =>
    plain([...stdout, ...stderr].map(({ text }) => text).join("\n"));

  /**
   * The guard writes one line, with `p` for what a call printed and then `r` for its report.
   * @param {Execution} run
   */
  function reportsOf({ stdout }) {
    /** @type {DriverReport[]} */
    const reports = [];
    let printed = "";
    for (const [name, text] of new URLSearchParams(stdout.map(({ text }) => text).join("&"))) {
      if (name === "r") reports.push({ text: plain(text), printed });
      printed = name === "p" ? plain(text) : "";
    }
    return reports;
  }

  /**
   * @param {Execution} run
   * @param {(cause: string) => DriverReport} lost
   * @returns {DriverReport[]}
   */
  function read(run, lost) {
    const build = run.buildResult;
    if (build?.timedOut)
      return [lost("ran out of time while it compiled, as it may when it is busy")];
    if (build?.code && /\berror\b/.test(said(build)))
      return [{ text: `unbuilt\n${said(build)}`, printed: "" }];
    if (!run.didExecute) return [lost(`could not run the check (${said(run).slice(0, 200)})`)];
    const cut = lost("cut the output short");
    const reports = reportsOf(run).map((one) => {
      if (OUT_OF_MEMORY.test(one.text)) return KILLED;
      return one.text === "full" ? cut : one;
    });
    // The last report counts only if the others stop short of a verdict.
    if (run.timedOut) return [...reports, lost("ran out of time, as it may when it is busy")];
    if (run.truncated) return [...reports, cut];
    return [...reports, run.code === 0 ? { text: "ended status 0", printed: "" } : KILLED];
  }

  /**
   * @param {number} status
   * @param {string} compiler
   */
  function refusal(status, compiler) {
    if (status === 404)
      return `does not offer the compiler \`${compiler}\`, and may have retired it`;
    if (status === 429) return "is limiting how often it may be asked, so wait five minutes";
    return `refused the request, with status ${status}`;
  }

  /** @param {Check} check */
  function body(check) {
    const longest = Math.max(...check.all.map(check.seconds));
    const stdin = [
      `${Math.round(longest * 1000)} ${SECONDS_TO_RUN * 1000}`,
      ...check.all.map(Programs.line),
      "",
    ].join("\n");
    return JSON.stringify({
      source: Programs.check(check),
      allowStoreCodeDebug: false,
      bypassCache: BYPASS_THE_CACHE_OF_RUNS,
      options: {
        userArguments: Programs.driver(check).flags.join(" "),
        executeParameters: { stdin },
        compilerOptions: { executorRequest: true },
        filters: { execute: true },
      },
    });
  }

  return {
    reportsOf,

    /**
     * @param {Service} service
     * @returns {Runner}
     */
    runner: ({ address, compilers }) => ({
      notice: `Check sends your code to Compiler Explorer, at ${new URL(address).host}, which keeps it in a cache for about a day.`,
      pace: Paces.HALF_A_PROCESSOR,

      async run({ check, signal, progress }) {
        const lost = (/** @type {string} */ cause) => ({
          text: `lost Compiler Explorer ${cause}.`,
          printed: "",
        });
        const compiler = compilers[check.language];
        const request = new AbortController();
        const timer = setTimeout(() => request.abort(), SECONDS_TO_WAIT * 1000);
        signal.addEventListener("abort", () => request.abort());
        progress("Waiting for Compiler Explorer…");
        let response;
        try {
          response = await fetch(
            new URL(`api/compiler/${encodeURIComponent(compiler)}/compile`, address),
            {
              method: "POST",
              headers: { Accept: "application/json", "Content-Type": "application/json" },
              body: body(check),
              credentials: "omit",
              referrerPolicy: "no-referrer",
              signal: request.signal,
            },
          );
          return response.ok
            ? read(await response.json(), lost)
            : [lost(refusal(response.status, compiler))];
        } catch {
          if (request.signal.aborted) return [lost(`did not answer in ${SECONDS_TO_WAIT} seconds`)];
          return [
            lost(response ? "gave a reply that this page cannot read" : "could not be reached"),
          ];
        } finally {
          clearTimeout(timer);
        }
      },
    }),
  };
})();

// Checks Rust on the Rust Playground, with the request that mdBook's Run button sends.

/* global Verdicts */
/* exported RunRust */
/** @type {Runner} */
const RunRust = (() => {
  const ADDRESS = "https://play.rust-lang.org/evaluate.json";
  /** The Playground gives up on a program after ten, but may first keep it in a queue. */
  const SECONDS = 40;
  const CARGO = /^ *(Compiling|Finished|Running|error: could not compile|For more information about|Some errors have) .*\n?/gm;

  /** @param {string} cause */
  const failed = (cause) => Verdicts.notTheirFault(`The Rust Playground ${cause}.`);

  /**
   * What Cargo said of a program that printed no verdict.
   * @param {string} output
   */
  function withoutVerdict(output) {
    // Cargo parts its messages with blank lines. A warning would only hide the error.
    const messages = output.replace(CARGO, "").split(/\n\n/);
    const text = Verdicts.quoted(messages.map((message) => message.replace(/^warning.*\n( .*\n?|\d.*\n?)*/gm, "")).filter(Boolean).join("\n\n").trim());
    if (/^error: could not compile/m.test(output)) return Verdicts.make("Does not compile", text);
    return Verdicts.make("Crashed", "The program ended before it could give a verdict.", text);
  }

  return {
    notice: `Check sends your code to the Rust Playground, at ${new URL(ADDRESS).host}.`,

    async run({ program, signal, progress }) {
      progress("Waiting for the Rust Playground…");
      const patience = AbortSignal.timeout(SECONDS * 1000);
      let reply;
      try {
        const response = await fetch(ADDRESS, {
          method: "POST",
          headers: { "Content-Type": "application/json" },
          body: JSON.stringify({ version: "stable", optimize: "0", edition: "2024", code: program }),
          referrerPolicy: "no-referrer",
          signal: AbortSignal.any([signal, patience]),
        });
        reply = await response.json();
      } catch {
        return failed(patience.aborted ? `did not answer in ${SECONDS} seconds` : "could not be reached");
      }
      if (typeof reply?.result === "string") return Verdicts.read(reply.result) ?? withoutVerdict(reply.result);
      if (/timed out/.test(reply?.error)) return failed("timed out, as it often does when it is busy");
      if (/bytes of output/.test(reply?.error)) return Verdicts.make("Too much output", "The Rust Playground stopped your code, as it printed too much.");
      return failed(`could not run the check (${String(reply?.error).slice(0, 200)})`);
    },
  };
})();

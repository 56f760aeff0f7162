// A place for the reader's code: a worker, so that the page never freezes,
// inside a sandboxed frame. The frame's origin is nobody's, so the worker has no
// storage and no way to the page, and its policy allows it no network.

/** @typedef {{kind: "printed" | "report" | "dead", text: string}} Message What a worker tells the page. */

/**
 * @typedef {object} Guest What runs a driver in a worker. `load` and `answer` give its report.
 * @property {(program: string) => string} load
 * @property {(line: string, size: number) => string} answer
 */

/** @typedef {(write: (printed: string) => void, files: any) => Promise<Guest>} StartGuest */

/* global Dom */
/* exported Sandbox */
const Sandbox = (() => {
  const POLICY =
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

  /** The frame's whole script. It starts the worker, and hands it the page's port. */
  function host() {
    onmessage = ({ data, ports: [port, failures] }) => {
      try {
        const worker = new Worker(data, { type: "module" });
        worker.onerror = ({ message }) => failures.postMessage(message);
        worker.postMessage(null, [port]);
      } catch (error) {
        failures.postMessage(String(error));
      }
    };
  }

  /**
   * The worker's whole script. It leaves the port as the only way out, and
   * rations what each call prints, since a flood of messages would freeze the page.
   * @param {StartGuest} start
   */
  function worker(start) {
    const MOST = { writes: 100, characters: 1000 };
    Object.assign(self, { postMessage: undefined });
    onmessage = ({ ports: [port] }) => {
      let left = MOST;
      /** @type {Guest | undefined} */
      let guest;

      /** @param {string} text */
      function write(text) {
        if (left.writes <= 0 || left.characters <= 0) return;
        port.postMessage({ kind: "printed", text: text.slice(0, left.characters) });
        left = { writes: left.writes - 1, characters: left.characters - text.length };
      }

      /** @param {string} text */
      function report(text) {
        port.postMessage({ kind: "report", text });
        left = MOST;
        return text;
      }

      /** @type {(guest: Guest, order: Order) => void} */
      function obey({ load, answer }, order) {
        if (!Array.isArray(order)) report(load(order.program));
        else for (const { line, size } of order) if (!/^\d/.test(report(answer(line, size)))) break;
      }

      // Only an error that is not caught says on which line a syntax error is.
      addEventListener("error", (event) => {
        event.preventDefault();
        const place = `solution.js:${event.error?.line ?? event.lineno}`;
        port.postMessage({
          kind: "dead",
          text: `${event.message.replace(/^Uncaught /, "")}\n${place}`,
        });
      });

      port.onmessage = ({ data }) => {
        if (guest) return obey(guest, data);
        start(write, data).then(
          (started) => {
            guest = started;
            report("started");
          },
          (error) => port.postMessage({ kind: "dead", text: String(error) }),
        );
      };
    };
  }

  return {
    /**
     * Starts a worker. A slow machine may take as long as it needs, since the reader can press Stop.
     * @param {StartGuest} start It is sent as text, so it can use nothing outside itself but `files`.
     * @param {unknown} files
     * @param {AbortSignal} signal
     * @returns {Promise<{port: MessagePort, close: () => void}>} `close` ends the worker, whatever it is doing.
     */
    async open(start, files, signal) {
      const [{ port1: port, port2 }, failures] = [new MessageChannel(), new MessageChannel()];
      // From file://, Chromium refuses a module worker that is made from a blob.
      const address = `data:text/javascript,${encodeURIComponent(`(${worker})(${start})`)}`;
      const frame = Dom.make("iframe", {
        hidden: true,
        srcdoc: `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${host})()</script>`,
        onload: () => frame.contentWindow?.postMessage(address, "*", [port2, failures.port2]),
      });
      frame.sandbox.add("allow-scripts");

      function close() {
        port.close();
        frame.remove();
      }

      /** @type {Message} */
      const message = await new Promise((resolve) => {
        port.onmessage = ({ data }) => data.kind === "printed" || resolve(data);
        failures.port1.onmessage = ({ data }) =>
          resolve({ kind: "dead", text: data || "its worker failed" });
        signal.addEventListener("abort", () => resolve({ kind: "dead", text: "it was stopped" }));
        document.body.append(frame);
        port.postMessage(files);
      });
      failures.port1.close();
      if (message.kind === "report") return { port, close };
      close();
      throw new Error(message.text);
    },
  };
})();

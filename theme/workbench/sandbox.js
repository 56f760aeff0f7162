// A place for the reader's code: a worker, so that the page never freezes,
// inside a sandboxed frame. The frame's origin is nobody's, so the worker has no
// storage and no way to the page, and its policy allows it no network.

/**
 * @typedef {object} Message What a worker tells the page.
 * @property {"output" | "flood" | "done" | "error" | "dead"} kind
 * @property {string} [text]
 * @property {number} [line] The program's line, for an error.
 */

/**
 * @callback Guest What runs in a worker.
 * @param {(text: string) => void} write Passes on what the program prints.
 * @param {(message: Message) => void} send
 * @returns {(order: any) => void} What it does with each message from the page.
 */

/* global Dom */
/* exported Sandbox */
const Sandbox = (() => {
  const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
  const SECONDS_TO_START = 60;

  /** The frame's whole script. It starts the worker, and hands it the page's port. */
  function host() {
    onmessage = ({ data, ports }) => new Worker(data, { type: "module" }).postMessage(null, [...ports]);
  }

  /**
   * The worker's whole script. It leaves the port as the only way out, and
   * rations that, since a flood of messages would freeze the page.
   * @param {Guest} main
   */
  function guest(main) {
    const MOST = { writes: 20_000, characters: 4_000_000 };
    Object.assign(self, { postMessage: undefined });
    onmessage = ({ ports: [port] }) => {
      let left = { ...MOST };
      /** @param {Message} message */
      const send = (message) => port.postMessage(message);
      /** @param {string} text */
      function write(text) {
        if (left.writes < 0 || left.characters < 0) return;
        send({ kind: "output", text: text.slice(0, left.characters) });
        left = { writes: left.writes - 1, characters: left.characters - text.length };
        if (left.writes < 0 || left.characters < 0) send({ kind: "flood" });
      }
      const obey = main(write, send);
      port.onmessage = ({ data }) => {
        left = { ...MOST };
        obey(data);
      };
    };
  }

  return {
    /**
     * Starts a worker, and waits until it has done its first order.
     * @param {Guest} main It is sent as text, so it can use nothing outside itself.
     * @param {unknown} order
     * @param {AbortSignal} signal
     * @returns {Promise<{port: MessagePort, close: () => void}>} `close` ends the worker, whatever it is doing.
     */
    async open(main, order, signal) {
      const { port1: port, port2 } = new MessageChannel();
      // From file://, Chromium refuses a module worker that is made from a blob.
      const address = `data:text/javascript,${encodeURIComponent(`(${guest})(${main})`)}`;
      const frame = Dom.make("iframe", {
        hidden: true,
        srcdoc: `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${host})()</script>`,
        onload: () => frame.contentWindow?.postMessage(address, "*", [port2]),
      });
      frame.sandbox.add("allow-scripts");

      function close() {
        port.close();
        frame.remove();
      }

      /** @type {Message} */
      const message = await new Promise((resolve) => {
        port.onmessage = ({ data }) => data.kind === "output" || resolve(data);
        signal.addEventListener("abort", () => resolve({ kind: "error", text: "it was stopped" }));
        setTimeout(() => resolve({ kind: "error", text: `it gave no sign in ${SECONDS_TO_START} seconds` }), SECONDS_TO_START * 1000);
        document.body.append(frame);
        port.postMessage(order);
      });
      if (message.kind === "done") return { port, close };
      close();
      throw new Error(message.text);
    },
  };
})();

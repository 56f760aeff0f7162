// Downloads Pyodide, which is Python for browsers. The page does so itself, and
// not the sandbox, so it can show progress and need never download it twice.

/* exported Pyodide */
const Pyodide = (() => {
  const VERSION = "314.0.8";
  const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
  /** All the files together. A server states only their size when compressed. */
  const BYTES = 13_530_536;
  const SECONDS_OF_SILENCE = 30;

  // book.toml may name the site's own copy.
  const own = document.querySelector("[data-pyodide]")?.getAttribute("data-pyodide");
  const folder = new URL(own ?? `https://cdn.jsdelivr.net/pyodide/v${VERSION}/full/`, location.href);
  /** @type {Record<string, ArrayBuffer>} */
  const files = {};

  return {
    VERSION,
    FILES,
    BYTES,
    folder,

    /**
     * Fetches the files that it does not have yet.
     * @param {AbortSignal} stop
     * @param {(fraction: number) => void} progress
     * @returns {Promise<Record<string, ArrayBuffer>>} Each file, by its name.
     */
    async download(stop, progress) {
      const attempt = new AbortController();
      const signal = AbortSignal.any([stop, attempt.signal]);
      let received = Object.values(files).reduce((sum, file) => sum + file.byteLength, 0);
      let timer = 0;

      /** @param {number} bytes */
      function heard(bytes) {
        clearTimeout(timer);
        timer = setTimeout(() => attempt.abort(new Error(`nothing came for ${SECONDS_OF_SILENCE} seconds`)), SECONDS_OF_SILENCE * 1000);
        received += bytes;
        progress(Math.min(1, received / BYTES));
      }

      /** @param {string} name */
      async function get(name) {
        const response = await fetch(new URL(name, folder), { signal });
        if (!response.ok) throw new Error(`${name}: status ${response.status}`);
        const counter = new TransformStream({
          transform(chunk, stream) {
            heard(chunk.length);
            stream.enqueue(chunk);
          },
        });
        files[name] = await new Response(response.body?.pipeThrough(counter, { signal })).arrayBuffer();
      }

      try {
        heard(0);
        await Promise.all(FILES.filter((name) => !files[name]).map(get));
        return files;
      } finally {
        attempt.abort();
        clearTimeout(timer);
      }
    },

    /** Drops files that proved to be of no use, such as a network's sign-in page. */
    forget() {
      for (const name of FILES) delete files[name];
    },
  };
})();

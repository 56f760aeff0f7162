// Downloads Pyodide, which is Python for browsers. The page does so itself, and
// not the sandbox, so it can show progress and need never download it twice.

/* exported Pyodide */
const Pyodide = (() => {
  const VERSION = "314.0.8";
  /** Each file of the npm package that is needed, with its digest. */
  const DIGESTS = {
    "pyodide.mjs": "sha256-G7jMFPlAWqp81OAMEu3QqFOd6cwCZhjW7lqWY/Nn3HA=",
    "pyodide.asm.mjs": "sha256-IlFLi+aYDiigLIsdY4fOjf5mb8Tt+NVHz/Xc4p/02XI=",
    "pyodide.asm.wasm": "sha256-4U1JzsqbSg4nTqkY86iY3i04gLblVzps/hoiZ+zHAyk=",
    "python_stdlib.zip": "sha256-K9M5ShRb+75bvJ2darkTaru5hsb+9sFCs6KWIieqXCg=",
    "pyodide-lock.json": "sha256-XcL8EZEIvBSMdFfchudnW1yH4cr9QgucNMHq73s2wBA=",
  };
  /** All the files together. A server states only their size when compressed. */
  const BYTES = 13_530_536;
  const SECONDS_OF_SILENCE = 60;

  // book.toml may name the site's own copy.
  const own = document.querySelector("[data-pyodide]")?.getAttribute("data-pyodide");
  const folder = new URL(own ?? `https://cdn.jsdelivr.net/npm/pyodide@${VERSION}/`, location.href);
  /** @type {Record<string, ArrayBuffer>} */
  const files = {};

  /**
   * The bytes of `file`, or nothing if they have another digest. Given one for the
   * download itself, `fetch` would show no progress, and `crypto.subtle` needs HTTPS.
   * @param {Blob} file
   * @param {string} integrity
   */
  async function verified(file, integrity) {
    const address = URL.createObjectURL(file);
    try {
      return await (await fetch(address, { integrity })).arrayBuffer();
    } catch {
      return undefined;
    } finally {
      URL.revokeObjectURL(address);
    }
  }

  return {
    VERSION,
    DIGESTS,
    BYTES,
    folder,

    /**
     * Whether this browser is as new as Pyodide asks. Of those that the book supports,
     * only Safari and Chrome may not be, and only Safari shows it by what it lacks.
     */
    canRun() {
      const chrome = /Chrome\/(\d+)/.exec(navigator.userAgent)?.[1];
      try {
        // Pyodide is written with these blocks, which came in Safari 16.4.
        Function("class Probe { static {} }");
        return "Exception" in WebAssembly && !(Number(chrome) < 112);
      } catch {
        return false;
      }
    },

    /**
     * Fetches the files that it does not have yet, for as long as bytes keep coming.
     * @param {AbortSignal} stop
     * @param {(fraction: number) => void} progress
     * @returns {Promise<Record<string, ArrayBuffer>>} Each file, by its name.
     */
    async download(stop, progress) {
      const attempt = new AbortController();
      let received = Object.values(files).reduce((sum, file) => sum + file.byteLength, 0);
      let timer = 0;

      /** @param {number} bytes */
      function heard(bytes) {
        clearTimeout(timer);
        timer = setTimeout(() => attempt.abort(), SECONDS_OF_SILENCE * 1000);
        received += bytes;
        progress(Math.min(1, received / BYTES));
      }

      /** @param {[string, string]} file */
      async function get([name, digest]) {
        const response = await fetch(new URL(name, folder), { signal: attempt.signal });
        if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
        const reader = response.body.getReader();
        const chunks = [];
        for (let read = await reader.read(); !read.done; read = await reader.read()) {
          chunks.push(read.value);
          heard(read.value.length);
        }
        const bytes = await verified(new Blob(chunks), digest);
        if (!bytes) throw new Error(`${name} is not the file that this book expects`);
        files[name] = bytes;
      }

      stop.addEventListener("abort", () => attempt.abort());
      try {
        heard(0);
        await Promise.all(
          Object.entries(DIGESTS)
            .filter(([name]) => !files[name])
            .map(get),
        );
        return files;
      } catch (error) {
        throw attempt.signal.aborted
          ? new Error(`nothing came for ${SECONDS_OF_SILENCE} seconds`)
          : error;
      } finally {
        attempt.abort();
        clearTimeout(timer);
      }
    },
  };
})();

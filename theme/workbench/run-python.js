// Runs Python. An interpreter takes seconds to start, so one serves check
// after check, until it has to be stopped or dies.

/* global Paces, Pyodide, Sandbox, Watch */
/* exported RunPython */
/** @type {Runner} */
const RunPython = (() => {
  /** @type {Awaited<ReturnType<typeof Sandbox.open>> | undefined} */
  let idle;

  /** @type {StartGuest} */
  async function start(write, files) {
    const decoder = new TextDecoder();
    const load = (/** @type {string} */ name) =>
      import(`data:text/javascript,${encodeURIComponent(decoder.decode(files[name]))}`);
    // There is no network here. Of the files, only the WebAssembly needs its type.
    self.fetch = async (address) =>
      new Response(files[String(address).split("/").pop() ?? ""], {
        headers: { "Content-Type": "application/wasm" },
      });
    const [{ loadPyodide }, { default: createPyodideModule }] = [
      await load("pyodide.mjs"),
      await load("pyodide.asm.mjs"),
    ];
    const python = await loadPyodide({
      createPyodideModule,
      indexURL: "https://pyodide.invalid/",
      env: { PYTHONUNBUFFERED: "1" },
    });

    /** @param {Uint8Array} bytes */
    function print(bytes) {
      write(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    }
    python.setStdout({ write: print });
    python.setStderr({ write: print });
    python.setStdin({ stdin: () => null });

    const { setrecursionlimit } = python.pyimport("sys");
    /** @type {any} */
    let globals;
    return {
      load(program) {
        globals?.destroy();
        globals = python.toPy({ __name__: "__main__" });
        setrecursionlimit(1000);
        python.runPython(program, { globals });
        return python.runPython("start()", { globals });
      },
      answer(line, size) {
        // A recursion that never ends must be stopped before the browser's own stack gives way.
        setrecursionlimit(Math.max(900, 6 * size + 300));
        const answer = globals.get("answer");
        const report = answer(line);
        answer.destroy();
        return report;
      },
    };
  }

  const source = Pyodide.folder.host || "this book’s folder";

  /** @param {Job} job */
  async function open({ signal, progress }) {
    const files = await Pyodide.download(signal, (fraction) =>
      progress("Downloading Python…", fraction),
    ).catch(({ message }) => {
      throw new Error(`Python could not be downloaded from ${source} (${message}).`);
    });
    progress("Starting Python…");
    return Sandbox.open(start, files, signal).catch(({ message }) => {
      throw new Error(`Python would not start in this browser (${message}).`);
    });
  }

  return {
    notice: `Your code runs in this browser. The first Check downloads Python, 14 MB at most, from ${source}.`,
    obstacle: Pyodide.canRun()
      ? undefined
      : "This browser is too old to run Python, which needs Chrome 112, Firefox 112 or Safari 16.4.",
    pace: Paces.PYTHON_IN_A_BROWSER,

    async run(job) {
      const waiting = idle;
      idle = undefined;
      const sandbox = waiting ?? (await open(job));
      const { reports, isIdle } = await Watch.run(sandbox.port, job);
      if (isIdle) idle = sandbox;
      else sandbox.close();
      return reports;
    },
  };
})();

// Checks Python. An interpreter takes seconds to start, so one serves check
// after check, until it has to be stopped or dies.

/* global Pyodide, Sandbox, Verdicts, Watch */
/* exported RunPython */
/** @type {Runner} */
const RunPython = (() => {
  /** @type {Awaited<ReturnType<typeof Sandbox.open>> | undefined} */
  let idle;

  /**
   * Its first order is Pyodide's files, and each later one a program.
   * @type {Guest}
   */
  function worker(write, send) {
    /** @type {any} */
    let python;

    /** @param {Record<string, ArrayBuffer>} files */
    async function start(files) {
      const decoder = new TextDecoder();
      const load = (/** @type {string} */ name) => import(`data:text/javascript,${encodeURIComponent(decoder.decode(files[name]))}`);
      // There is no network here. Of the files, only the WebAssembly needs its type.
      self.fetch = async (address) => new Response(files[String(address).split("/").pop() ?? ""], { headers: { "Content-Type": "application/wasm" } });
      const [{ loadPyodide }, { default: createPyodideModule }] = [await load("pyodide.mjs"), await load("pyodide.asm.mjs")];
      python = await loadPyodide({ createPyodideModule, indexURL: "https://pyodide.invalid/", env: { WORKBENCH: "1" } });

      /** @param {Uint8Array} bytes */
      function print(bytes) {
        write(decoder.decode(bytes, { stream: true }));
        return bytes.length;
      }
      python.setStdout({ write: print });
      python.setStderr({ write: print });
    }

    /** @param {string} program */
    function run(program) {
      const globals = python.toPy({ __name__: "__main__" });
      python.runPython(program, { globals });
      python.runPython("import sys; sys.stdout.flush()");
      globals.destroy();
    }

    return async (order) => {
      try {
        await (python ? run(order) : start(order));
        send({ kind: "done" });
      } catch (error) {
        send({ kind: "dead", text: String(error) });
      }
    };
  }

  /** @param {unknown} error */
  const reason = (error) => (error instanceof Error ? error.message : String(error));
  const source = Pyodide.folder.host || "this book’s folder";

  return {
    notice: `Your code runs in this browser. The first Check downloads Python, 14 MB at most, from ${source}.`,

    async run(job) {
      let sandbox = idle;
      idle = undefined;
      if (!sandbox) {
        let files;
        try {
          files = await Pyodide.download(job.signal, (fraction) => job.progress("Downloading Python…", fraction));
        } catch (error) {
          return Verdicts.notTheirFault(`Python could not be downloaded from ${source} (${reason(error)}).`);
        }
        try {
          job.progress("Starting Python…");
          sandbox = await Sandbox.open(worker, files, job.signal);
        } catch (error) {
          if (!job.signal.aborted) Pyodide.forget();
          return Verdicts.notTheirFault(`Python would not start in this browser (${reason(error)}).`);
        }
      }
      const { verdict, isIdle } = await Watch.run(sandbox.port, job);
      if (isIdle) idle = sandbox;
      else sandbox.close();
      return verdict;
    },
  };
})();

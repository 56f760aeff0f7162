// Stands in, on loopback, for the two services that a workbench uses.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { after } from "node:test";
import sirv from "sirv";
import { ROOT } from "./browsers.js";
import { copyOfBook, scratch } from "./support.js";

export const PYODIDE = join(ROOT, "tests/browser/node_modules/pyodide");

/** Serves `handler` until this test file ends, and gives the address. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/**
 * The Rust Playground's /evaluate.json, after ui/src/server_axum.rs and
 * compiler/base/orchestrator in its repository. A test may lower its `seconds`.
 */
function playground() {
  const MOST_BYTES = 640 * 1024;
  const folder = scratch();
  mkdirSync(join(folder, "src"));

  async function evaluate({ version, optimize, edition, code }) {
    if (version !== "stable") throw new Error(`The value "${version}" is not a valid channel`);
    writeFileSync(join(folder, "Cargo.toml"), `[package]\nname = "playground"\nversion = "0.0.1"\nedition = "${edition}"\n`);
    writeFileSync(join(folder, "src/main.rs"), code);
    const flags = ["--offline", "--color=never", "--target-dir=target", ...(optimize === "0" ? [] : ["--release"])];
    const cargo = spawn("cargo", ["run", ...flags], { cwd: folder, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    const printed = { stdout: "", stderr: "" };
    let refusal;
    function refuse(why) {
      if (!refusal) process.kill(-cargo.pid, "SIGKILL");
      refusal ??= why;
    }
    for (const stream of ["stdout", "stderr"]) {
      cargo[stream].setEncoding("utf8").on("data", (text) => {
        printed[stream] += text;
        const bytes = printed.stdout.length + printed.stderr.length;
        if (bytes > MOST_BYTES) refuse(`Generated ${bytes} bytes of output, exiting`);
      });
    }
    const timer = setTimeout(refuse, service.seconds * 1000, "The operation timed out: deadline has elapsed");
    const [status] = await once(cargo, "close");
    clearTimeout(timer);
    if (refusal) throw new Error(refusal);
    const both = printed.stderr + printed.stdout;
    return status === 0 ? { result: printed.stdout, error: null } : { result: both, error: both };
  }

  const service = {
    // The real one allows ten, but does not share two cores with a browser.
    seconds: 30,
    async handle(request, response) {
      if (request.method === "OPTIONS") return response.writeHead(200, { "access-control-allow-headers": "content-type", "access-control-allow-methods": "GET,POST" }).end();
      const reply = (status, body) => response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
      await json(request).then(evaluate).then((body) => reply(200, body), ({ message }) => reply(500, { error: message }));
    },
  };
  return service;
}

/**
 * A copy of the book whose workbenches use the stand-ins. A test may set
 * `intercept`, which returns true if it has answered a request itself.
 */
export async function bookWithServices() {
  const files = sirv(PYODIDE);
  const services = { playground: playground(), requests: [], intercept: undefined, book: copyOfBook() };
  services.address = await serve((request, response) => {
    services.requests.push(request.url);
    response.setHeader("access-control-allow-origin", "*");
    if (services.intercept?.(request, response)) return;
    if (request.url === "/evaluate.json") services.playground.handle(request, response);
    else files(request, response);
  });

  const folder = join(services.book, "theme/workbench");
  for (const [script, real] of [["run-rust", "https://play.rust-lang.org/"], ["pyodide", "https://cdn.jsdelivr.net/pyodide/v${VERSION}/full/"]]) {
    const file = join(folder, readdirSync(folder).find((name) => name.startsWith(script)));
    const text = readFileSync(file, "utf8");
    assert(text.includes(real), `${script} no longer names ${real}`);
    writeFileSync(file, text.replace(real, services.address));
  }
  return services;
}

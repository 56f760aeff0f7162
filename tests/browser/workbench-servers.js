// Stands in, on loopback, for the two services that a workbench uses.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after } from "node:test";
import sirv from "sirv";
import { ROOT } from "./browsers.js";
import { copyOfBook } from "./support.js";
import { compilerExplorer } from "./workbench-compiler-explorer.js";

export const PYODIDE = join(ROOT, "tests/browser/node_modules/pyodide");

/** Serves `handler` until this test file ends, and gives the address. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/**
 * A copy of the book whose workbenches use the stand-ins. A test may set
 * `intercept`, which returns true if it has answered a request itself.
 */
export async function bookWithServices() {
  const files = sirv(PYODIDE);
  const services = { requests: [], intercept: undefined, book: copyOfBook() };
  services.address = await serve((request, response) => {
    response.setHeader("access-control-allow-origin", "*");
    if (request.method === "OPTIONS")
      return response
        .writeHead(200, { "access-control-allow-headers": "Content-Type, Accept" })
        .end();
    services.requests.push(request.url);
    if (services.intercept?.(request, response)) return;
    (request.url.startsWith("/api/") ? compilerExplorer : files)(request, response);
  });

  // This is what book.toml's `compiler-explorer` and `pyodide` do.
  for (const name of readdirSync(services.book).filter((name) => name.endsWith(".html"))) {
    const page = readFileSync(join(services.book, name), "utf8");
    const changed = page.replace(
      / data-service="(.*?)https:[^&]*/g,
      ` data-pyodide="${services.address}" data-service="$1${services.address}`,
    );
    assert.equal(
      changed.split(" data-pyodide=").length,
      page.split(" data-cases=").length,
      `${name} would ask a real service`,
    );
    writeFileSync(join(services.book, name), changed);
  }
  return services;
}

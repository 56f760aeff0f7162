// book/ is a complete site: it works from a copy, and served under a sub-path.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import sirv from "sirv";
import { CLIPBOARD, copyOfBook, enter, launch, press } from "./support.js";
import { serve } from "./workbench-servers.js";

const visit = await launch();
const book = copyOfBook("my stones");

// Like a static host, it answers for a missing file with the book's 404 page.
const onNoMatch = (_, response) =>
  response
    .writeHead(404, { "content-type": "text/html" })
    .end(readFileSync(join(book, "404.html")));
const server = `${await serve(sirv(dirname(book), { onNoMatch }))}my%20stones/`;

for (const [where, options] of [
  ["from a copy elsewhere", { book }],
  ["under a sub-path", { server }],
]) {
  test(`the fonts, the board, its link and search work ${where}`, () =>
    visit("index", { ...options, ...CLIPBOARD }, async (page) => {
      assert.equal(
        await page.evaluate(
          async () => (await document.fonts.load("italic 1em Libertinus")).length,
        ),
        1,
      );
      await enter(page, "3 7 2 3");
      await press(page, "Copy link");
      await page.click(".verdict a");
      await page.waitForURL(/\/my%20stones\/index\.html\?row=3,7,2,3$/);
      await press(page, "Take 3 from the right");
      await press(page, "Take 7");
      assert.match(await page.innerText(".status"), /^Alice wins by 5/);
      await page.click("#mdbook-search-toggle");
      await page.locator("#mdbook-searchbar").pressSequentially("invariant");
      await page.locator("#mdbook-searchresults a").first().click();
      await page.waitForURL(/\/my%20stones\/[^/]*highlight=/);
    }));
}

test("under a sub-path, a missing page has its styles and leads back to the book", () =>
  visit("missing", { server }, async (page, problems) => {
    assert.match(problems.shift(), /404/);
    assert.match(
      await page.$eval("body", (body) => getComputedStyle(body).fontFamily),
      /Libertinus/,
    );
    await page.locator("#mdbook-sidebar a").first().click();
    await page.locator(".board .pile").first().waitFor();
  }));

test("a page makes few requests, and has only the scripts of its own features", async () => {
  for (const [chapter, features] of [
    ["glossary", []],
    ["index", ["BoardView"]],
    ["minimax", ["Verdicts"]],
  ]) {
    await visit("404", { server }, async (page) => {
      const responses = [];
      page.on("response", (response) => responses.push(response));
      await page.goto(`${server}${chapter}.html`);
      const scripts = await Promise.all(
        responses.filter((one) => one.url().includes("/scripts/")).map((one) => one.text()),
      );
      const found = ["BoardView", "TraceView", "Verdicts"].filter((name) =>
        scripts.some((script) => script.includes(`const ${name} =`)),
      );
      assert.deepEqual(found, features, chapter);
      if (features.length === 0) assert(responses.length < 30, `${responses.length} requests`);
    });
  }
});

// book/ is a complete site: it works from a copy, and served under a sub-path.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import sirv from "sirv";
import { CLIPBOARD, copyOfBook, enter, launch, load, press } from "./support.js";

const visit = await launch();
const book = copyOfBook("my stones");

// Like a static host, it answers for a missing file with the book's 404 page.
const onNoMatch = (_, response) => response.writeHead(404, { "content-type": "text/html" }).end(readFileSync(join(book, "404.html")));
const host = createServer(sirv(dirname(book), { onNoMatch })).listen(0, "127.0.0.1");
await once(host, "listening");
after(() => host.close().closeAllConnections());
const server = `http://127.0.0.1:${host.address().port}/my%20stones/`;

for (const [where, options] of [["from a copy elsewhere", { book }], ["under a sub-path", { server }]]) {
  test(`the fonts, the board, its link and search work ${where}`, () =>
    visit("index", { ...options, ...CLIPBOARD }, async (page) => {
      assert.equal(await page.evaluate(async () => (await document.fonts.load("italic 1em Libertinus")).length), 1);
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
    assert.match(await page.$eval("body", (body) => getComputedStyle(body).fontFamily), /Libertinus/);
    await page.locator("#mdbook-sidebar a").first().click();
    await page.locator(".board .pile").first().waitFor();
  }));

test("the file of cases downloads from a copy, and its margins are right", () =>
  visit("practice", { book }, async (page) => {
    await page.getByText("Write your own check").click();
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);
    const lines = readFileSync(await download.path(), "utf8").trimEnd().split("\n");
    const Game = load("board/game.js", "Game");
    assert(lines.length > 400);
    for (const line of lines) {
      const [margin, ...piles] = line.split(" ").map(Number);
      assert.equal(Game.margin(piles), margin, line);
    }
  }));

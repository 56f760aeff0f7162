// A short run in Firefox, with no maths font. Playwright cannot drive a stock Firefox.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import puppeteer from "puppeteer-core";
import { address, program } from "./browsers.js";
import { CHAPTERS, chaptersWith, read, withoutMathsFonts } from "./support.js";
import { bookWithServices } from "./workbench-servers.js";
import { BOX, MEMO, RIGHT, check } from "./workbench-support.js";

const services = await bookWithServices();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: program("FIREFOX", "firefox-esr", "firefox"),
  env: withoutMathsFonts(),
  // Puppeteer would let files share one store. A reader's Firefox gives each its own.
  extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
});
after(() => browser.close());
const page = await browser.newPage();
await page.setViewport({ width: 1280, height: 800 });
const problems = [];
// Leaving a page cancels the fonts that it was loading, and Firefox reports this status for each.
const CANCELLED = "status=2152398850";
// It may also lay out a long page with a formula half read. The first test counts the parts once all are in.
const HALF_READ = "Incorrect number of children";
const report = (message) =>
  message.includes(CANCELLED) || message.includes(HALF_READ) || problems.push(message);
page.on("pageerror", ({ message }) => report(message));
page.on("console", (message) => message.type() === "error" && report(message.text()));
afterEach(() => assert.deepEqual(problems.splice(0), []));

const text = (selector) => page.$eval(selector, (element) => element.textContent);

test("every chapter and every script loads cleanly, and nothing scrolls sideways", async () => {
  // The one-page book has every chapter's content, and pages with the same scripts need not all be loaded.
  const scriptsOf = (chapter) => String(read(`book/${chapter}.html`).match(/scripts\/\w+/g));
  for (const chapter of new Map(
    [...CHAPTERS, "print"].map((chapter) => [scriptsOf(chapter), chapter]),
  ).values()) {
    await page.goto(address(chapter));
    assert(await page.$eval("main", (main) => main.scrollWidth <= main.clientWidth), chapter);
    const malformed = (all, parts) =>
      all
        .filter((formula) => formula.children.length !== parts)
        .map((formula) => formula.outerHTML);
    assert.deepEqual(
      await page.$$eval("msub, msup, mfrac, munder, mover, mroot", malformed, 2),
      [],
      chapter,
    );
    assert.deepEqual(await page.$$eval("msubsup, munderover", malformed, 3), [], chapter);
  }
});

test("a game can be played, and survives a visit to another chapter", async () => {
  const open = (chapter) =>
    Promise.all([
      page.waitForNavigation(),
      page.click(`#mdbook-sidebar a[href='${chapter}.html']`),
    ]);
  await page.goto(address(CHAPTERS[1]));
  await page.evaluate((url) => void (location.href = url), address("index?row=3,7,2,3"));
  await page.waitForFunction(
    () => document.readyState === "complete" && /\/(?!index)[^/]*\?row=/.test(location.href),
  );
  await page.click("[aria-label='Take 3 from the right']");
  await open(CHAPTERS[1]);
  await open(CHAPTERS[0]);
  await page.click("[aria-label='Take 7 from the left']");
  assert.match(await text(".board .status"), /^Alice wins by 5/);
});

test("a trace judges a typed value", async () => {
  await page.goto(address("one-row?row=9,2"));
  await page.type(".trace .widget input", "2");
  await page.keyboard.press("Enter");
  assert.match(await text(".trace .working"), /^Right/);
});

test("a formula of several lines has its height, and one in a sentence keeps to the line", async () => {
  await page.goto(address(chaptersWith(/<mtable/)[0]));
  const { lines, height, inline, size } = await page.$eval("main", (main) => {
    for (const fold of main.querySelectorAll("details")) fold.open = true;
    const table = main.querySelector("mtable");
    const height = (element) => element.getBoundingClientRect().height;
    const size = parseFloat(getComputedStyle(main).fontSize);
    return {
      lines: table.children.length,
      height: height(table.closest(".katex")),
      inline: height(main.querySelector("math:not([display])")),
      size,
    };
  });
  assert(height >= lines * size && height < 4 * lines * size, `${lines} lines take ${height} px`);
  assert(inline > size / 3 && inline < 2 * size, `a line takes ${inline} px`);
});

const code = () => page.$eval(BOX, (box) => box.value);

async function pressWithControl(key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

test("typing indents, can be undone, and is saved", async () => {
  await page.goto(address("memoization", services.book));
  await page.focus(BOX);
  await pressWithControl("a");
  await page.keyboard.type("if a:\nb\n");
  await page.keyboard.press("Tab");
  assert.equal(await code(), "if a:\n    b\n        ");
  await pressWithControl("z");
  assert.equal(await code(), "if a:\n    b\n    ");
  await page.reload();
  assert.equal(await code(), "if a:\n    b\n    ");
});

test("each runner checks a solution", async () => {
  assert.match(await check(page, "JavaScript", "\n\nlet x = ;"), /Line 3: SyntaxError/);
  assert.match(
    await check(page, "JavaScript", "function margin() {\n  indexedDB.open('a');\n}"),
    /^Crashed\n[^]*Line 2: SecurityError/,
  );
  assert.match(await check(page, "JavaScript", RIGHT.JavaScript), /^Right\n/);
  assert.match(await check(page, "Python", MEMO), /^Right\n/);
  assert.match(await check(page, "Rust", RIGHT.Rust), /^Right\n/);
});

// The book on paper, read back from real PDFs with Poppler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { CHAPTERS, chaptersWith, launch, openFolds, press, read, scratch } from "./support.js";

const visit = await launch();
const pdf = join(scratch(), "book.pdf");
const SUMMARY = read("chapters/SUMMARY.md");
const TITLE = read("book.toml").match(/^title = "(.*)"/m)[1];
const ANSWER = /^(Answer|Hint|Solution)$/gm;
const letters = (text) => text.normalize("NFKC").replace(/[^\p{L}\d.]/gu, "");

/** The text of each printed page, less its number. */
async function print(page, format) {
  await page.pdf({ path: pdf, format, printBackground: true });
  const text = execFileSync("pdftotext", ["-layout", pdf, "-"], { encoding: "utf8" });
  return text.split("\f").slice(0, -1).map((sheet) => sheet.replace(/\d+\s*$/, "").replace(/^ +| +$/gm, "").trim());
}

/** How bright each page of the last PDF is, from 0 to 1. */
function brightness() {
  const images = execFileSync("pdftoppm", ["-gray", "-r", "8", pdf], { encoding: "latin1", maxBuffer: 1 << 26 });
  const mean = (pixels) => Buffer.from(pixels, "latin1").reduce((sum, pixel) => sum + pixel, 0) / pixels.length / 255;
  return images.split(/P5\n\d+ \d+\n255\n/).slice(1).map(mean);
}

for (const [format, theme] of [["A4", "navy"], ["Letter", "rust"]]) {
  test(`the book on ${format} paper, from the ${theme} theme, with answers and without`, () =>
    visit("print", { theme }, async (page) => {
      let number = 0;
      const entries = [...SUMMARY.matchAll(/^(- )?\[(.+)\]\(.+\)/gm)].map(([, numbered, name]) => (numbered ? `${++number}. ` : "") + name);
      const parts = [...SUMMARY.matchAll(/^# (.+)/gm)].slice(1).map(([, name]) => name);
      const answers = await page.locator("main details:not(.aside)").count();
      assert(answers > 0);

      for (const wanted of [true, false]) {
        await page.getByLabel("with hints and answers").setChecked(wanted);
        const [front, ...sheets] = await print(page, format);
        assert(front.startsWith(TITLE));
        for (const line of [...entries, ...parts]) assert(letters(front).includes(letters(line)), `the contents lack ${line}`);
        assert.equal(front.includes("leaves out"), !wanted);
        const starts = entries.map((entry) => sheets.findIndex((sheet) => letters(sheet).startsWith(letters(entry))));
        assert(starts.every((start, i) => start > (starts[i - 1] ?? -1)), `the chapters start on pages ${starts}`);
        for (const [i, sheet] of sheets.entries()) {
          assert.notEqual(sheet, "", `page ${i + 2} is empty`);
          assert.doesNotMatch(sheet, /(^|\n)((Listing|Wrong on purpose) +\S+\.rs.*|Output|Answer|Hint|Solution)$/, `page ${i + 2} ends with a label`);
        }
        assert.equal(sheets.join("\n").match(ANSWER)?.length ?? 0, wanted ? answers : 0);
        if (wanted) assert(Math.min(...brightness()) > 0.85);
        const recap = CHAPTERS.indexOf("recap");
        if (recap >= 0) assert.equal(starts[recap + 1] - starts[recap], 1, "the recap takes more than a page");
      }
    }));
}

for (const theme of ["coal", "ayu"]) {
  test(`the ${theme} theme prints dark on white`, () =>
    visit("one-row", { theme }, async (page) => {
      await openFolds(page);
      await page.emulateMedia({ media: "print" });
      const colours = await page.$eval("figure .cell", (cell) => [...cell.children].map((part) => getComputedStyle(part).fill));
      assert.equal(colours[1], "rgb(0, 0, 0)");
      assert.equal(await page.$eval("html", (html) => getComputedStyle(html).backgroundColor), "rgb(255, 255, 255)");
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run("main", { preload: false, runOnly: "color-contrast" }));
      assert.deepEqual(violations.flatMap(({ nodes }) => nodes.map(({ html }) => html)), []);
    }));
}

test("a chapter prints with its number and numbered frames, and a link can leave out its answers", () =>
  visit("table?answers=no", {}, async (page) => {
    const text = (await print(page, "A4")).join("\n");
    assert.match(text, /^\d+\. /);
    assert.match(text, new RegExp(`(^| )${await page.locator(".frames > div").count()}\\.( |$)`, "m"));
    assert.doesNotMatch(text, ANSWER);
    assert.equal(await page.locator("details[open]").count(), 0);
  }));

test("the one-page book waits for the reader's choice before it prints", () =>
  visit("print", { before: () => (window.print = () => (window.printed = (window.printed ?? 0) + 1)) }, async (page) => {
    // Timers fire in order, so mdBook's own has run once this one has.
    await page.evaluate(() => new Promise((done) => setTimeout(done, 200)));
    await press(page, "Print the book");
    assert.equal(await page.evaluate(() => window.printed), 1);
  }));

test("without JavaScript, every frame is shown and every answer prints", () =>
  visit(chaptersWith(/class="trace"[^]*<details>/)[0], { javaScriptEnabled: false }, async (page) => {
    assert.equal(await page.locator(".frames > :visible").count(), await page.locator(".frames > *").count());
    assert.equal((await print(page, "A4")).join("\n").match(ANSWER).length, await page.locator("details:not(.aside)").count());
    await page.emulateMedia({ media: "print" });
    assert(await page.$eval("details p", (answer) => answer.checkVisibility()));
  }));

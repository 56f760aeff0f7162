// The book on paper, read back from real PDFs with Poppler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, address } from "./browsers.js";
import { CHAPTERS, chaptersWith, choosing, launch, press, read, scratch } from "./support.js";

const visit = await launch();
const pdf = join(scratch(), "book.pdf");
const SUMMARY = read("chapters/SUMMARY.md");
const TITLE = read("book.toml").match(/^title = "(.*)"/m)[1];
const ANSWER = /^\W*(Answer|Hint|Solution)$/gm;
const poppler = (tool, ...args) =>
  execFileSync(tool, args, {
    encoding: tool === "pdftoppm" ? "latin1" : "utf8",
    maxBuffer: 1 << 26,
  });
const letters = (text) =>
  text
    .normalize("NFKC")
    .replace(/[^\p{L}\d]/gu, "")
    .toLowerCase();
const defined = (code) => [...code.matchAll(/\bfn (\w+)/g)].map(([, name]) => name);

/** Every function that the library or an example defines. */
const OURS = new Set(
  ["src", "examples"]
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
    )
    .filter((file) => file.endsWith(".rs") && !/^src.(bin|drivers|problems)/.test(file))
    .flatMap((file) => defined(read(file))),
);

/** Each printed page: its running head, and the text between that and its number. */
async function print(page, format) {
  await page.pdf({ path: pdf, format, printBackground: true });
  return poppler("pdftotext", "-layout", pdf, "-")
    .split("\f")
    .slice(0, -1)
    .map((sheet) => {
      const [head, ...lines] = sheet
        .replace(/\d+\s*$/, "")
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean);
      return { head, lines, text: lines.join("\n") };
    });
}

const textOf = (sheets) => sheets.map(({ text }) => text).join("\n");

/** How bright each page of the last PDF is, from 0 to 1. */
function brightness() {
  const mean = (pixels) =>
    Buffer.from(pixels, "latin1").reduce((sum, pixel) => sum + pixel, 0) / pixels.length / 255;
  return poppler("pdftoppm", "-gray", "-r", "8", "-l", "12", pdf)
    .split(/P5\n\d+ \d+\n255\n/)
    .slice(1)
    .map(mean);
}

/** The text of each block that matches `selector` and is printed, with its folded parts apart. */
const blocks = (page, selector) =>
  page.$$eval(`${selector} pre > code`, (all) =>
    all
      .filter(
        (code) =>
          document.querySelector("#print-answers:checked") || !code.closest("details:not([class])"),
      )
      .filter(
        (code) =>
          !code.closest(
            `[data-only]:not([data-only~="${document.documentElement.dataset.language ?? "rust"}"])`,
          ),
      )
      .map((code) => {
        const only = (folded) =>
          [...code.childNodes]
            .map((node) =>
              Boolean(node.classList?.contains("boring")) === folded
                ? node.textContent
                : node.textContent && "\0",
            )
            .join("");
        return {
          shown: only(false).replaceAll("\0", ""),
          folded: only(true).split("\0").filter(Boolean),
        };
      }),
  );

async function assertCodeIsComplete(page, sheets) {
  const text = textOf(sheets);
  const rust = (await blocks(page, ".block:has(.language-rust)"))
    .map(({ shown }) => shown)
    .join("");
  const called = [...rust.matchAll(/(?<![.\w:]|fn )(\w{2,})\(/g)]
    .map(([, name]) => name)
    .filter((name) => OURS.has(name));
  assert(called.length > 0);
  assert.deepEqual(
    [...new Set(called)].filter((name) => !defined(text).includes(name)),
    [],
    "called, and never defined",
  );

  // Many functions share a name, so look for each folded part itself. It adds no second copy.
  const listings = await blocks(page, ".block");
  const times = (part, whole) => letters(whole).split(letters(part)).length - 1;
  const shown = listings.map(({ shown }) => shown).join("");
  const parts = new Set(listings.flatMap(({ folded }) => folded));
  assert(parts.size > 0);
  for (const part of parts) assert.equal(times(part, text), Math.max(1, times(part, shown)), part);
}

const assertLinksAreOfUse = () =>
  assert.doesNotMatch(poppler("pdfinfo", "-url", pdf), /\b(file|data|blob):/);

let number = 0;
const ENTRIES = [...SUMMARY.matchAll(/^(- )?\[(.+)\]\(.+\)/gm)].map(([, numbered, name]) =>
  letters((numbered ? ++number : "") + name),
);
const PARTS = [...SUMMARY.matchAll(/^# (.+)/gm)].slice(1).map(([, name]) => letters(name));

for (const [format, theme, language, withAnswers] of [
  ["A4", "navy", "Rust", true],
  ["Letter", "rust", "Java", false],
]) {
  test(`the book in ${language} on ${format} paper, from the ${theme} theme, ${withAnswers ? "with" : "without"} answers`, (t) =>
    visit("print", { theme, before: choosing(language.toLowerCase()) }, async (page) => {
      await page.getByLabel("with hints and answers").setChecked(withAnswers);
      const [front, ...sheets] = await print(page, format);
      const pagesOf = (chapter) =>
        sheets.filter(
          ({ head }) => letters(head) === letters(TITLE) + ENTRIES[CHAPTERS.indexOf(chapter)],
        );

      await t.test("has a title page with its contents", () => {
        assert.equal(front.head, TITLE);
        for (const line of [...ENTRIES, ...PARTS])
          assert(letters(front.text).includes(line), `the contents lack ${line}`);
        assert(front.text.includes(`for readers of ${language}.`));
        assert.equal(front.text.includes("leaves out"), !withAnswers);
      });

      await t.test("starts each chapter on a new page, and names it at the head of each", () => {
        assert.deepEqual(CHAPTERS.flatMap(pagesOf), sheets);
        for (const [i, chapter] of CHAPTERS.entries())
          assert.match(letters(pagesOf(chapter)[0].text), new RegExp(`^(chapter)?${ENTRIES[i]}`));
      });

      await t.test("draws no box round the gap where a listing runs over a page", async () => {
        await page.emulateMedia({ media: "print" });
        const styles = await page.$$eval(".block", (all) =>
          all
            .map((block) => getComputedStyle(block))
            .map((it) => `${it.borderRightWidth} ${it.borderRadius} ${it.backgroundColor}`),
        );
        assert.deepEqual([...new Set(styles)], ["0px 0px rgba(0, 0, 0, 0)"]);
      });

      await t.test("defines every function of ours that it calls, once", () =>
        assertCodeIsComplete(page, sheets),
      );

      await t.test("gives the chapter of each solution in the Recap", async () => {
        const rows = await page.$$eval("#the-solutions ~ .table-wrapper", ([table]) =>
          [...table.querySelectorAll("td:first-child a")].map((link) => {
            const target = document.querySelector(link.hash);
            const isBefore = (heading) =>
              heading.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
            const chapter = [...document.querySelectorAll("main h1")].findLast(isBefore);
            return link.textContent + chapter.textContent;
          }),
        );
        assert(rows.length > 20);
        const text = letters(textOf(pagesOf("recap")));
        for (const row of rows) assert(text.includes(letters(row)), row);
      });

      await t.test("has words that suit paper, and the address of an outside link", () => {
        assert(
          letters(textOf(pagesOf("game"))).includes(
            letters("LeetCode 877 (https://leetcode.com/problems/stone-game/)"),
          ),
        );
        // These two are about the site itself.
        const text = textOf(
          CHAPTERS.filter((chapter) => !["appendix", "contributing"].includes(chapter)).flatMap(
            pagesOf,
          ),
        );
        assert.deepEqual(
          text.match(/.*\b(buttons?|click|press|tap|(un)?tick|step through|Folded:).*/gi) ?? [],
          [],
        );
      });

      await t.test(
        "has the answers that were asked for, is dark on white, and links to no disk",
        async () => {
          const answers = await page
            .locator("main details:not([class]) > summary")
            .allTextContents();
          assert.equal(
            textOf(sheets).match(ANSWER)?.length ?? 0,
            withAnswers ? answers.join("\n").match(ANSWER).length : 0,
          );
          assert(Math.min(...brightness()) > 0.85);
          assertLinksAreOfUse();
        },
      );
    }));
}

test("a chapter prints with its head and all its code, and is left as it was", () =>
  visit("greed?answers=no", {}, async (page) => {
    const links = () =>
      page.$$eval("main a", (all) => all.map((link) => link.getAttribute("href")));
    const before = await links();
    const sheets = await print(page, "A4");
    for (const { head } of sheets)
      assert.equal(letters(head), letters(TITLE) + ENTRIES[CHAPTERS.indexOf("greed")]);
    assert.doesNotMatch(textOf(sheets), ANSWER);
    await assertCodeIsComplete(page, sheets);
    assertLinksAreOfUse();
    assert.deepEqual(await links(), before);
    assert.equal(await page.locator("details[open]").count(), 0);
  }));

test("without answers, the interview answer is not on the sheet that asks for it from memory", () =>
  visit("one-row?answers=no", {}, async (page) => {
    // Sheets so large that only a rule could part the two.
    const sheets = await print(page, "A0");
    const sheetOf = (words) => sheets.findIndex(({ text }) => words.test(text));
    assert.deepEqual([sheetOf(/from\smemory/), sheetOf(/impl Solution/)], [0, 1]);
  }));

test("the choice of answers is remembered, and the one-page book waits for it", () =>
  visit(
    "table",
    { before: () => (window.print = () => (window.printed = (window.printed ?? 0) + 1)) },
    async (page) => {
      const box = page.getByLabel("with hints and answers");
      await box.uncheck();
      assert.equal(
        await page.evaluate(() => localStorage.getItem("stone-game:print")),
        '{"version":1,"answers":false}',
      );
      await page.goto(address("parity"));
      assert.equal(await box.isChecked(), false);

      // The icon carries the choice even where no store is shared.
      await page.evaluate(() => localStorage.setItem("stone-game:print", "not JSON"));
      await page.getByRole("link", { name: "Print this book" }).click();
      await page.waitForURL(/print\.html/);
      assert.equal(await box.isChecked(), false);
      // Timers fire in order, so mdBook's own, of 100 ms, has run once this one has.
      await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
      await press(page, "Print the book");
      assert.equal(await page.evaluate(() => window.printed), 1);

      await page.goto(address("table"));
      assert.equal(await box.isChecked(), true);
    },
  ));

test("without JavaScript, every frame is shown and every answer prints", () =>
  visit(
    chaptersWith(/class="trace"[^]*<details>/)[0],
    { javaScriptEnabled: false },
    async (page) => {
      assert.equal(
        await page.locator(".frames > :visible").count(),
        await page.locator(".frames > *").count(),
      );
      const text = (await print(page, "A4"))
        .flatMap(({ head, lines }) => [head, ...lines])
        .join("\n");
      assert.equal(text.match(ANSWER).length, await page.locator("details:not([class])").count());
      await page.emulateMedia({ media: "print" });
      assert(await page.$eval("details p", (answer) => answer.checkVisibility()));
    },
  ));

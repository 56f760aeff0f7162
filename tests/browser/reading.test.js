// The reading aids: turning pages, the Glossary's links, folds, and a verdict on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CODE, VERDICT, bookWithSample } from "./sample.js";
import { CHAPTERS, CLIPBOARD, isInView, launch, press, read } from "./support.js";

const visit = await launch();
const book = bookWithSample();

test("outside a widget the arrows turn the page, and a chapter names its neighbours", () =>
  visit(CHAPTERS[0], {}, async (page) => {
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(`**/${CHAPTERS[1]}.html`);
    const titles = [0, 2].map((i) => /^# (.*)/.exec(read(`chapters/${CHAPTERS[i]}.md`))[1]);
    assert.deepEqual(await page.locator(".nav-wrapper a").allInnerTexts(), titles);
  }));

test("each entry of the Glossary leads to the word itself, outside any answer", () =>
  visit("print", {}, async (page) => {
    const entries = await page.$$eval(".glossary h2", (terms) =>
      terms.map((term) => {
        const target = document.querySelector(term.nextElementSibling.querySelector("a").hash);
        const entry = `${term.textContent} ${term.nextElementSibling.textContent}`
          .toLowerCase()
          .replace(/\s+/g, " ");
        const word = target.textContent
          .toLowerCase()
          .replace(/\s+/g, " ")
          .replace(/(s|e|ing)$/, "");
        return {
          term: term.textContent,
          right:
            target.id.startsWith("term-") &&
            entry.includes(word) &&
            !target.closest("details:not([class])"),
        };
      }),
    );
    assert(entries.length > 25);
    assert.deepEqual(
      entries.filter(({ right }) => !right),
      [],
    );
  }));

test("on a phone, a link from the Glossary lands with its word in view, and so does one to an exercise", () =>
  visit("glossary", { width: 375 }, async (page) => {
    await page.click("#negamax + p a");
    await page.waitForURL(/minimax/);
    await page.waitForFunction(`(${isInView})(document.querySelector(":target"))`);
    assert.equal(await page.textContent(":target"), "negamax");
    await page.evaluate(() => (location.hash = "exercise-2"));
    await page.waitForFunction(`(${isInView})(document.querySelector("#exercise-2"))`);
  }));

test("a link to something in a fold opens it", () =>
  visit("sample#inside", { book }, (page) =>
    page.waitForFunction(`(${isInView})(document.querySelector("#inside"))`),
  ));

test("on a phone", (t) =>
  visit("sample", { book, width: 320, ...CLIPBOARD }, async (page) => {
    const copy = async (block) => {
      await page.click(`${block} .clip-button`);
      return page.evaluate(() => navigator.clipboard.readText());
    };

    await t.test("folded lines are copied, and their button has room", async () => {
      const folded = page.locator(".boring").first();
      assert.equal(await folded.isVisible(), false);
      assert.equal(await copy(".program"), CODE);
      const [link, buttons] = await Promise.all(
        [".label > a", ".program .buttons"].map((part) => page.locator(part).boundingBox()),
      );
      assert(link.x + link.width <= buttons.x);
      await press(page, "Show hidden lines");
      assert.equal(await folded.isVisible(), true);
    });

    await t.test("a label's links to its files can be followed", async () => {
      const links = await page.locator(".label span a").all();
      assert.equal(links.length, 2);
      for (const link of links) await link.click({ trial: true, timeout: 10_000 });
    });

    await t.test("a verdict is wrapped once, not twice, and is copied as it was", async () => {
      const verdict = page.locator(".verdict-output code");
      const lines = (await verdict.innerText()).split("\n").filter(Boolean);
      assert.deepEqual(lines.slice(1), [
        "Alice wins every row that 877 allows, so `return true` passes too. She can lose on an odd count, and tie on an even total.",
        "zeros: right",
        "huge piles: gives false, not true, on [100000000, 781269134, 968255601, 300000000]",
        "odd count: gives true, not false, on [6, 2, 5, 2, 4]",
      ]);
      assert(await verdict.evaluate((code) => code.scrollWidth <= code.clientWidth));
      assert.equal(await copy(".verdict-output"), VERDICT);
    });
  }));

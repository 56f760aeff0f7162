// What must hold on every page, and the reading aids.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { CHAPTERS, launch, openFolds, press } from "./support.js";

const visit = await launch();

async function assertSound(page) {
  await openFolds(page);
  const layout = await page.evaluate(() => {
    const box = (element) => element.getBoundingClientRect();
    const scrolls = (element) => element.scrollWidth > element.clientWidth;
    const covers = (pre) => box(pre.querySelector("button")).bottom > box(pre.querySelector("code")).top + 1;
    return {
      overflow: [...document.querySelectorAll("html, body, .page, .content, main, figure")].filter(scrolls).length,
      covered: [...document.querySelectorAll("main pre")].filter(covers).length,
    };
  });
  assert.deepEqual(layout, { overflow: 0, covered: 0 });
  // The stock theme's own sidebar fails axe, so only the book's content is held to it.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run("main", { preload: false, resultTypes: ["violations"] }),
  );
  const describe = ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`;
  assert.deepEqual(violations.map(describe), []);
}

for (const chapter of CHAPTERS) {
  for (const theme of ["light", "navy"]) {
    for (const width of [1280, 375]) {
      test(`${chapter}, ${theme}, ${width} px`, () => visit(chapter, { theme, width }, assertSound));
    }
  }
}

for (const theme of ["rust", "coal", "ayu"]) {
  test(`the ${theme} theme`, () => visit("parity", { theme }, assertSound));
}

for (const chapter of ["table", "one-row", "linear-time"]) {
  test(`the frames of ${chapter} step by button and by key`, () =>
    visit(chapter, {}, async (page) => {
      const [figure, url] = [page.locator("figure"), page.url()];
      const shown = () => figure.locator(".frames > :visible").allInnerTexts();
      const all = [];
      for (let count = await figure.locator("svg").count(); count > 0; count--) {
        all.push(...(await shown()));
        await figure.getByRole("button", { name: "Next" }).click({ force: true });
      }
      assert.equal(new Set(all).size, 10);
      assert.match(all.at(-1), chapter === "linear-time" ? /leads by 7/ : /f\(0, 3\) = 5/);
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("ArrowLeft");
      assert.deepEqual(await shown(), [all.at(-2)]);
      await press(figure, "Previous");
      assert.deepEqual(await shown(), [all.at(-3)]);
      assert.equal(page.url(), url);
    }));
}

test("outside a widget, the arrows still turn the page", () =>
  visit("table", {}, async (page) => {
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/one-row\.html/);
  }));

for (const javaScriptEnabled of [true, false]) {
  test(`print shows every frame and answer, with JavaScript ${javaScriptEnabled ? "on" : "off"}`, () =>
    visit("table", { javaScriptEnabled }, async (page) => {
      const answer = page.locator("details pre").first();
      assert.equal(await answer.isVisible(), false);
      assert.equal(await page.locator(".frames > :visible").count(), javaScriptEnabled ? 1 : 10);
      await page.emulateMedia({ media: "print" });
      assert.equal(await page.locator(".frames > :visible").count(), 10);
      assert(await answer.evaluate((pre) => pre.checkVisibility()));
    }));
}

test("the one-page book loads, and opens its folds to print", () =>
  visit("print", {}, async (page) => {
    const closedAfter = (event) =>
      page.evaluate((name) => {
        dispatchEvent(new Event(name));
        return document.querySelectorAll("details:not([open])").length;
      }, event);
    assert.equal(await closedAfter("beforeprint"), 0);
    assert((await closedAfter("afterprint")) > 20);
  }));

test("search finds a term", () =>
  visit("index", {}, async (page) => {
    await page.click("#mdbook-search-toggle");
    await page.locator("#mdbook-searchbar").pressSequentially("invariant");
    await page.locator("#mdbook-searchresults a[href^='one-row.html']").first().click();
    await page.waitForURL(/one-row\.html/);
  }));

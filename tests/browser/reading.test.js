// The reading aids: stepped figures, search, and a listing's folded lines.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { CHAPTERS, CLIPBOARD, chaptersWith, copyOfBook, isInView, launch, press } from "./support.js";

const visit = await launch();

// A page with a word hidden in each way, whatever the chapters now say.
const book = copyOfBook();
const FAR = '<p style="height: 2000px"></p>';
const CODE = "// Folded:\nconst ZEBU: i64 = 1; // quagga\nfn main() {}\n";
const CONTENT = `<h1 id="top">Top</h1>${FAR}<h2 id="hidden">Hidden</h2>${FAR}
<details><summary>Answer</summary><p>okapi ibex</p></details><p>ibex</p>${FAR}
<div class="block program"><div class="label"><b>Listing</b> <a href="#top">Open in the Playground</a></div>
<pre><code class="language-rust">${CODE.replace(/const.*\n/, '<span class="boring">$&</span>')}</code></pre></div>${FAR}
<figure><div class="frames"><div><p>first</p></div><div><p>tapir</p></div></div></figure>${FAR}
<div class="trace" data-row="1" data-view="table"><p>dugong</p></div>${FAR}<p>gnu</p>`;
const shell = readFileSync(join(book, "index.html"), "utf8");
writeFileSync(join(book, "sample.html"), shell.replace(/<main>[^]*<\/main>/, () => `<main>${CONTENT}</main>`));

for (const chapter of chaptersWith(/^(?![^]*class="trace")[^]*class="frames"/)) {
  test(`the frames of ${chapter} step by button and by key`, () =>
    visit(chapter, {}, async (page) => {
      const [figure, url] = [page.locator("figure:has(.frames)").first(), page.url()];
      const shown = () => figure.locator(".frames > :visible").evaluateAll((frames) => frames.map((frame) => frame.innerHTML));
      const all = await figure.locator(".frames > *").evaluateAll((frames) => frames.map((frame) => frame.innerHTML));
      for (const frame of all) {
        assert.deepEqual(await shown(), [frame]);
        await figure.getByRole("button", { name: "Next" }).click({ force: true });
      }
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("ArrowLeft");
      assert.deepEqual(await shown(), [all.at(-2)]);
      await press(figure, "Previous");
      assert.deepEqual(await shown(), [all.at(-3)]);
      assert.equal(page.url(), url);
    }));
}

test("outside a widget, the arrows still turn the page", () =>
  visit(CHAPTERS[0], {}, async (page) => {
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(`**/${CHAPTERS[1]}.html`);
  }));

test("search finds a term, and its result shows it", () =>
  visit("index", {}, async (page) => {
    await page.click("#mdbook-search-toggle");
    await page.locator("#mdbook-searchbar").pressSequentially("invariant");
    await page.locator("#mdbook-searchresults a[href^='one-row.html'][href*='=invariant']").first().click();
    await page.waitForURL(/one-row\.html/);
    await page.waitForFunction(`[...document.querySelectorAll("main mark")].some(${isInView})`);
  }));

for (const [word, term] of [["margin", "margin"], ["negamax", "negamax"], ["tabulation", "tabulation"], ["memoisation", "memoization"]]) {
  test(`a search for ${word} has its definition near the top`, () =>
    visit("index", {}, async (page) => {
      await page.click("#mdbook-search-toggle");
      await page.locator("#mdbook-searchbar").pressSequentially(word);
      const results = page.locator(`#mdbook-searchresults a[href*='=${word}#']`);
      await results.first().waitFor();
      const top = (await results.evaluateAll((links) => links.map((link) => link.href))).slice(0, 3);
      assert(top.some((href) => href.endsWith(`glossary.html?highlight=${word}#${term}`)), `${top}`);
    }));
}

const PLACES = { okapi: "a closed fold", quagga: "folded lines", tapir: "a later frame", dugong: "a widget's fallback", gnu: "a long section" };
for (const [word, place] of Object.entries(PLACES)) {
  test(`a match in ${place} comes into view`, () =>
    visit(`sample?highlight=${word}#hidden`, { book }, (page) =>
      page.waitForFunction(`(${isInView})(document.querySelector("main mark"))`, null, { timeout: 10_000 }),
    ));
}

test("an answer stays folded if the match can be seen outside it", () =>
  visit("sample?highlight=ibex#hidden", { book }, async (page) => {
    assert.equal(await page.locator("main mark").count(), 2);
    assert.equal(await page.locator("details[open]").count(), 0);
  }));

for (const theme of ["light", "rust", "navy", "coal", "ayu"]) {
  test(`matches and unfolded lines can be read in the ${theme} theme`, () =>
    visit("sample?highlight=quagga%20i64%20ibex#hidden", { book, theme }, async (page) => {
      await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate(() => window.axe.run("main", { preload: false, runOnly: "color-contrast" }));
      assert.deepEqual(violations.flatMap(({ nodes }) => nodes.map(({ html }) => html)), []);
      assert(passes[0].nodes.some(({ html }) => html.includes("quagga")));
    }));
}

test("folded lines are copied but not printed, and their button has room", () =>
  visit("sample", { book, width: 320, ...CLIPBOARD }, async (page) => {
    const folded = page.locator(".boring").first();
    assert.equal(await folded.isVisible(), false);
    await page.click(".clip-button");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), CODE);
    const [link, buttons] = await Promise.all([".label a", "pre .buttons"].map((part) => page.locator(part).boundingBox()));
    assert(link.x + link.width <= buttons.x);
    await press(page, "Show hidden lines");
    assert.equal(await folded.isVisible(), true);
    await page.emulateMedia({ media: "print" });
    assert.equal(await folded.isVisible(), false);
  }));

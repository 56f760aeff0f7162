// A solution's tabs choose the language of the whole book.
import assert from "node:assert/strict";
import { test } from "node:test";
import { address } from "./browsers.js";
import { accessibilityFaults } from "./looks.js";
import { bookWithSample } from "./sample.js";
import { choosing, isInView, launch, openFolds, stored } from "./support.js";

const visit = await launch();
const book = bookWithSample();

const KEY = "stone-game:language";
const tab = (scope, name) => scope.getByRole("tab", { name, exact: true });
const menu = (page) => page.locator(".workbench select").first();

/** The languages of the solutions' code that can be seen, each once. */
const shown = (page) =>
  page
    .locator(".translated pre code:visible")
    .evaluateAll((all) => [
      ...new Set(all.map((code) => /language-(\w+)/.exec(code.className)[1])),
    ]);

test("a reader sees Rust until they choose, and then every page and workbench follows", () =>
  visit("table", {}, async (page) => {
    assert.deepEqual(await shown(page), ["rust"]);

    await tab(page, "Java").first().click();
    assert.deepEqual(await shown(page), ["java"]);
    assert.equal(await menu(page).inputValue(), "java");
    assert.equal(await page.locator('[data-only="rust"]:visible').count(), 0);
    assert.deepEqual(JSON.parse(await page.evaluate((key) => localStorage.getItem(key), KEY)), {
      version: 1,
      language: "java",
    });

    await page.goto(address("memoization"));
    assert.deepEqual(await shown(page), ["java"]);
    await menu(page).selectOption("cpp");
    assert.deepEqual(await shown(page), ["cpp"]);
    assert.equal(await page.getByRole("tab", { selected: true }).innerText(), "C++");
  }));

test("the choice alone is a group of radio buttons, and makes the same saved choice", () =>
  visit("sample", { book, width: 320 }, async (page) => {
    const choice = page.getByRole("radiogroup", { name: "Your language" });
    const checked = () => choice.getByRole("radio", { checked: true }).innerText();
    assert.equal(await checked(), "Rust");
    await choice.getByRole("radio", { name: "Python" }).click();
    for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    await page.reload();
    assert.equal(await checked(), "C++");
    assert.deepEqual(await accessibilityFaults(page), []);

    const names = await choice.getByRole("radio").allInnerTexts();
    await page.goto(address("one-row"));
    const tabs = page.getByRole("tablist").first();
    assert.deepEqual(await tabs.getByRole("tab").allInnerTexts(), names);
    assert.equal(await tabs.getByRole("tab", { selected: true }).innerText(), "C++");
  }));

test("without scripts there is Rust, and no tabs", () =>
  visit("memoization", { javaScriptEnabled: false }, async (page) => {
    assert.equal(await page.locator(".translated code.language-rust:visible").count(), 1);
    assert.equal(
      await page.locator('.tabs:visible, [data-only]:not([data-only~="rust"]):visible').count(),
      0,
    );
  }));

test("a draft that was written before any choice is not hidden, and an unknown choice hides nothing", async () => {
  const draft = stored("stone-game:draft:minimax:python", {
    version: 1,
    code: "# mine",
    solved: false,
    earlier: [],
  });
  await visit("minimax", { before: draft }, async (page) => {
    assert.equal(await page.inputValue(".workbench textarea"), "# mine");
  });
  await visit("minimax", { before: choosing("cobol") }, async (page) =>
    assert.deepEqual(await shown(page), ["rust"]),
  );
});

test("the tabs stay where they are, by mouse or by keyboard, though all above them changes", () =>
  visit("splitting", { width: 360 }, async (page) => {
    await openFolds(page);
    // Safari does not anchor the scroll.
    await page.addStyleTag({ content: "* { overflow-anchor: none }" });
    const row = page.getByRole("tablist").nth(5);
    await row.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const before = await row.boundingBox();

    await tab(row, "Python").click();
    const keys = { ArrowRight: "Java", End: "JavaScript", ArrowLeft: "C++", Home: "Rust" };
    for (const [key, name] of [...Object.entries(keys), ["ArrowLeft", "JavaScript"]]) {
      await page.keyboard.press(key);
      assert.equal(await row.locator(':focus[aria-selected="true"]').innerText(), name);
      assert.equal(
        await page.getByRole("tabpanel", { name, exact: true }).count(),
        await page.getByRole("tablist").count(),
      );
      const now = await row.boundingBox();
      assert(Math.abs(now.y - before.y) < 2, `${name}: from ${before.y} to ${now.y}`);
    }
    assert.equal(await row.locator('[tabindex="0"]').count(), 1);
  }));

test("a link to a section arrives there in any language", () =>
  visit("introduction", { before: choosing("python") }, async (page) => {
    await page.goto(`${address("minimax")}#what-it-costs`);
    const { y } = await page.locator("#what-it-costs").boundingBox();
    assert(y >= -1 && y < 120, `the heading is at ${y}`);
  }));

test("paper has the chosen language alone", () =>
  visit("print", { before: choosing("cpp") }, async (page) => {
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await shown(page), ["cpp"]);
    assert.equal(await page.locator(".tabs:visible").count(), 0);
  }));

test("a search finds a solution once, by its name in any language, and shows that name", () =>
  visit("introduction", {}, async (page) => {
    await page.keyboard.press("s");
    await page.locator("#mdbook-searchbar").pressSequentially("strangePrinter");
    const results = page.locator("#mdbook-searchresults a");
    await page.locator("#mdbook-searchresults-header", { hasText: "strangePrinter" }).waitFor();
    assert.equal(await results.count(), 1);
    await results.click();
    await page.locator("main mark:visible").waitFor();
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), null);
  }));

test("a match in another language's text is shown, and says whose it is, but the page keeps its language", () =>
  visit("sample?highlight=aurochs#hidden", { book, before: choosing("python") }, async (page) => {
    await page.waitForFunction(`(${isInView})(document.querySelector("main mark"))`);
    const parts = () => page.locator("main > [data-only]:visible").allInnerTexts();
    assert.deepEqual(await parts(), ["aurochs yak", "eland"]);
    assert.match(
      await page.$eval("[data-only]", (part) => getComputedStyle(part, "::before").content),
      /Found in the text for Java and C\+\+/,
    );
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await parts(), ["eland"]);
    await page.emulateMedia({ media: "screen" });
    await page.getByRole("radio", { name: "Rust" }).click();
    assert.deepEqual(await parts(), []);

    // A match in the reader's own language comes first, even if it is folded away.
    await page.goto(address("sample?highlight=yak#hidden", book));
    assert(await page.locator("details mark").isVisible());
    assert.deepEqual(await parts(), ["eland"]);
  }));

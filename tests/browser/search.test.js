// What a search finds, what its previews show, and how its matches are marked.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { address } from "./browsers.js";
import { THEMES, accessibilityFaults, setTheme } from "./looks.js";
import { bookWithSample } from "./sample.js";
import { isInView, launch } from "./support.js";

const visit = await launch();
const book = bookWithSample();

/** The results for `words`, on a page whose index has loaded. */
const search = (page, words) =>
  page.$eval(
    "#mdbook-searchbar",
    (box, words) => {
      box.value = words;
      box.dispatchEvent(new KeyboardEvent("keyup"));
      return [...document.querySelectorAll("#mdbook-searchresults li")].map((result) => ({
        place: result
          .querySelector("a")
          .getAttribute("href")
          .replace(/\?[^#]*/, ""),
        title: result.querySelector("a").textContent,
        preview: result.querySelector(".teaser").textContent,
      }));
    },
    words,
  );

test("a search", (t) =>
  visit("print?search=pile", {}, async (page) => {
    await page.locator("#mdbook-searchresults li").first().waitFor();

    const WANTED = {
      margin: "glossary.html#margin",
      negamax: "glossary.html#negamax",
      tabulation: "glossary.html#tabulation",
      memoisation: "glossary.html#memoization",
      "O(n²)": "glossary.html#o1-on-on²-on³-o2ⁿ",
      "O(1)": "glossary.html#o1-on-on²-on³-o2ⁿ",
      complexity: "minimax.html#what-it-costs",
      backtrack: "table.html#reading-the-game-back",
      reconstruct: "table.html#reading-the-game-back",
    };
    for (const [word, place] of Object.entries(WANTED)) {
      await t.test(`for ${word} has ${place} near the top`, async () => {
        const top = (await search(page, word)).slice(0, 3).map(({ place }) => place);
        assert(top.includes(place), `${top}`);
      });
    }

    const FIRST = {
      877: "one-row.html#the-interview-answer",
      "LeetCode 877": "one-row.html#the-interview-answer",
      "return true": "parity.html",
      "O(n^3)": "splitting.html",
      "O(2^n)": "minimax.html",
    };
    for (const [words, start] of Object.entries(FIRST)) {
      await t.test(`for ${words} has ${start} first`, async () => {
        const [first] = await search(page, words);
        assert(first?.place.startsWith(start), first?.place);
      });
    }

    await t.test("for an exercise shows its question", async () => {
      const { preview } = (await search(page, "bug 2")).find(({ place }) =>
        place.includes("#bug-2"),
      );
      assert.match(preview, /\bfn\b/);
      assert.doesNotMatch(preview, /cure|twice|Playground|[⟦⟧⟪⟫]/);
    });

    await t.test("says when a result lies in an answer, and only then", async () => {
      assert.deepEqual(
        (await search(page, "Winkler")).map(({ title }) => title),
        ["Relatives » The ring (in an answer)"],
      );
      assert.doesNotMatch((await search(page, "Nussinov"))[0].title, /answer/);
    });

    await t.test("for the words of any answer finds them, and does not show them", async () => {
      const phrases = await page.$eval("main", (main) => {
        const plain = (text) => text.replace(/\s+/g, " ");
        const copy = main.cloneNode(true);
        const answers = [...copy.querySelectorAll("details:not([class])")];
        answers.forEach((answer) => answer.remove());
        const elsewhere = plain(copy.textContent);
        const runs = (answer) =>
          [...answer.querySelectorAll("p")].flatMap(
            (p) => plain(p.textContent).match(/\b([a-z]+ ){2}[a-z]{8,}(?= )/g) ?? [],
          );
        return answers.flatMap(
          (answer) => runs(answer).findLast((phrase) => !elsewhere.includes(phrase)) ?? [],
        );
      });
      assert(phrases.length > 15);
      for (const phrase of phrases) {
        const results = await search(page, phrase.split(" ").at(-1));
        assert(results.length > 0, phrase);
        assert.deepEqual(
          results.filter(({ preview }) => preview.includes(phrase)),
          [],
        );
      }
    });
  }));

test("a search that is answered before the book's scripts have run gives no answer away", () => {
  // The index is loaded, and the search made, ahead of the first of them.
  const html = readFileSync(join(book, "index.html"), "utf8");
  const index = /path_to_searchindex_js = "(.*)"/.exec(html)[1];
  const early = `<script src="${index}"></script><script>document.querySelector("#mdbook-search-index").onload()</script>`;
  writeFileSync(join(book, "early.html"), html.replace("<!-- Custom JS scripts -->", early));
  return visit("early?search=bug%202", { book }, async (page) => {
    assert.doesNotMatch(await page.innerText("#mdbook-searchresults"), /[⟦⟧⟪⟫]|The cure/);
    assert.equal(await page.inputValue("#mdbook-searchbar"), "bug 2");
  });
});

test("marks", (t) =>
  visit("index", {}, async (page) => {
    const marked = () =>
      page.$$eval("main mark", (marks) =>
        [...new Set(marks.map((mark) => mark.textContent.toLowerCase()))].sort(),
      );

    await t.test("show the term that a result was for", async () => {
      await page.click("#mdbook-search-toggle");
      await page.locator("#mdbook-searchbar").pressSequentially("invariant");
      await page
        .locator("#mdbook-searchresults a[href^='one-row.html'][href*='=invariant']")
        .first()
        .click();
      await page.waitForURL(/one-row\.html/);
      await page.waitForFunction(`[...document.querySelectorAll("main mark")].some(${isInView})`);
    });

    await t.test("leave a formula whole", async () => {
      await page.goto(address("minimax?highlight=mover%20max"));
      assert.equal(await page.locator("math mark").count(), 0);
      assert.deepEqual(await marked(), ["max", "mover"]);
    });

    await t.test("are on no common word, start a word, and cover no neighbour", async () => {
      await page.goto(address("game?highlight=coins%20in%20a%20line%20ones"));
      for (const hash of ["", "#exercises"]) {
        await page.evaluate((hash) => (location.hash = hash), hash);
        assert.deepEqual(await marked(), ["coins", "line"]);
      }
      assert.equal(await page.$eval("main mark", (mark) => getComputedStyle(mark).margin), "0px");
    });

    const PLACES = {
      okapi: "a closed fold",
      quagga: "folded lines",
      tapir: "a later frame",
      dugong: "a widget's fallback",
      gnu: "a long section",
    };
    for (const [word, place] of Object.entries(PLACES)) {
      await t.test(`in ${place} come into view`, async () => {
        await page.goto(address(`sample?highlight=${word}#hidden`, book));
        await page.waitForFunction(`(${isInView})(document.querySelector("main mark"))`, null, {
          timeout: 10_000,
        });
      });
    }

    await t.test("open no answer if any match can be seen without it", async () => {
      await page.goto(address("sample?highlight=okapi%20ibex#hidden", book));
      assert.equal(await page.locator("main mark").count(), 3);
      assert.equal(await page.locator("details[open]").count(), 0);
    });

    await t.test("can be read in every theme, in code too", async () => {
      await page.goto(address("sample?highlight=quagga%20i64#hidden", book));
      assert(await page.getByText("quagga").isVisible());
      await page.addStyleTag({ content: "mark { transition: none; }" });
      for (const theme of THEMES) {
        await setTheme(page, theme);
        assert.deepEqual(await accessibilityFaults(page, ["color-contrast"]), [], theme);
      }
    });
  }));

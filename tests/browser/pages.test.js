// What must hold on every page: it fits, and can be read, at any size and in any theme.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./browsers.js";
import { THEMES, accessibilityFaults, narrow, setTheme, settle } from "./looks.js";
import { CHAPTERS, launch, openFolds, read } from "./support.js";

const visit = await launch();

async function assertFits(page) {
  await openFolds(page);
  await settle(page);
  const faults = await page.evaluate(() => {
    const box = (element) => element.getBoundingClientRect();
    const all = (selector) => [...document.querySelectorAll(selector)];
    const scrolls = (element) => element.scrollWidth > element.clientWidth;
    const covers = (button) =>
      box(button).bottom > box(button.closest("pre").querySelector("code")).top + 1;
    const needless = (formula) =>
      scrolls(formula) && box(formula).width < box(formula.closest("main")).width / 2;
    const hidesSome = (element) =>
      element.scrollWidth > element.clientWidth + 1 &&
      /auto|scroll/.test(getComputedStyle(element).overflowX);
    const unsigned = (element) =>
      hidesSome(element) && !getComputedStyle(element).boxShadow.includes("inset");
    const isParted = (row) =>
      new Set([...row.getClientRects()].map(({ bottom }) => Math.round(bottom / 8))).size > 1;
    return [
      ...all("html, body, .page, .content, main, figure")
        .filter(scrolls)
        .map((element) => `${element.tagName} scrolls`),
      ...all(".block pre button")
        .filter(covers)
        .map(() => "a button covers code"),
      ...all(".katex")
        .filter(needless)
        .map((formula) => `${formula.textContent} scrolls though it has room`),
      ...all("main :is(div, span, code, pre)")
        .filter(unsigned)
        .map(({ textContent }) => `${textContent.slice(0, 40)} scrolls with no sign`),
      ...shortRows()
        .filter(isParted)
        .map((row) => `${row} is on two lines`),
    ];

    function shortRows() {
      const rows = [];
      const walker = document.createTreeWalker(
        document.querySelector("main"),
        NodeFilter.SHOW_TEXT,
      );
      while (walker.nextNode()) {
        for (const { 0: row, index } of walker.currentNode.data.matchAll(
          /\[\d+(, −?\d\d?){1,5}\]/g,
        )) {
          const range = new Range();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + row.length);
          rows.push(range);
        }
      }
      return rows;
    }
  });
  assert.deepEqual(faults, []);
}

/** A trace has more colours once it is under way. */
const finishTraces = (page) =>
  page
    .getByRole("button", { name: "Last", exact: true })
    .evaluateAll((all) => all.forEach((last) => last.click()));

for (const chapter of CHAPTERS) {
  test(`${chapter}, light on a desk and dark on a phone`, () =>
    visit(chapter, { theme: "light" }, async (page) => {
      await finishTraces(page);
      await assertFits(page);
      assert.deepEqual(
        await page.$$eval(".block pre > code[data-more]", (all) =>
          all.map((code) => code.textContent),
        ),
        [],
        "code scrolls on a desk",
      );
      assert.deepEqual(await accessibilityFaults(page), []);
      await setTheme(page, "navy");
      await narrow(page, 375);
      await assertFits(page);
      assert.deepEqual(await accessibilityFaults(page, ["scrollable-region-focusable"]), []);
    }));
}

for (const [width, textSize] of [
  [320, 16],
  [390, 24],
  [700, 32],
]) {
  test(`nothing pushes the book sideways at ${width} px, with ${textSize} px text`, () =>
    visit("print", { width, textSize }, assertFits));
}

test("the Recap's table fits a phone", () =>
  visit("recap", { width: 360 }, async (page) => {
    await settle(page);
    assert.equal(await page.$eval(".table-wrapper", (box) => box.scrollWidth - box.clientWidth), 0);
  }));

test("the sign of more to see follows the scrolling", () =>
  visit("minimax", { width: 320 }, async (page) => {
    const code = page.locator(".program code").first();
    for (const [left, sides] of [
      [0, "right"],
      [20, "left right"],
      [5000, "left"],
    ]) {
      await code.evaluate((code, left) => code.scrollTo(left, 0), left);
      await settle(page);
      assert.equal(await code.getAttribute("data-more"), sides);
    }
  }));

test("no stylesheet but the palette has a colour of its own", () => {
  const sheets = readdirSync(join(ROOT, "theme"), { recursive: true }).filter(
    (file) => file.endsWith(".css") && file !== "joined.css",
  );
  const coloured = sheets.filter((file) =>
    /[\s(,]#[\da-f]{3,8}\b(?!-)|\b(rgba?|hsla?|oklch)\(/i.test(read(`theme/${file}`)),
  );
  assert.deepEqual(coloured, [join("page", "colours.css")]);
});

test("in every theme, and on paper, each ink can be read on each ground that it meets", () =>
  visit("one-row", {}, async (page) => {
    const INKS = ["fg", "muted", "alice", "bob", "accent", "violet", "danger"];
    const WASHES = ["alice-wash", "bob-wash", "read", "written", "stone", "found"];
    const pairs = [
      ...INKS.flatMap((ink) => [
        [ink, "bg"],
        [ink, "tint"],
      ]),
      ...WASHES.map((wash) => ["fg", wash]),
      ["alice", "alice-wash"],
      ["bob", "bob-wash"],
    ];
    await finishTraces(page);
    for (const theme of [...THEMES, "paper"]) {
      await (theme === "paper" ? page.emulateMedia({ media: "print" }) : setTheme(page, theme));
      assert.deepEqual(await accessibilityFaults(page, ["color-contrast"]), [], theme);
      const faint = await page.evaluate((pairs) => {
        const { Color, getContrast } = window.axe.commons.color;
        const colour = (name) => {
          document.body.style.outlineColor = `var(--${name})`;
          return new Color().parseString(getComputedStyle(document.body).outlineColor);
        };
        return pairs.filter(([ink, ground]) => !(getContrast(colour(ground), colour(ink)) >= 4.5));
      }, pairs);
      assert.deepEqual(faint, [], theme);
    }
  }));

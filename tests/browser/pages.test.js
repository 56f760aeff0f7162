// What must hold on every page, on a device with no maths font.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { CHAPTERS, chaptersWith, launch, openFolds, withoutMathsFonts } from "./support.js";

const visit = await launch({ env: withoutMathsFonts() });

async function assertFits(page) {
  await openFolds(page);
  const faults = await page.evaluate(() => {
    const box = (element) => element.getBoundingClientRect();
    const all = (selector) => [...document.querySelectorAll(selector)];
    const scrolls = (element) => element.scrollWidth > element.clientWidth;
    const covers = (button) => box(button).bottom > box(button.closest("pre").querySelector("code")).top + 1;
    const needless = (formula) => scrolls(formula) && box(formula).width < box(formula.closest("main")).width / 2;
    return [
      ...all("html, body, .page, .content, main, figure").filter(scrolls).map((element) => `${element.tagName} scrolls`),
      ...all("main pre button").filter(covers).map(() => "a button covers code"),
      ...all(".katex").filter(needless).map((formula) => `${formula.textContent} scrolls though it has room`),
    ];
  });
  assert.deepEqual(faults, []);
}

async function assertSound(page) {
  // A trace has more colours once it is under way.
  for (const last of await page.getByRole("button", { name: "Last", exact: true }).all()) await last.click();
  await assertFits(page);
  // The stock theme's own sidebar fails axe, so only the book's content is held to it.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run("main", { preload: false, resultTypes: ["violations"] }),
  );
  const describe = ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`;
  assert.deepEqual(violations.map(describe), []);
}

for (const chapter of CHAPTERS) {
  test(`${chapter}, light, on a desk`, () => visit(chapter, { theme: "light" }, assertSound));
  test(`${chapter}, dark, on a phone`, () => visit(chapter, { theme: "navy", width: 375 }, assertSound));
}

for (const theme of ["rust", "coal", "ayu"]) {
  for (const chapter of ["parity", "one-row"]) {
    test(`${chapter} in the ${theme} theme`, () => visit(chapter, { theme }, assertSound));
  }
}

for (const [width, textSize] of [[320, 16], [390, 24], [700, 32]]) {
  test(`nothing pushes the book sideways at ${width} px, with ${textSize} px text`, () => visit("print", { width, textSize }, assertFits));
}

for (const width of [1280, 390]) {
  test(`figures grow with the text at ${width} px`, async () => {
    const [chapter] = chaptersWith(/class="panels"/);
    const size = (textSize) =>
      visit(chapter, { width, textSize }, (page) => page.$eval(".panels svg", (svg) => svg.getBoundingClientRect().width));
    assert((await size(24)) > 1.2 * (await size(16)));
  });
}

test("a formula keeps its punctuation on its line", () =>
  visit("print", { width: 375 }, async (page) => {
    await openFolds(page);
    const marks = await page.$$eval(".katex:not(:has([display]))", (formulas) =>
      formulas.flatMap((formula) => {
        const [mark] = /^[.,;:?)]/.exec(formula.nextSibling?.data ?? "") ?? [];
        const box = formula.getBoundingClientRect();
        if (!mark || box.width === 0) return [];
        const range = new Range();
        range.setStart(formula.nextSibling, 0);
        range.setEnd(formula.nextSibling, 1);
        return { text: formula.textContent + mark, parted: range.getBoundingClientRect().left < box.right - 1 };
      }),
    );
    assert(marks.length > 100);
    assert.deepEqual(marks.filter(({ parted }) => parted).map(({ text }) => text), []);
  }));

test("no formula needs a maths font", () =>
  visit("print", {}, async (page) => {
    const { formulas, faults } = await page.evaluate(() => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const context = document.createElement("canvas").getContext("2d");
      context.font = `30px ${getComputedStyle(document.querySelector("math")).fontFamily}`;
      const ink = (character) => {
        context.clearRect(0, 0, 60, 60);
        context.fillText(character, 10, 40);
        return context.getImageData(0, 0, 60, 60).data.join();
      };
      const characters = new Set(all("math").flatMap((formula) => [...formula.textContent]));
      const style = (element) => getComputedStyle(element);
      const named = (why) => (element) => `${why}: ${element.closest("math").textContent}`;
      const slant = (mi) => (mi.textContent.length > 1 ? "normal" : /[a-z]/i.test(mi.textContent) && !mi.hasAttribute("mathvariant") ? "italic" : style(mi).fontStyle);
      return {
        formulas: all("math").length,
        faults: [
          ...all("mo:is([fence=true], [stretchy=true]):not([stretchy=false]), msqrt, mroot").map(named("it stretches")),
          ...all("mi").filter((mi) => style(mi).textTransform !== "none").map(named("its letters are swapped")),
          ...all("mi").filter((mi) => style(mi).fontStyle !== slant(mi)).map(named("a name slants, or a letter does not")),
          ...[...characters].filter((character) => ink(character) === ink("\u{10fffd}")).map((c) => `no font has ${c}`),
        ],
      };
    });
    assert(formulas > 0);
    assert.deepEqual([...new Set(faults)], []);
  }));

// The typeface, the formulas and the forms, over the whole book, on a device with no maths font.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BOOK } from "./browsers.js";
import { narrow, settle } from "./looks.js";
import { CHAPTERS, launch, openFolds, read, withoutMathsFonts } from "./support.js";

const visit = await launch({ env: withoutMathsFonts() });

test("the typeface comes with its licence", () => {
  const licence = readdirSync(join(BOOK, "fonts")).find((name) => name.startsWith("LIBERTINUS"));
  assert.match(
    read(`book/fonts/${licence}`),
    /Libertinus Project Authors[^]*SIL OPEN FONT LICENSE[^]*DISCLAIMER/,
  );
});

/** Each displayed formula's text, how many lines it has, and whether it scrolls. */
const displayed = (page) =>
  page.$$eval(".katex:has(> [display])", (boxes) =>
    boxes.map((box) => ({
      text: box.textContent,
      lines: box.querySelectorAll("mtr").length || 1,
      equations:
        [...box.querySelectorAll("mtr")].filter((line) => /[=≤≥→]/.test(line.textContent)).length ||
        1,
      scrolls: box.scrollWidth > box.clientWidth,
    })),
  );

test("the whole book", (t) =>
  visit("print", {}, async (page) => {
    await openFolds(page);
    await settle(page);

    await t.test("text and formulas are drawn in the one typeface", async () => {
      const session = await page.context().newCDPSession(page);
      await session.send("DOM.enable");
      await session.send("CSS.enable");
      const { root } = await session.send("DOM.getDocument");
      for (const selector of ["main > p", "main > p > em", "main > h2 a", "mi", "mn", "mo"]) {
        const { nodeId } = await session.send("DOM.querySelector", {
          nodeId: root.nodeId,
          selector,
        });
        const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
        assert.match(fonts[0].familyName, /^Libertinus Serif/, selector);
      }
    });

    await t.test("no formula needs a maths font", async () => {
      const faults = await page.evaluate(() => {
        const all = (selector) => [...document.querySelectorAll(selector)];
        const context = document
          .createElement("canvas")
          .getContext("2d", { willReadFrequently: true });
        context.font = `30px ${getComputedStyle(document.querySelector("math")).fontFamily}`;
        const ink = (character) => {
          context.clearRect(0, 0, 60, 60);
          context.fillText(character, 10, 40);
          return context.getImageData(0, 0, 60, 60).data.join();
        };
        const characters = new Set(all("math").flatMap((formula) => [...formula.textContent]));
        const named = (why) => (element) => `${why}: ${element.closest("math").textContent}`;
        const slants = (mi) => getComputedStyle(mi).fontStyle === "italic";
        const letters = all("mi").filter((mi) => /^[a-z]+$/i.test(mi.textContent));
        return [
          ...all("mo:is([fence=true], [stretchy=true]):not([stretchy=false]), msqrt, mroot").map(
            named("it stretches"),
          ),
          ...letters
            .filter((mi) => getComputedStyle(mi).textTransform !== "none")
            .map(named("its letters are swapped")),
          ...letters
            .filter((mi) => slants(mi) !== (mi.textContent.length === 1))
            .map(named("a name slants, or a letter does not")),
          ...[...characters]
            .filter((character) => ink(character) === ink("\u{10fffd}"))
            .map((c) => `no font has ${c}`),
        ];
      });
      assert.deepEqual([...new Set(faults)], []);
    });

    await t.test("every subscript is as far below its letter as any other", async () => {
      const drops = await page.$$eval("p > .whole msub:has(> mi:first-child)", (all) => {
        // A text's own box has its font's height, whichever letters it holds.
        const bottom = (element) => {
          const range = new Range();
          range.selectNodeContents(element.querySelector("mi, mn") ?? element);
          return range.getBoundingClientRect().bottom;
        };
        return all.map(({ children: [base, script] }) => bottom(script) - bottom(base));
      });
      assert(drops.length > 20);
      assert(Math.max(...drops) - Math.min(...drops) <= 1.5, `${[...new Set(drops)]}`);
    });

    await t.test("on a desk, each equation takes one line", async () => {
      const broken = (await displayed(page)).filter(
        ({ lines, equations, scrolls }) => scrolls || lines > equations,
      );
      assert.deepEqual(broken, []);
    });

    await t.test("every lemma, proof and exercise has its form", async () => {
      const count = (selector) => page.locator(selector).count();
      assert.equal(await count("h3[id^=lemma-] + .lemma"), await count("h3[id^=lemma-]"));
      assert.equal(
        await count(".proof .qed"),
        CHAPTERS.flatMap((chapter) => read(`chapters/${chapter}.md`).match(/∎$/gm) ?? []).length,
      );
      assert.equal(await count(".problem > p:first-child a.exercise"), await count("a.exercise"));
      const look = (element) =>
        ["backgroundColor", "borderLeft", "fontStyle"]
          .map((name) => getComputedStyle(element)[name])
          .join();
      const forms = ["main > p", "main > blockquote:not([class])", ".lemma > blockquote", ".proof"];
      assert.equal(
        new Set(await Promise.all(forms.map((form) => page.$eval(form, look)))).size,
        forms.length,
      );
    });

    const onDesk = await displayed(page);
    await narrow(page, 375);

    await t.test("on a phone, a long formula is broken and does not scroll", async () => {
      const formulas = await displayed(page);
      assert(formulas.some(({ lines }, i) => lines > onDesk[i].lines));
      assert.deepEqual(
        formulas.filter(({ scrolls }) => scrolls),
        [],
      );
      const lines = await page.locator("math mtr").allTextContents();
      assert.deepEqual(
        lines.filter((line) => /\[[^\]]*$/.test(line)),
        [],
        "an index is broken",
      );
    });

    await t.test("a formula keeps its punctuation on its line", async () => {
      const marks = await page.$$eval(".katex:not(:has([display]))", (formulas) =>
        formulas.flatMap((formula) => {
          const [mark] = /^[.,;:?)]/.exec(formula.nextSibling?.data ?? "") ?? [];
          const box = formula.getBoundingClientRect();
          if (!mark || box.width === 0) return [];
          const range = new Range();
          range.setStart(formula.nextSibling, 0);
          range.setEnd(formula.nextSibling, 1);
          return {
            text: formula.textContent + mark,
            parted: range.getBoundingClientRect().left < box.right - 1,
          };
        }),
      );
      assert(marks.length > 100);
      assert.deepEqual(
        marks.filter(({ parted }) => parted).map(({ text }) => text),
        [],
      );
    });
  }));

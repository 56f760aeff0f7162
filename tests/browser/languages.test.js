// The first two parts of the book are whole in each language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, openFolds, read } from "./support.js";

const visit = await launch();

/** The first chapter of "Solve it", and the first after "Use it". */
const [FIRST, NEXT] = [/# Solve it\s+- \[(.+)\]/, /# Go further\s+- \[(.+)\]/].map(
  (pattern) => pattern.exec(read("chapters/SUMMARY.md"))[1],
);
const RUST =
  /\b(Option\b|unwrap|Some\(|Vec<|[iu](32|64)\b|usize|fn |let mut|impl |cargo)|&\[|\.rs\b/;

/** Run in the page: the text of those parts that can be seen, and what each block is. */
function whatIsSeen([first, next]) {
  const all = [...document.querySelector("main").children];
  const indexOf = (title) => all.findIndex((one) => one.matches("h1") && one.textContent === title);
  const parts = all.slice(indexOf(first), indexOf(next)).filter((part) => part.checkVisibility());
  const blocks = parts
    .flatMap((part) => (part.matches(".block") ? part : [...part.querySelectorAll(".block")]))
    .filter((block) => block.checkVisibility());
  return {
    lines: parts.flatMap((part) => part.innerText.split("\n")),
    blocks: blocks.map((block) => ({
      kind: block.classList[1],
      language: /language-(\w+)/.exec(block.querySelector("pre > code").className)[1],
      isTooWide: block.querySelector("pre > code").scrollWidth > block.clientWidth,
      label: block.querySelector(".label").textContent,
    })),
  };
}

test("“Solve it” and “Use it”", (t) =>
  visit("print", {}, async (page) => {
    await openFolds(page);
    for (const name of ["Python", "Java", "C++", "JavaScript"]) {
      await page.emulateMedia({ media: "screen" });
      await page.getByRole("radio", { name, exact: true }).click();
      for (const media of ["screen", "print"]) {
        await page.emulateMedia({ media });
        const { lines, blocks } = await page.evaluate(whatIsSeen, [FIRST, NEXT]);

        await t.test(`show no Rust to a reader of ${name}, in ${media}`, () => {
          assert(blocks.length > 50);
          assert.deepEqual(
            blocks.filter(({ language }) => language === "rust"),
            [],
          );
          const isRust = (line) => RUST.test(line) || (name !== "Python" && /\bNone\b/.test(line));
          assert.deepEqual(lines.filter(isRust), []);
        });

        await t.test(`have no line of ${name} that is too wide for a desk, in ${media}`, () =>
          assert.deepEqual(
            blocks.filter(({ isTooWide }) => isTooWide),
            [],
          ),
        );

        await t.test(`give each program in ${name} its output, in ${media}`, () => {
          const withoutInputs = blocks.filter(({ kind }) => kind !== "input");
          const silent = withoutInputs.filter(
            ({ kind }, i) => kind === "program" && withoutInputs[i + 1]?.kind !== "output",
          );
          assert.deepEqual(silent, []);
        });
      }
    }
  }));

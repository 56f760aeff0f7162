// The same files go through the judge and through the page, which must agree.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { ROOT, built } from "./browsers.js";
import { launch, read, scratch } from "./support.js";
import { bookWithServices } from "./workbench-servers.js";
import { check } from "./workbench-support.js";

/**
 * A file is called VERDICT.PROBLEM.WHAT.EXTENSION.txt. A `draft` is as one was
 * written against the first starters, and saved in version 1.
 */
const FOLDER = "tests/browser/solutions";
const LANGUAGES = {
  ".py": ["python", "Python"],
  ".js": ["javascript", "JavaScript"],
  ".rs": ["rust", "Rust"],
  ".cpp": ["cpp", "C++"],
  ".java": ["java", "Java"],
};
/** Each problem's chapter, and the name of its exercise. */
const EXERCISES = {
  book: ["table", "table"],
  877: ["table", "table"],
  iii: ["relatives", "iii"],
  516: ["splitting", "516"],
  1000: ["splitting", "1000"],
};
/** The page cannot watch a comparison, so it does not tell lucky from unproven. */
const WORDS = {
  right: "Right",
  unproven: "Unproven",
  lucky: "Unproven",
  wrong: "Wrong",
  crash: "Crashed",
  slow: "Too slow",
};

const visit = await launch();
const services = await bookWithServices();
const copies = scratch();
const codeOf = (name) => read(`${FOLDER}/${name}.txt`);

/** The judge's verdict, and the places in the book to which it sends the reader. */
async function judged(name, problem) {
  const file = join(copies, `solution${extname(name)}`);
  writeFileSync(file, codeOf(name));
  const report = await new Promise((resolve) =>
    execFile(built("stone-judge"), ["--game", problem, file], (_, out, errors) =>
      resolve(out + errors),
    ),
  );
  const verdicts = {
    Right: "right",
    Unproven: "unproven",
    Lucky: "lucky",
    Wrong: "wrong",
    Crash: "crash",
    "Too slow": "slow",
  };
  const [, verdict] =
    Object.entries(verdicts).find(([word]) => report.split("\n\n")[1]?.startsWith(word)) ??
    assert.fail(report);
  return { verdict, places: report.match(/[\w-]+\.html#[\w-]+/g) ?? [] };
}

for (const [extension, [id, language]] of Object.entries(LANGUAGES)) {
  test(language, async () => {
    const names = readdirSync(join(ROOT, FOLDER))
      .map((name) => name.replace(".txt", ""))
      .filter((name) => extname(name) === extension);
    assert(
      ["right.book.draft", "wrong."].every((start) => names.some((name) => name.startsWith(start))),
    );
    const chapters = new Set(names.map((name) => EXERCISES[name.split(".")[1]][0]));
    for (const chapter of chapters) {
      const draft = JSON.stringify({
        version: 1,
        code: codeOf(`right.book.draft${extension}`),
        solved: false,
        earlier: [],
      });
      const before = `if (self === top) localStorage.setItem("stone-game:draft:table:${id}", ${JSON.stringify(draft)})`;
      await visit(
        chapter,
        { book: services.book, mayAsk: services.address, before },
        async (page) => {
          // The draft comes first, since any other would take its place.
          for (const name of [...names].sort((a, b) => b.includes("draft") - a.includes("draft"))) {
            const [expected, problem, what] = name.split(".");
            const [place, exercise] = EXERCISES[problem];
            if (place !== chapter) continue;
            const code = what === "draft" ? undefined : codeOf(name);
            const [judge, shown] = await Promise.all([
              judged(name, problem),
              check(page, language, code, exercise),
            ]);
            assert.equal(judge.verdict, expected, name);
            assert.equal(shown.split("\n")[0], WORDS[expected], `${name}: ${shown}`);
            if (WORDS[expected] === "Unproven") continue;
            const places = await page.$$eval(
              `[data-exercise="${exercise}"] .outcome a[href*="#"]`,
              (all) => all.map((link) => link.getAttribute("href")),
            );
            assert.deepEqual(new Set(places), new Set(judge.places), `${name}: ${shown}`);
          }
        },
      );
    }
  });
}

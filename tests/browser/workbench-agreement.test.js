// The same files go through the judge, Check and the file to take away, which must agree.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { ROOT, built } from "./browsers.js";
import { launch, read, scratch } from "./support.js";
import { Phrases, Problems, TakeAway, checkForFile, common } from "./workbench-data.js";
import { buildFile } from "./workbench-file.js";
import { bookWithServices } from "./workbench-servers.js";
import { check } from "./workbench-support.js";

/**
 * A file is called VERDICT.PROBLEM.WHAT.EXTENSION.txt. A `draft` is as one was
 * written against the first starters, and saved in version 1.
 */
const FOLDER = "tests/browser/solutions";

/**
 * Each problem's chapter and exercise, and the translation that gives its right answers.
 * The judge holds those to the reference.
 */
const PROBLEMS = {
  book: { chapter: "table", exercise: "table", solution: "one_row" },
  877: { chapter: "table", exercise: "table", solution: "one_row" },
  iii: { chapter: "relatives", exercise: "iii", solution: "relatives_iii" },
  viii: { chapter: "relatives", exercise: "viii", solution: "relatives_viii" },
  slimes: { chapter: "splitting", exercise: "slimes", solution: "splitting" },
  516: { chapter: "splitting", exercise: "516", solution: "splitting_palindrome" },
  1000: { chapter: "splitting", exercise: "1000", solution: "splitting_merge_stones" },
};

/**
 * For each of the judge's verdicts: its own headline, Check's, and the file's words and status.
 * Only the judge can watch a comparison, so only it tells lucky from unproven.
 */
const VERDICTS = {
  right: {
    judge: "Right",
    check: "Right",
    file: /\nRight on \d+ cases.*full size\.\n$/,
    status: 0,
  },
  unproven: { judge: "Unproven", check: "Unproven", file: /^Unproven\./m, status: 0 },
  lucky: { judge: "Lucky", check: "Unproven", file: /^Unproven\./m, status: 0 },
  wrong: { judge: "Wrong", check: "Wrong", file: /^Wrong on /m, status: 1 },
  crash: { judge: "Crash", check: "Crashed", file: /^Crashed on /m, status: 1 },
  slow: { judge: "Too slow", check: "Too slow", file: /^Too slow\./m, status: 1 },
  unjudged: { judge: ".*needs Python 2", check: "Not checked", file: /'xrange'/, status: 1 },
};

const visit = await launch();
const services = await bookWithServices();
const copies = scratch();
const codeOf = (name) => read(`${FOLDER}/${name}.txt`);

/** All that the judge says. */
function judged(name, problem) {
  const file = join(copies, `solution${extname(name)}`);
  writeFileSync(file, codeOf(name));
  return new Promise((resolve) =>
    execFile(built("stone-judge"), ["--game", problem, file], (_, out, errors) =>
      resolve(out + errors),
    ),
  );
}

/** The right answer, worked out here from the book's JavaScript. */
function reference(id, { problem }, test) {
  const file = PROBLEMS[id].solution;
  const names = problem.names.map((name) => `typeof ${name} === "function" && ${name}`);
  const code = `${read(`examples/translations/javascript/${file}.js`)}\n${names.join(" || ")}`;
  const answer = runInNewContext(code, { console: { log() {} } })(...Problems.input(test));
  return JSON.stringify(id === "877" ? answer > 0 : answer);
}

/** If `text` gives a right answer, that must be the reference's for the input that it shows. */
function assertRightAnswer(text, id, fileCheck) {
  const claim = /(?:Right answer: |, not )(\S+?)(?:\n|, on )/.exec(text)?.[1];
  if (!claim && !/^(Wrong|Unproven)/m.test(text)) return;
  const { problem, all } = fileCheck;
  const squeezed = (words) => words.replaceAll(" ", "");
  const isShown = (test) =>
    new RegExp(`on${squeezed(Phrases.input(problem, test)).replace(/\W/g, "\\$&")}[.,]`, "i").test(
      squeezed(text),
    );
  // The start of a long input may be that of several.
  const shown = all.filter(isShown);
  const answers = shown.map((test) => reference(id, fileCheck, test).toLowerCase());
  assert(answers.includes(claim?.toLowerCase()), `the reference gives ${answers}, in:\n${text}`);
}

async function assertAgreement(page, driver, name) {
  const [verdict, id, what] = name.split(".");
  const expected = VERDICTS[verdict];
  const { exercise } = PROBLEMS[id];
  const fileCheck = checkForFile(id, codeOf(name), driver.id);
  const [report, shown] = await Promise.all([
    judged(name, id),
    check(page, driver.name, what === "draft" ? undefined : codeOf(name), exercise),
  ]);
  assert.match(report, new RegExp(`^${expected.judge}`, "m"));
  assert.equal(shown.split("\n")[0], expected.check, shown);
  assertRightAnswer(shown, id, fileCheck);

  const { status, stdout } = await (await buildFile(driver, TakeAway.file(fileCheck)))();
  assert.match(stdout, expected.file);
  assert.equal(status, expected.status);
  assert.equal(/^Right on/m.test(stdout), verdict === "right", stdout);
  assertRightAnswer(stdout, id, fileCheck);
  const firstNote = (text) => /^With [\w ]+, it \w+/m.exec(text)?.[0];
  assert.equal(firstNote(stdout), firstNote(shown));

  if (expected.check === "Unproven") return;
  // The two name the same causes, so they send the reader to the same places.
  const places = await page.$$eval(`[data-exercise="${exercise}"] .outcome a[href*="#"]`, (all) =>
    all.map((link) => link.getAttribute("href")),
  );
  assert.deepEqual(new Set(places), new Set(report.match(/[\w-]+\.html#[\w-]+/g)), shown + report);
}

for (const driver of common.drivers) {
  test(driver.name, async (t) => {
    const names = readdirSync(join(ROOT, FOLDER))
      .map((name) => name.replace(".txt", ""))
      .filter((name) => extname(name) === `.${driver.extension}`)
      // The draft comes first, since any other would take its place.
      .sort((a, b) => b.includes("draft") - a.includes("draft"));
    assert(names[0].startsWith("right.book.draft") && names.some((name) => /^wrong/.test(name)));
    const draft = JSON.stringify({
      version: 1,
      code: codeOf(names[0]),
      solved: false,
      earlier: [],
    });
    const before = `if (self === top) localStorage.setItem("stone-game:draft:table:${driver.id}", ${JSON.stringify(draft)})`;
    const chapterOf = (name) => PROBLEMS[name.split(".")[1]].chapter;
    for (const chapter of new Set(names.map(chapterOf))) {
      const options = { book: services.book, mayAsk: services.address, before };
      await visit(chapter, options, async (page) => {
        for (const name of names.filter((name) => chapterOf(name) === chapter)) {
          await t.test(name, () => assertAgreement(page, driver, name));
        }
      });
    }
  });
}

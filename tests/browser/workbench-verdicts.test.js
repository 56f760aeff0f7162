// The verdicts, on the built book's cases, with no browser. A solution is a
// function, and what a driver would report of it is made here.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ErrorText,
  PROBLEMS,
  Problems,
  Programs,
  Verdicts,
  checkOf,
  common,
} from "./workbench-data.js";

/** `solve` is given the first argument and the case. What it throws is a report that ends the run. */
function verdictOn(id, name, solve, language) {
  const check = checkOf(id, name, language);
  const reports = [{ text: `ready ${name}`, printed: "" }];
  try {
    for (const one of check.all)
      reports.push({
        text: `${one.size > 20 ? 50 : 0} =${JSON.stringify(solve(Problems.input(one)[0], one))}`,
        printed: "",
      });
  } catch (text) {
    reports.push({ text, printed: "last words\n" });
  }
  const verdict = Verdicts.of(check, reports);
  return { ...verdict, text: [verdict.word, ...verdict.parts.map(({ text }) => text)].join("\n") };
}

const right = (_, { answers }) => answers[0];
/** Right until the first case that `isDue`. */
const until = (isDue, report) => (input, one) => {
  if (isDue(input, one)) throw report;
  return one.answers[0];
};

function margin(piles, Cells = Float64Array) {
  const best = Cells.from(piles);
  for (let l = piles.length - 1; l >= 0; l--) {
    for (let r = l + 1; r < piles.length; r++)
      best[r] = Math.max(piles[l] - best[r], piles[r] - best[r - 1]);
  }
  return best.at(-1);
}

function memoized(piles, memo, [l, r] = [0, piles.length - 1], key = (l, r) => `${l} ${r}`) {
  const rest = (...interval) => memoized(piles, memo, interval, key);
  return l === r
    ? piles[l]
    : (memo[key(l, r)] ??= Math.max(piles[l] - rest(l + 1, r), piles[r] - rest(l, r - 1)));
}

test("every problem reaches its full size, in a request and a reply that a compile service allows", () => {
  assert(Object.keys(PROBLEMS).length >= 16);
  for (const [id, { names }] of Object.entries(PROBLEMS)) {
    const check = checkOf(id, names[0], "cpp");
    const verdict = verdictOn(id, names[0], right, "cpp");
    assert.match(
      verdict.text,
      /^Right\nRight on \d+ cases, up to .*, which is the problem’s full size\./,
      id,
    );
    assert(JSON.stringify([Programs.check(check), check.all.map(Programs.line)]).length < 1e6, id);
    const reports = check.all
      .map(({ answers }) => `@judge 0 =${JSON.stringify(answers[0])}\n`)
      .join("");
    assert(reports.length < 20_000, `${id} leaves no room for printing and an error`);
    for (const one of check.all)
      assert.equal(Problems.input(one)[0].length ?? one.input[0], one.size, id);
  }
});

test("where the check stops short, the first sentence says so", () => {
  assert.match(
    verdictOn("slimes", "cost", right, "python").parts[0].text,
    /up to 1\d\d piles, but the check stops short of the problem’s 400 piles, because Python/,
  );
  const deep = (size) =>
    until((_, one) => one.size >= size, "error\nRangeError: Maximum call stack size exceeded");
  assert.match(
    verdictOn("iii", "stoneGameIII", deep(6000)).text,
    /^Right\n.*stops short of the problem’s 50,000 piles, because the stack ran out/,
  );
  assert.equal(verdictOn("book", "margin", deep(500)).word, "Too deep");
  assert.match(verdictOn("book", "margin", deep(2)).text, /^Never ends\n.*\n.*base case/);
});

test("a submission to 877 is right only if it names the winner where Bob can win", () => {
  assert.match(
    verdictOn("book", "stoneGame", (piles) => margin(piles) > 0).text,
    /^Right\n[^]*named the winner of each/,
  );
  assert.equal(verdictOn("book", "stone_game", (piles) => Number(margin(piles) > 0)).word, "Right");
  for (const disguised of [
    () => true,
    (piles) => margin(piles) !== 0,
    (piles) => margin(piles) > -2,
    (piles) => piles.length > 100 || margin(piles) > 0,
  ]) {
    assert.match(
      verdictOn("book", "stoneGame", disguised).text,
      /^Unproven\n[^]*gives true, not false, on [^]*return the number that you compare/,
    );
  }
  const [, row] = /gives True, not False, on (\[.*\])/.exec(
    verdictOn("book", "stoneGame", () => true, "python").text,
  );
  assert(margin(JSON.parse(row)) < 0);
  assert.match(
    verdictOn(
      "book",
      "stoneGame",
      until((piles) => piles.length % 2, "ended signal 11"),
    ).text,
    /^Unproven\n[^]*crashes on/,
  );

  assert.match(
    verdictOn("book", "stoneGame", (piles) => margin(piles)).text,
    /^Right\n.*\nYour function returns the margin/,
  );
  assert.equal(verdictOn("book", "stoneGame", (piles) => margin(piles) + 2).word, "Wrong");
  assert.equal(
    checkOf("book", "// Not stoneGame(piles).\nfunction margin() {}").problem.title,
    PROBLEMS.book.title,
  );
  const inPractice = (code) =>
    Problems.check([common, PROBLEMS[877], PROBLEMS.book], "javascript", code);
  assert.equal(inPractice("function margin() {}").problem.title, PROBLEMS.book.title);
  assert.match(
    Verdicts.of(inPractice("function solve() {}"), [{ text: "absent", printed: "" }]).parts[0].text,
    /no function called `stoneGame`/,
  );
});

test("a right solution is told of a marker of 0, and of cells of 32 bits", () => {
  assert.match(verdictOn("book", "margin", right).text, /right beyond the limits too: .*zeros/);
  const isZeros = (piles) => piles.length > 40 && piles.filter(Boolean).length <= 1;
  assert.match(
    verdictOn("book", "margin", until(isZeros, "late call")).text,
    /^Right\n[^]*With zeros, it is too slow[^]*takes 0 for "not computed"/,
  );
  assert.match(
    verdictOn("book", "margin", (piles) => margin(piles, Int32Array)).text,
    /^Right\n[^]*With huge piles, it gives[^]*32-bit overflow/,
  );
  assert.match(
    verdictOn(
      "iii",
      "stoneGameIII",
      until((row) => row[0] === -2 && row.length === 100, "late call"),
    ).text,
    /^Too slow\n[^]*-1/,
  );
});

test("a fault that only the largest answer shows is found", () => {
  assert.match(
    verdictOn("516", "length", (word, one) => right(word, one) % 256).text,
    /^Wrong\n[^]*something that a long one outgrows/,
  );
  assert.equal(
    verdictOn("1000", "mergeStones", (row, one) => Math.min(right(row, one), 13_000)).word,
    "Wrong",
  );
});

test("every known mistake of a number is named, unless another gives the same answers", () => {
  for (const [id, { mistakes, forms, names }] of Object.entries(PROBLEMS).filter(
    ([, { forms }]) => forms[0].type === "number",
  )) {
    const { cases } = checkOf(id, names[0]).problem;
    const answers = mistakes.map((_, at) => String(cases.map(({ mistaken }) => mistaken?.[at][0])));
    mistakes.forEach(({ story }, at) => {
      const { text } = verdictOn(id, names[0], (_, one) => (one.mistaken?.[at] ?? one.answers)[0]);
      const isAmbiguous = mistakes.some(
        (other, place) => other.story !== story && answers[place] === answers[at],
      );
      assert(text.startsWith("Wrong") && text.includes(`It should be ${forms[0].meaning}`), text);
      assert.equal(text.includes(story), !isAmbiguous, `${id}: ${story}`);
    });
  }
  assert.match(
    verdictOn("ii", "stoneGameII", (_, { answers }) => answers[1]).text,
    /^Wrong\n[^]*\n.*margin/,
  );
  assert.equal(verdictOn("ii", "margin", (_, { answers }) => answers[1]).word, "Right");
});

test("a memo that is left over, or whose lines are shared, is named, and a constant is not", () => {
  const [fresh, tried] = [{}, {}];
  memoized([3, 7, 2, 3], tried);
  for (const memo of [fresh, tried])
    assert.match(
      verdictOn("book", "margin", (piles) => memoized(piles, memo)).text,
      /left over from an earlier call/,
    );
  let first;
  assert.match(
    verdictOn("viii", "margin", (row, one) => (first ??= right(row, one))).text,
    /left over/,
  );
  for (const constant of [() => 0, () => 1, () => -99, (piles) => piles.length])
    assert.doesNotMatch(verdictOn("book", "margin", constant).text, /See the book/);

  const shared = (piles) => memoized(piles, {}, undefined, (_, r) => r);
  assert.match(verdictOn("book", "margin", shared).text, /same list[^]*Array\(n\)\.fill/);
  assert.match(
    verdictOn("book", "margin", shared, "python").text,
    /same list[^]*\[\[None\] \* n\] \* n/,
  );
});

test("only a solution that slows as plain recursion does lacks only a memo", () => {
  const late = (size, name = "margin") =>
    verdictOn(
      "book",
      name,
      until((_, one) => one.size >= size, "late call"),
    );
  assert(late(26).lacksOnlyAMemo);
  assert.match(
    late(26).text,
    /^Too slow\n.*right as far as 25 piles[^]*Plain recursion[^]*last words/,
  );
  for (const hang of [late(6), late(15)]) assert.match(hang.text, /^Never ends\n[^]*last words/);
  for (const other of [late(6), late(15), late(500), late(26, "stoneGame")])
    assert(!other.lacksOnlyAMemo);
});

test("a service's failure is its own, unless the answers had already failed", () => {
  const lost = until((_, one) => one.size > 30, "lost It timed out.");
  assert.match(
    verdictOn("book", "margin", lost).text,
    /^Not checked\nIt timed out\. That says nothing about your code/,
  );
  assert.equal(verdictOn("book", "margin", (piles, one) => lost(piles, one) + 1).word, "Wrong");
});

test("the reader's line is found in the traces of Chrome, Firefox and Safari", () => {
  for (const [frames, line] of [
    [
      "    at Array.map (<anonymous>)\n    at margin (solution.js:2:13)\n    at answerOf (solution.js:70:18)",
      2,
    ],
    [
      "margin@solution.js:2:3\nanswerOf@solution.js:70:18\nworker/</<@data:text/javascript,(x):1:9",
      2,
    ],
    ["map@[native code]\nmargin@\neval code@\nobey@data:text/javascript,(x):1:9\nsolution.js:2", 2],
    ["margin@\nobey@data:text/javascript,(x):1:9", undefined],
  ]) {
    const found = ErrorText.ofRun(`TypeError: no\n${frames}`, "a\nb\nc");
    assert.deepEqual([found.line, found.text], [line, `${line ? "Line 2: " : ""}TypeError: no`]);
  }
});

test("Java gets LeetCode's Pair, unless it has its own", () => {
  const declarations = (code) =>
    Programs.check(checkOf("book", code, "java")).match(/(class|record) Pair\b/g)?.length ?? 0;
  assert.deepEqual(
    ["int margin;", "new Pair<>(1, 2);", "class Pair {}", "record Pair(int a) {}"].map(
      declarations,
    ),
    [0, 1, 1, 1],
  );
});

// The verdicts, on the built book's cases, with no browser. A solution is a
// function, and what a driver would report of it is made here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "./support.js";
import {
  ErrorText,
  PROBLEMS,
  Paces,
  Problems,
  Programs,
  TakeAway,
  Verdicts,
  checkForFile,
  checkOf,
  common,
} from "./workbench-data.js";

const withText = (verdict) => ({
  ...verdict,
  text: [verdict.id, ...verdict.parts.map(({ text }) => text)].join("\n"),
});

/**
 * `load` gives a function, as loading the code does. That is given the first argument and the
 * case. What it throws is a report that ends the run.
 */
async function verdictOnLoaded(id, name, load, { language, code = `${name}()`, time } = {}) {
  const milliseconds = time ?? (({ size }) => (size > 20 ? 50 : 0));
  async function run({ all }) {
    const solve = load();
    const reports = [{ text: `ready ${name}`, printed: "" }];
    try {
      for (const one of all) {
        const answer = solve(Problems.input(one)[0], one);
        const spelt = typeof answer === "string" ? JSON.stringify(answer) : answer;
        reports.push({ text: `${milliseconds(one)} =${spelt}`, printed: "" });
      }
    } catch (text) {
      reports.push({ text, printed: "last words\n" });
    }
    return reports;
  }
  return withText(await Verdicts.of(checkOf(id, code, language), run));
}

const verdictOn = (id, name, solve, options) => verdictOnLoaded(id, name, () => solve, options);
const textOn = async (...given) => (await verdictOn(...given)).text;
const idOn = async (...given) => (await verdictOn(...given)).id;

/** The verdict on code whose run is just these reports. */
const verdictOfReports = async (language, code, ...texts) =>
  withText(
    await Verdicts.of(checkOf("book", code, language), async () =>
      texts.map((text) => ({ text, printed: "" })),
    ),
  );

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

test("every problem reaches its full size, in a request and a reply that a compile service allows", async () => {
  assert(Object.keys(PROBLEMS).length >= 16);
  for (const [id, { names }] of Object.entries(PROBLEMS)) {
    const check = checkOf(id, `${names[0]}()`, "cpp");
    assert.match(
      await textOn(id, names[0], right, { language: "cpp" }),
      /^right\nRight on \d+ cases, up to .*, which is the problem's full size\./,
      id,
    );
    assert(JSON.stringify([Programs.check(check), check.all.map(Programs.line)]).length < 1e6, id);
    // A guard sends 21,000 bytes, of which 5,200 may be what the code prints.
    const reports = check.all.map(
      ({ answers }) => `&r=0+=${encodeURIComponent(JSON.stringify(answers[0]))}`,
    );
    assert(reports.join("").length < 15_500, `${id} leaves no room for printing`);
    for (const one of check.all)
      assert.equal(Problems.input(one)[0].length ?? one.input[0], one.size, id);
  }
});

test("where the check stops short, the first sentence says so", async () => {
  assert.match(
    await textOn("slimes", "cost", right, { language: "python" }),
    /^right\n.*up to 1\d\d piles, but the check stops short of the problem's 400 piles, because Python.*\nThe file/,
  );
});

test("a run that ends in an overflow is too deep, however far it got", async () => {
  const deep = (size) =>
    until((_, one) => one.size >= size, "error\nRangeError: Maximum call stack size exceeded");
  for (const size of [2, 90, 500, 6000, 50_000]) {
    const { id, text, lacksOnlyAMemo } = await verdictOn("iii", "stoneGameIII", deep(size));
    assert.deepEqual([id, lacksOnlyAMemo], ["deep", undefined]);
    assert.equal(text.includes("base case"), size <= 90, text);
  }
  const onOddRows = (piles) => {
    if (piles.length % 2) throw "error\nRangeError: Maximum call stack size exceeded";
    return margin(piles);
  };
  assert.match(
    await textOn("book", "stoneGame", onOddRows),
    /^deep\n.*beyond them the stack ran out/,
  );
});

test("a submission to 877 is right only if it names the winner where Bob can win", async () => {
  assert.match(
    await textOn("book", "stoneGame", (piles) => margin(piles) > 0),
    /^right\n[^]*named the winner of each/,
  );
  assert.equal(await idOn("book", "stone_game", (piles) => Number(margin(piles) > 0)), "right");
  for (const disguised of [
    () => true,
    (piles) => margin(piles) !== 0,
    (piles) => margin(piles) > -2,
    (piles) => piles.length > 100 || margin(piles) > 0,
  ]) {
    assert.match(
      await textOn("book", "stoneGame", disguised),
      /^unproven\n[^]*gives true, not false, on [^]*`margin`\. Have it return the number/,
    );
  }
  const [, row] = /gives True, not False, on (\[.*\])/.exec(
    await textOn("book", "stoneGame", () => true, { language: "python" }),
  );
  assert(margin(JSON.parse(row)) < 0);
  for (const [language, change] of [
    ["cpp", "`bool` to `int`"],
    ["java", "`boolean` to `int`"],
    ["rust", "`bool` to `i32`"],
  ]) {
    assert((await textOn("book", "stoneGame", () => true, { language })).includes(change));
  }
  const crashesWhenOdd = until((piles) => piles.length % 2, "ended signal 11");
  assert.match(await textOn("book", "stoneGame", crashesWhenOdd), /^unproven\n[^]*crashes on/);

  assert.match(
    await textOn("book", "stoneGame", (piles) => margin(piles)),
    /^right\n.*\nYour function returns the margin/,
  );
  assert.equal(await idOn("book", "stoneGame", (piles) => margin(piles) + 2), "wrong");
});

test("the name of the code's function picks the problem", async () => {
  const inPractice = (code, language = "javascript") =>
    Problems.check([common, PROBLEMS[877], PROBLEMS.book], language, code, Paces.QUICK);
  for (const [code, language] of [
    ["function margin() {}"],
    ["// Not stoneGame(piles).\nfunction margin() {}"],
    ["def margin(p):\n  return p[0] // 2  # stoneGame(p)\nprint('stoneGame(p)')", "python"],
    ["def margin(p): pass\nprint(stoneGame([1]), Solution().stoneGame([2]))", "python"],
    ["int stoneGame[2];\nint margin(vector<int>& p);", "cpp"],
  ]) {
    const { problem, name } = inPractice(code, language);
    assert.deepEqual([problem.title, name], [PROBLEMS.book.title, "margin"], code);
  }
  assert.equal(inPractice("const stoneGame = (p) => margin(p) > 0;").name, "stoneGame");
  const absent = async () => [{ text: "absent", printed: "" }];
  assert.match(
    (await Verdicts.of(inPractice("function solve() {}"), absent)).parts[0].text,
    /no function called `stoneGame`/,
  );
});

test("a right solution is told of a marker of 0, and of cells of 32 bits", async () => {
  assert.match(await textOn("book", "margin", right), /right beyond the limits too: .*zeros/);
  const isZeros = (piles) => piles.length > 40 && piles.filter(Boolean).length <= 1;
  assert.match(
    await textOn("book", "margin", until(isZeros, "late call")),
    /^right\n[^]*With zeros, it is too slow[^]*takes 0 for "not computed"/,
  );
  assert.match(
    await textOn("book", "margin", (piles) => margin(piles, Int32Array)),
    /^right\n[^]*With huge piles, it gives[^]*32-bit overflow/,
  );
  const isMinusOnes = (row) => row[0] === -2 && row.length === 100;
  assert.match(
    await textOn("iii", "stoneGameIII", until(isMinusOnes, "late call")),
    /^slow\n[^]*takes -1 for/,
  );
});

test("overflow is named where a sum outgrows 32 bits, or an infinity wraps round", async () => {
  function cost(piles, add) {
    const best = piles.map(() => piles.map(() => 0));
    for (let l = piles.length - 1; l >= 0; l--) {
      for (let r = l + 1, sum = piles[l]; r < piles.length; r++) {
        sum = add(sum, piles[r]);
        const cuts = piles.slice(l, r).map((_, at) => add(best[l][l + at], best[l + at + 1][r]));
        best[l][r] = add(Math.min(...cuts), sum);
      }
    }
    return best[0].at(-1);
  }
  const slimes = (add) =>
    textOn("slimes", "cost", (piles, one) =>
      one.size > 12 ? right(piles, one) : cost(piles, add),
    );
  assert.match(await slimes((a, b) => (a + b) | 0), /^wrong\n[^]*32-bit overflow/);
  // These answers have no marks, so the row is scaled down.
  const garbled = (a, b) => (a + b < 2 ** 31 ? a + b : 12_345);
  assert.match(await slimes(garbled), /^wrong\n[^]*32-bit overflow/);
  assert.match(await slimes((a, b) => Math.min(a + b, 2 ** 31 - 1)), /^wrong\n[^]*for infinity/);
  assert.doesNotMatch(await slimes((a, b) => Math.min(a + b, 1.5e9)), /^right|overflow/);

  const wraps = (row, one) => (row.length > 4 ? (2 ** 31 - 1 + row[0]) | 0 : right(row, one));
  assert.match(await textOn("1000", "mergeStones", wraps), /^wrong\n[^]*made it overflow/);
});

test("a fault that only the largest answer shows is found", async () => {
  assert.match(
    await textOn("516", "length", (word, one) => right(word, one) % 256),
    /^wrong\n[^]*something that a long one outgrows/,
  );
  const capped = (row, one) => Math.min(right(row, one), 13_000);
  assert.equal(await idOn("1000", "mergeStones", capped), "wrong");
});

test("every known mistake of a number is named, unless another gives the same answers", async () => {
  for (const [id, { mistakes, forms, names, cases }] of Object.entries(PROBLEMS)) {
    if (forms[0].type !== "number") continue;
    const answers = mistakes.map((_, at) => String(cases.map(({ mistaken }) => mistaken?.[at][0])));
    for (const [at, { story }] of mistakes.entries()) {
      const text = await textOn(id, names[0], (_, one) => (one.mistaken?.[at] ?? one.answers)[0]);
      const isAmbiguous = mistakes.some(
        (other, place) => other.story !== story && answers[place] === answers[at],
      );
      assert(text.startsWith("wrong") && text.includes(`It should be ${forms[0].meaning}`), text);
      assert.equal(text.includes(story), !isAmbiguous, `${id}: ${story}`);
    }
  }
  const theMargin = (_, { answers }) => answers[1];
  assert.match(await textOn("ii", "stoneGameII", theMargin), /^wrong\n[^]*\n.*margin/);
  assert.equal(await idOn("ii", "margin", theMargin), "right");
});

test("state that is left over is named, whatever the answer's type, and a constant is not", async () => {
  function keepsItsMemo(finish, memo = {}) {
    return (piles) => finish(memoized(piles, memo));
  }
  function growsAList(list = []) {
    return until((piles) => list.push(...piles) > 2000, "error\nindex out of bounds");
  }
  function keepsItsFirst(first) {
    return (row, one) => (first ??= right(row, one));
  }
  for (const [id, name, load] of [
    ["book", "margin", () => keepsItsMemo(Number)],
    ["book", "stoneGame", () => keepsItsMemo((lead) => lead > 0)],
    ["book", "margin", growsAList],
    ["viii", "margin", keepsItsFirst],
  ]) {
    const { text } = await verdictOnLoaded(id, name, load);
    assert.match(text, /left over from an earlier call/);
    assert.doesNotMatch(text, /outgrows/);
  }
  for (const constant of [() => 0, () => 1, () => -99, (piles) => piles.length])
    assert.doesNotMatch(await textOn("book", "margin", constant), /See the book/);

  let runs = 0;
  const lostOnRetry = () =>
    (runs += 1) > 1
      ? until(() => true, "lost No.")
      : (row, one) => right(row, one) + (one.size > 20);
  assert.doesNotMatch((await verdictOnLoaded("book", "margin", lostOnRetry)).text, /outgrows|left/);
});

test("a memo whose lines are shared is named", async () => {
  const shared = (piles) => memoized(piles, {}, undefined, (_, r) => r);
  assert.match(await textOn("book", "margin", shared), /same list[^]*Array\(n\)\.fill/);
  assert.match(
    await textOn("book", "margin", shared, { language: "python" }),
    /same list[^]*\[\[None\] \* n\] \* n/,
  );
});

test("an answer that is no number says what usually makes one", async () => {
  for (const [answer, hint] of [
    [NaN, /index was out of range/],
    [undefined, /no `return`/],
    [-Infinity, /An infinity has reached/],
    [0.5, /must be a whole number/],
  ]) {
    assert.match(await textOn("book", "margin", () => answer), hint);
  }
});

test("only a call that uses its own time on a tiny input never ends", async () => {
  const late = (size, report, options, name = "margin") =>
    verdictOn(
      "book",
      name,
      until((_, one) => one.size >= size, report),
      options,
    );
  assert.match((await late(6, "late call")).text, /^endless\n[^]*last words/);
  assert.equal((await late(6, "late total")).id, "slow");
  assert.match((await late(15, "late call")).text, /^slow\n[^]*a loop that never ends/);

  const triesEveryOrder = { time: ({ size }) => Math.floor(10 ** (size - 7)) };
  for (const report of ["late call", "late total"]) {
    assert.match((await late(10, report, triesEveryOrder)).text, /^slow\n[^]*Plain recursion/);
  }
  const isAlwaysSlow = { time: () => 150 };
  assert.doesNotMatch((await late(10, "late total", isAlwaysSlow)).text, /Plain recursion|loop/);

  const recursion = await late(26, "late call");
  assert.match(
    recursion.text,
    /^slow\n.*right as far as 25 piles[^]*Plain recursion[^]*last words/,
  );
  assert(recursion.lacksOnlyAMemo);
  for (const [size, name] of [[6], [15], [500], [26, "stoneGame"]]) {
    assert(!(await late(size, "late call", {}, name)).lacksOnlyAMemo);
  }
});

test("a cache of few entries is named, if the code is too slow", async () => {
  for (const [decorator, isSmall] of [
    ["@lru_cache", true],
    ["@functools.lru_cache()", true],
    ["@lru_cache(maxsize=256)", true],
    ["@lru_cache(None)", false],
    ["@lru_cache(maxsize = None)", false],
    ["@lru_cache(10**6)", false],
    ["@lru_cache(maxsize=n * n)", false],
    ["@cache  # not @lru_cache", false],
  ]) {
    const code = `def margin(piles):\n  ${decorator}\n  def f(l, r): pass`;
    const slow = until((_, one) => one.size > 150, "late call");
    const text = await textOn("book", "margin", slow, { language: "python", code });
    assert.equal(/line 2, `lru_cache` keeps only its last 128/.test(text), isSmall, decorator);
  }
});

test("code that needs Python 2 is told what to change, and other code is not", async () => {
  const old = (body) => `class Solution(object):\n def stoneGame(self, p):\n  ${body}`;
  const crash = (code, error) =>
    verdictOfReports("python", code, "ready stoneGame", `error\n${error}`);
  const xrange = await crash(
    old("return xrange(1 / 2)"),
    "NameError: name 'xrange' is not defined",
  );
  assert.match(
    xrange.text,
    /^unchecked\n.*Python 2.*\nLine 3: for `xrange`, write `range`.\n.*`\/\/`/,
  );
  assert.equal(xrange.line, 3);
  for (const statement of ['print "a"', "print p"]) {
    const { text } = await verdictOfReports("python", old(statement), "error\nSyntaxError: no");
    assert.match(text, /Line 3: for `print`, write `print\(\.\.\.\)`/);
  }
  const none = "TypeError: '>' not supported between instances of 'int' and 'NoneType'";
  assert.match((await crash(old("max(None, 1)"), none)).text, /use `-inf`/);
  assert.equal((await crash("def stoneGame(p): max(None, 1)", none)).id, "crashed");
  assert.equal((await crash(old("p[9] or xrange"), "IndexError: no")).id, "crashed");
  const modern = await verdictOfReports("python", old("print (1) +"), "error\nSyntaxError: no");
  assert.doesNotMatch(modern.text, /Python 2/);
});

test("code in another language is told to choose it", async () => {
  for (const { id, name, extension } of common.drivers) {
    for (const file of ["one_row", "one_row_877", "splitting_palindrome"]) {
      const folder = id === "rust" ? "examples" : `examples/translations/${id}`;
      const code = read(`${folder}/${file}.${extension}`);
      for (const chosen of common.drivers) {
        const report = chosen.flags.length > 0 ? "unbuilt\nerror" : "error\nSyntaxError";
        const { text } = await verdictOfReports(chosen.id, code, report);
        const named = /This looks like (\S+)\. Choose/.exec(text)?.[1];
        assert.equal(named, chosen.id === id ? undefined : name, `${file}: ${id} as ${chosen.id}`);
      }
    }
  }
});

test("Java outside every class is blamed on its own line", async () => {
  const error = "unbuilt\n<source>:1: error: compact source file does not have main method";
  const solution =
    "import java.util.*;\n@SuppressWarnings({\"a\"})\nclass Solution { // }\n  char c = '}';\n";
  for (const [code, line] of [
    ["\nlong margin(int[] piles) {\n  return 0;\n}", 2],
    [`${solution}}\n\nlong f(int l) { return 0; }`, 7],
    [`${solution}}\nint[] memo;`, 6],
    [`${solution}};\nrecord Key(int l) {}`, undefined],
  ]) {
    const verdict = await verdictOfReports("java", code, error);
    assert.equal(/Line (\d+) is outside/.exec(verdict.text)?.[1], line?.toString(), code);
    assert.equal(verdict.line, line ?? 1);
  }
});

test("a service's failure is its own, unless the answers had already failed", async () => {
  const lost = until((_, one) => one.size > 30, "lost It timed out.");
  assert.match(
    await textOn("book", "margin", lost),
    /^unchecked\nIt timed out\. That says nothing about your code/,
  );
  assert.equal(await idOn("book", "margin", (piles, one) => lost(piles, one) + 1), "wrong");
});

test("memory that runs out is not excused, and a build's error gets no false hint", async () => {
  const { text, leadsToTheFile } = await verdictOfReports(
    "java",
    "",
    "ready margin",
    "killed Why.",
  );
  assert.match(
    text,
    /^unchecked\nYour code was stopped on \[\d\]\. Why\.\n.*adds to a list for ever/,
  );
  assert(leadsToTheFile);

  const deleted = "driver.hpp:3: required from here\ndriver.hpp:71: error: use of deleted function";
  for (const [code, error, hint] of [
    [
      "\nunordered_map<pair<int, int>, int> memo;",
      deleted,
      /line 2, the key has no hash.*\n.*error: .*$/,
    ],
    ["unordered_map<pair<int, int>, int, Hash> memo;", deleted, /the code that calls yours/],
    ["int margin() {", "driver.hpp:3: error: expected '}' at end of input", /never closed/],
  ]) {
    assert.match((await verdictOfReports("cpp", code, `unbuilt\n${error}`)).text, hint);
  }
});

test("code that prints as it slows is told of that, and not of a missing memo", async () => {
  const check = checkOf("book", "margin()");
  const early = check.problem.cases.filter(({ size }) => size < 30);
  const reports = early.map(({ answers }) => ({ text: `50 =${answers[0]}`, printed: "memo\n" }));
  const [ready, late] = ["ready margin", "late call"].map((text) => ({ text, printed: "" }));
  const { text } = withText(await Verdicts.of(check, async () => [ready, ...reports, late]));
  assert.match(text, /^slow\n[^]*Take the printing out first\.$/);
});

test("a file has one answer for each case, reaches the full size, and suits every compiler", () => {
  for (const [id, problem] of Object.entries(PROBLEMS)) {
    for (const language of ["java", "python"]) {
      const check = checkForFile(id, `${problem.names[0]}()`, language);
      const script = TakeAway.script(check);
      const fields = { group: [6], find: [2], case: [3, 4], end: [2] };
      for (const line of script) {
        const [kind, ...rest] = line.split("|");
        assert(fields[kind].includes(rest.length + 1), line);
        // Java allows a literal 65,535 bytes, and on Windows may not read it as UTF-8.
        assert(line.length < 65_000 && /^[\t\n -~]*$/.test(line), line.slice(0, 200));
      }
      const answers = script.filter((line) => line.startsWith("case|"));
      assert.deepEqual(
        answers.map((line) => JSON.parse(line.split("|")[1])),
        check.all.map(({ answers }) => answers[0]),
      );
      assert.match(
        script.at(-1),
        /\nRight on \d+ cases, up to .*, which is the problem's full size\.$/,
      );
      assert(script.join("").length < 200_000, id);
    }
  }
});

test("a file checks the form that the signature asks for", () => {
  for (const [language, code, form] of [
    ["java", "boolean stoneGame(int[] p) { return margin(p) > 0; } int margin(", 0],
    ["java", "boolean stoneGame(int[] p) {} int stoneGame(int[] p, int l, int r) {}", 0],
    ["java", "int stoneGame(int[] piles)", 1],
    ["cpp", "long long stoneGame(vector<int>& piles)", 1],
    ["python", "def stoneGame(self, piles: List[int]) -> bool:", 0],
    ["python", "def stoneGame(self, piles: List[int]) -> int:", 1],
    ["rust", "pub fn stone_game(piles: Vec<i32>) -> i32 {", 1],
    ["javascript", "var stoneGame = function (piles) {", 0],
  ]) {
    const check = checkForFile("book", code, language);
    const first = TakeAway.script(check).find((line) => line.startsWith("case|"));
    assert.equal(first.split("|")[1], String(check.all[0].answers[form]), code);
  }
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

// The programs that a page joins round a reader's code: the one for Check, and the
// file to take away. Each language has one solution, in faults/, whose input says
// which fault to make. So each program is built only once.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { describe, test } from "node:test";
import { runInNewContext } from "node:vm";
import { read } from "./support.js";
import { build } from "./workbench-compiler-explorer.js";
import { CompilerExplorer, Programs, checkOf } from "./workbench-data.js";
import { buildFile } from "./workbench-file.js";

/** What the first pile makes a solution do. Otherwise it adds up the piles. */
const [PRINTS, CRASHES, HANGS, NEVER_RETURNS, GOES_DEEP, EXITS] = [1, 2, 3, 4, 5, 6].map(
  (fault) => `[-${fault}]`,
);

/** `place` comes before a line's number in an error, and `variable` reads STEP from the environment. */
const LANGUAGES = {
  python: { place: '"solution.py", line ', variable: 'os.environ["STEP"]' },
  javascript: { place: "solution.js:", variable: "process.env.STEP" },
  rust: {
    place: ".rs:",
    variable: '&std::env::var("STEP").unwrap()',
    compiler: "r1980",
    overflow: "overflowed its stack",
  },
  cpp: {
    place: "solution.cpp:",
    variable: 'getenv("STEP")',
    compiler: "g162",
    overflow: "stack-overflow",
  },
  java: {
    place: ".java:",
    variable: 'System.getenv("STEP")',
    compiler: "java2501",
    overflow: "StackOverflowError",
  },
};
/** The service loses a longer reply than 31 KiB, and has some of its own to say in each. */
const LONGEST_OUTPUT = 29 * 1024;

const assertHas = (text, ...parts) =>
  parts.forEach((part) => assert(text.includes(part), `no ${JSON.stringify(part)} in:\n${text}`));

/** Builds Check's program, and gives a way to have its reports on some inputs, without their times. */
async function reporter(problem, code, language) {
  const check = checkOf(problem, code, language);
  const program = Programs.check(check);
  const { compiler } = LANGUAGES[language];
  const built =
    compiler && (await build(compiler, program, Programs.driver(check).flags.join(" ")));
  if (built) assert.deepEqual([built.buildResult.code, built.buildResult.stderr], [0, []]);

  async function output(inputs, limits) {
    if (built) {
      const run = await built.run([limits, ...inputs, ""].join("\n"));
      assert(Buffer.byteLength(JSON.stringify(run)) < LONGEST_OUTPUT);
      return CompilerExplorer.reportsOf(run)
        .map(({ printed, text }) => `${printed && `${printed.trimEnd()}\n`}@judge ${text}\n`)
        .join("");
    }
    if (language === "python") {
      const input = `${program}\nfor report in [start(), *map(answer, ${JSON.stringify(inputs)})]: print("@judge", report)`;
      return spawnSync("python3", { input, encoding: "utf8" }).stdout;
    }
    const { start, answer } = runInNewContext(program, { performance, module: {} }, "solution.js");
    return [start(), ...inputs.map(answer)].map((report) => `@judge ${report}\n`).join("");
  }
  return async (inputs, limits = "30000 60000") =>
    (await output(inputs, limits)).replace(/@judge \d+ =/g, "@judge =");
}

/** Builds a file whose script has one step that is given when it runs, and gives a way to run it. */
async function fileToTakeAway(code, language, change = (command) => command) {
  const check = checkOf("book", code, language);
  const script = [
    "group|30|1|not found|not loaded|still loading",
    "find|margin",
    "case|3|[1,2]",
    "group|3|7|{given} for {input},\nand not {right}|crashed on {input}|slow on {input}",
    "STEP",
    "end|the end",
  ];
  const text = Programs.takeAway(check, script).replace(
    '\n"STEP"',
    `\n${LANGUAGES[language].variable}`,
  );
  const { file, commands } = Programs.driver(check);
  const run = await buildFile({ file, commands: commands.map(change) }, text);
  return async (STEP, expected, words) => {
    const { status, stdout, stderr } = await run({ STEP });
    const mostLines = STEP.endsWith(HANGS) ? 1010 : 100;
    assert((stdout + stderr).split("\n").length < mostLines, `${STEP} floods the terminal`);
    assert.deepEqual([status, stdout.slice(-words.length - 2)], [expected, `\n${words}\n`], STEP);
  };
}

/** What the workbench for `problem` says of each language. */
function markup(chapter, problem) {
  const [, escaped] = new RegExp(`data-problem="${problem}".*? data-languages="(.*?)"`).exec(
    read(`book/${chapter}.html`),
  );
  const unescape = (_, name) =>
    ({ quot: '"', lt: "<", gt: ">", amp: "&" })[name] ?? String.fromCharCode(name.slice(1));
  return JSON.parse(escaped.replace(/&(#?\w+);/g, unescape));
}

// These spend half their time in waiting for a solution that hangs, so two run at once.
describe("in each language", { concurrency: 2 }, () => Object.keys(LANGUAGES).forEach(addTests));

function addTests(language) {
  const { place, compiler, overflow } = LANGUAGES[language];
  const faults = read(`tests/browser/faults/${language}.txt`);

  test(`${language}: the driver reports to Check, and a guard keeps within the service's limits`, async () => {
    const reports = await reporter("book", faults, language);
    const [answers, error] = (await reports(["[1, 2]", "[3,1;2;9*1000,-9]", CRASHES])).split(
      "@judge error\n",
    );
    assert.match(answers, /^@judge ready margin\n@judge =3\n@judge =3991\n/);
    assertHas(error, place + faults.split("Crashes")[0].split("\n").length);
    if (!compiler) return;
    assertHas(await reports([CRASHES]), "before\n@judge error\n");
    assertHas(await reports([GOES_DEEP]), "@judge =100000\n");
    assertHas(await reports([NEVER_RETURNS]), "@judge error", overflow);
    assertHas(await reports([HANGS], "1500 60000"), "before\n@judge late call\n");
    assertHas(await reports([HANGS], "60000 1500"), "before\n@judge late total\n");

    // Each call prints 2,000 bytes in short lines, of letters that JSON writes at length.
    const chatter = await reports([...Array(40).fill(PRINTS), CRASHES]);
    assert.equal(chatter.match(/@judge =-1\n/g).length, 40);
    assertHas(chatter, 'margin\n"é&\x01\n', "before\n@judge error");
    const flood = await reports([...Array(10).fill(PRINTS), ...Array(3000).fill("[1234567]")]);
    assert(flood.endsWith("@judge =1234567\n@judge full\n"), flood.slice(-100));
  });

  test(`${language}: the file to take away follows its script, and always ends`, async () => {
    const expect = await fileToTakeAway(faults, language);
    await expect("case|9|[1;2*5,2]", 0, "the end");
    await expect(`case|100000|${GOES_DEEP}`, 0, "the end");
    await expect("case|4|[1,2]", 7, "3 for [1,2],\nand not 4");
    await expect("case|4|[7*3]|three sevens", 7, "21 for three sevens,\nand not 4");
    for (const fault of [CRASHES, NEVER_RETURNS, EXITS]) {
      await expect(`case|0|${fault}`, 7, `crashed on ${fault}`);
    }
    await expect(`case|0|${HANGS}`, 7, `slow on ${HANGS}`);
  });

  // This problem has two parameters, and the book's name for it is a common one.
  test(`${language}: LeetCode's starter is found and called`, async () => {
    const { starter } = markup("splitting", "1000").find(({ id }) => id === language);
    const reports = await reporter("1000", starter, language);
    assertHas(await reports(["[1,2]\t2"]), "@judge ready merge", "@judge error\n", "not ");
  });
}

test("a brute force in C++ that copies its row stays within the service's memory", async () => {
  const code = `int coins(vector<int>& row) {
    int most = 0, n = row.size();
    for (int at = 0; at < n; at++) {
      vector<int> others = row;
      others.erase(others.begin() + at);
      int beside = (at > 0 ? row[at - 1] : 1) * (at < n - 1 ? row[at + 1] : 1);
      most = max(most, row[at] * beside + coins(others));
    }
    return most;
  }`;
  const reports = await reporter("312", code, "cpp");
  assertHas(await reports([...Array(12).fill("[2;1;3*9]"), "[3,1,5,8]"]), "@judge =167\n");
});

test("with no sanitizer, the C++ file checks a vector's index, and outlives a damaged heap", async () => {
  const code = `long margin(vector<int>& piles) {
    if (piles[0] == -1) return piles[1];
    if (piles[0] != -2) return piles[0] + piles[1];
    char* volatile table = new char[5000];
    for (int i = 0; i < 5040; i++) static_cast<volatile char*>(table)[i] = 0x41;
    delete[] table;
    return 0;
  }`;
  const plain = (command) => command.replace(/-fsanitize=\S+/, "-w");
  const expect = await fileToTakeAway(code, "cpp", plain);
  await expect("case|0|[-1]", 7, "crashed on [-1]");
  await expect("case|0|[-2]", 7, "crashed on [-2]");
});

test("a signature is LeetCode's own, or else the book's", () => {
  const signatures = (chapter, problem) =>
    markup(chapter, problem).map(({ signature }) => signature);
  assert.deepEqual(signatures("relatives", "iii"), [
    "def stoneGameIII(self, stoneValue: List[int]) -> str",
    "var stoneGameIII = function(stoneValue)",
    "pub fn stone_game_iii(stone_value: Vec<i32>) -> String",
    "string stoneGameIII(vector<int>& stoneValue)",
    "public String stoneGameIII(int[] stoneValue)",
  ]);
  assert.equal(signatures("minimax", "book")[2], "fn margin(piles: &[i32]) -> i64");
  assert.equal(signatures("relatives", "ring")[4], "long ring(int[] piles)");
});

test("what cannot be called is reported", async () => {
  for (const [language, code, report] of [
    ["python", "def margin(a, b): pass", "absent"],
    ["python", "def margin(p): SortedList(p)", "missing SortedList"],
    ["python", "import no_such_library", "missing no_such_library"],
    ["javascript", "function other(p) {}", "absent"],
    ["javascript", "var margin = (p) => _.sum(p)", "missing lodash"],
    ["java", "class Solution { int other(int[] p) { return 0; } }", "absent"],
    ["rust", "fn margin(_: &[i32], _: usize) {}", "absent"],
  ]) {
    const reports = await reporter("book", code, language);
    assertHas(await reports(["[1]"]), `@judge ${report}\n`);
  }
});

// The programs that a page joins round a reader's code: the one for Check, and the
// file to take away. Each language has one solution, in faults/, whose input says
// which fault to make. So each program is built only once.
import assert from "node:assert/strict";
import { exec, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { runInNewContext } from "node:vm";
import { read, scratch } from "./support.js";
import { build } from "./workbench-compiler-explorer.js";
import { Programs, checkOf } from "./workbench-data.js";

/** What the first pile makes a solution do. Otherwise it adds up the piles. */
const [PRINTS, CRASHES, HANGS, NEVER_RETURNS, GOES_DEEP] = ["[-1]", "[-2]", "[-3]", "[-4]", "[-5]"];

/** `place` comes before a line's number in an error, and `variable` reads CASES from the environment. */
const LANGUAGES = {
  python: { place: '"solution.py", line ', variable: 'os.environ["CASES"]' },
  javascript: { place: "solution.js:", variable: "process.env.CASES" },
  rust: {
    place: ".rs:",
    variable: '&std::env::var("CASES").unwrap()',
    compiler: "r1980",
    overflow: "overflowed its stack",
  },
  cpp: {
    place: "solution.cpp:",
    variable: 'getenv("CASES")',
    compiler: "g162",
    overflow: "stack-overflow",
  },
  java: {
    place: ".java:",
    variable: 'System.getenv("CASES")',
    compiler: "java2501",
    overflow: "StackOverflowError",
  },
};

const assertHas = (text, ...parts) =>
  parts.forEach((part) => assert(text.includes(part), `no ${JSON.stringify(part)} in:\n${text}`));

/** Builds Check's program, and gives a way to have its reports on some inputs, without their times. */
async function reporter(problem, code, language) {
  const check = checkOf(problem, code, language);
  const program = Programs.check(check);
  const { compiler } = LANGUAGES[language];
  const built = compiler && (await build(compiler, program, Programs.driver(check).flags));
  if (built) assert.deepEqual([built.buildResult.code, built.buildResult.stderr], [0, []]);

  async function output(inputs, limits) {
    if (built)
      return (await built.run([limits, ...inputs, ""].join("\n"))).stdout
        .map(({ text }) => `${text}\n`)
        .join("");
    if (language === "python") {
      const input = `${program}\nfor report in [start(), *map(answer, ${JSON.stringify(inputs)})]: print("@judge", report)`;
      return spawnSync("python3", { input, encoding: "utf8" }).stdout;
    }
    const { start, answer } = runInNewContext(program, { performance }, "solution.js");
    return [start(), ...inputs.map(answer)].map((report) => `@judge ${report}\n`).join("");
  }
  return async (inputs, limits = "30000 60000") =>
    (await output(inputs, limits)).replace(/@judge \d+ =/g, "@judge =");
}

/** Builds the file by the command shown, and gives a way to run it on some cases. It waits for 3 seconds, and not 30. */
async function fileToTakeAway(code, language) {
  const check = checkOf("book", code, language);
  const { file, commands } = Programs.driver(check);
  const text = Programs.takeAway({
    ...check,
    problem: { ...check.problem, cases: [{ input: [[877]], answers: [] }] },
  });
  const cwd = scratch();
  writeFileSync(
    join(cwd, file),
    text
      .replace(/^"\[877\].*/m, `"[",\n${LANGUAGES[language].variable}`)
      .replace(/(SECONDS.* = 3)0/, "$1"),
  );
  const run = (command, CASES) =>
    new Promise((resolve) =>
      exec(command, { cwd, env: { ...process.env, CASES } }, (error, stdout, stderr) =>
        resolve({ status: error ? error.code : 0, stdout, stderr }),
      ),
    );
  for (const command of commands.slice(0, -1))
    assert.deepEqual(await run(command), { status: 0, stdout: "", stderr: "" });
  return (cases) => run(commands.at(-1), cases.slice(1));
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
    const [answers, error] = (await reports(["[1, 2]", "[3,4*1000,-9]", CRASHES])).split(
      "@judge error\n",
    );
    assert.match(answers, /^@judge ready margin\n@judge =3\n@judge =3994\n/);
    assertHas(error, place + faults.split("Crashes")[0].split("\n").length);
    if (!compiler) return;
    assertHas(await reports([CRASHES]), "before\n@judge error\n");
    assertHas(await reports([GOES_DEEP]), "@judge =100000\n");
    assertHas(await reports([NEVER_RETURNS]), "@judge error", overflow);
    assertHas(await reports([HANGS], "1500 60000"), "before\n@judge late call\n");
    assertHas(await reports([HANGS], "60000 1500"), "before\n@judge late total\n");

    // Each call prints 2,000 bytes, so these would pass the service's 32 KB.
    const chatter = await reports([...Array(40).fill(PRINTS), CRASHES]);
    assert.equal(chatter.match(/@judge =-1\n/g).length, 40);
    assertHas(chatter, "margin\nchatter", "before\n@judge error");
    assert(chatter.length < 13_000, `${chatter.length} bytes`);
  });

  test(`${language}: the file to take away gives a verdict`, async () => {
    const run = await fileToTakeAway(faults, language);
    for (const [cases, expected, verdict] of [
      [`[1,2]|true|3\n[7*3]|false|21\n${GOES_DEEP}|true|100000\n`, 0, "All 3 answers were right."],
      ["[1]|1|9\n[1,2]|4|3\n[5]|6|6\n", 1, "Wrong on [1,2]\nYour answer:  3\nRight answer: 4"],
      [`[1]|1\n${CRASHES}|0\n`, 1, `Crashed on ${CRASHES}`],
      [`[1]|1\n${NEVER_RETURNS}|0\n`, 1, `Crashed on ${NEVER_RETURNS}`],
      [`${HANGS}|0\n`, 1, `Too slow on ${HANGS}`],
    ]) {
      const { status, stdout } = await run(cases);
      assert.deepEqual([status, stdout.slice(-verdict.length - 1)], [expected, `${verdict}\n`]);
    }
  });

  // This problem has two parameters, and the book's name for it is a common one.
  test(`${language}: LeetCode's starter is found and called`, async () => {
    const { starter } = markup("splitting", "1000").find(({ id }) => id === language);
    const reports = await reporter("1000", starter, language);
    assertHas(await reports(["[1,2]\t2"]), "@judge ready merge", "@judge error\n", "not ");
  });
}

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
    ["java", "class Other { int margin(int[] p) { return 0; } }", "absent"],
    ["rust", "fn margin(_: &[i32], _: usize) {}", "absent"],
  ]) {
    const reports = await reporter("book", code, language);
    assertHas(await reports(["[1]"]), `@judge ${report}\n`);
  }
});

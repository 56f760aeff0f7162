// What the Copy button really yields compiles, and prints what the page shows.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { CHAPTERS, launch, openFolds, read } from "./support.js";

const visit = await launch();
const cwd = mkdtempSync(join(tmpdir(), "stone-game-"));
after(() => rmSync(cwd, { recursive: true }));

function compile(code, ...flags) {
  writeFileSync(join(cwd, "main.rs"), code);
  execFileSync("rustc", ["main.rs", ...flags], { cwd });
  return join(cwd, "main");
}

/** Each listing on the page, as copied, with its label, link, input and output. */
async function listings(chapter) {
  const found = [];
  await visit(chapter, { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await openFolds(page);
    for (const block of await page.locator(".block:not(.typed)").all()) {
      await block.locator(".clip-button").click();
      const text = await page.evaluate(() => navigator.clipboard.readText());
      const kind = (await block.getAttribute("class")).split(" ")[1];
      if (kind === "input" || kind === "output") {
        found.at(-1)[kind] = text;
      } else {
        const files = (await block.locator(".label span").innerText()).split(" + ");
        const link = kind === "program" ? await block.locator(".label a").getAttribute("href") : null;
        found.push({ code: text, files, link });
      }
    }
  });
  return found;
}

for (const chapter of CHAPTERS.filter((name) => !["introduction", "appendix"].includes(name))) {
  test(`the listings of ${chapter}`, async () => {
    const found = await listings(chapter);
    assert.equal(found.length, read(`chapters/${chapter}.md`).match(/```rust/g).length);
    for (const { code, files, link, input, output } of found) {
      let program = code;
      if (link) {
        assert.equal(new URL(link).searchParams.get("code").trimEnd(), code.trimEnd());
        assert(link.length < 8000, `${files}: servers commonly refuse a longer address`);
      } else {
        assert.doesNotMatch(code, /struct Solution|fn main/);
        program += read(files.at(-1)).split("ANCHOR: judge")[1];
      }
      for (const edition of ["2021", "2024"]) {
        const exe = compile(program, "-Dwarnings", "--edition", edition);
        assert.equal(execFileSync(exe, { input, encoding: "utf8", timeout: 20_000 }).trimEnd(), output.trimEnd(), `${files}`);
      }
    }
  });
}

test("the copied checker judges a solution put in its place", async () => {
  const [{ code }] = await listings("practice");
  const judge = (solution) => {
    const program = solution + code.slice(code.indexOf("fn main"));
    const env = { RUST_BACKTRACE: "0" };
    const run = spawnSync(compile(program, "-Awarnings", "--edition", "2021"), { encoding: "utf8", timeout: 60_000, env });
    return run.stdout + run.stderr;
  };
  const solver = (name) => read(`src/${name}.rs`).split("ANCHOR: solver")[1];
  const [, count] = judge(solver("memo")).match(/^agreed on all (\d+) rows/);
  assert(read("chapters/practice.md").includes(`all ${count} rows`));
  assert.match(judge(solver("minimax")), /^agreed on \d+ rows, then too slow on/);
  const blank = solver("memo").replace("Some(known)", "Some(known @ (..0 | 1..))");
  assert.match(judge(blank), /too slow on \[0, 0, 0/);
  const narrow = solver("one_row").replaceAll("i64::from", "i32::from").replace("unwrap_or(0)", "unwrap_or(0).into()");
  assert.match(judge(narrow), /^panicked on \[.*1000000000[^]*overflow/);
  assert.match(judge("fn margin(p: &[i32]) -> i64 { 1 + margin(p) }"), /'\[1\]'.* has overflowed its stack/);
});

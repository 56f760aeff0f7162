// What the Copy button really yields compiles, and prints what the page shows.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLIPBOARD, launch, openFolds, read, scratch } from "./support.js";

const visit = await launch();

/** Each listing in the book, as copied, with its files, link, input and output. */
async function copyListings(page) {
  await openFolds(page);
  return page.$$eval(".block:is(.program, .leetcode, .input, .output)", async (blocks) => {
    const found = [];
    for (const block of blocks) {
      block.querySelector(".clip-button").click();
      const text = await navigator.clipboard.readText();
      const kind = block.classList[1];
      if (kind === "input" || kind === "output") {
        found.at(-1)[kind] = text;
      } else {
        const files = block.querySelector(".label span").textContent.split(" + ");
        found.push({ code: text, files, link: block.querySelector(".label a")?.href });
      }
    }
    return found;
  });
}

/** One executable that runs the program whose index it is given. Each is a module, as one compilation is quicker than many. */
function compile(programs) {
  const cwd = scratch();
  const modules = programs.map((program, i) => `pub mod p${i} {\n${program}\npub fn start() -> std::process::ExitCode { std::process::Termination::report(main()) }\n}`);
  const main = `fn main() -> std::process::ExitCode {
    let index: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    [${programs.map((_, i) => `p${i}::start`)}][index]()
  }`;
  writeFileSync(join(cwd, "main.rs"), [...modules, main].join("\n"));
  execFileSync("rustc", ["main.rs", "-Dwarnings", "--edition", "2024"], { cwd });
  return join(cwd, "main");
}

const listings = await visit("print", CLIPBOARD, copyListings);

test("every listing is copied, and its link to the Playground holds the same program", () => {
  assert.equal(listings.length, read("book/print.html").match(/class="block (program|leetcode)/g).length);
  for (const { code, files, link } of listings) {
    if (!link) {
      assert.doesNotMatch(code, /struct Solution|fn main/, `${files}: LeetCode supplies those`);
      continue;
    }
    // The comment that stands for folded lines is the page's alone.
    assert.equal(new URL(link).searchParams.get("code").trimEnd(), code.replace(/^\/\/ Folded.*\n/gm, "").trimEnd());
    assert(link.length < 8000, `${files}: servers commonly refuse a longer address`);
  }
});

test("what is copied compiles, and prints the output shown", () => {
  const whole = ({ code, files, link }) => (link ? code : code + read(files.at(-1)).split("ANCHOR: judge")[1]);
  const executable = compile(listings.map(whole));
  for (const [i, { files, input, output }] of listings.entries()) {
    const printed = execFileSync(executable, [String(i)], { input, encoding: "utf8", timeout: 20_000 });
    // A listing that is there for its verdict shows no output.
    if (output !== undefined) assert.equal(printed.trimEnd(), output.trimEnd(), `${files}`);
  }
});

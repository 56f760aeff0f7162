// What the Copy button really yields compiles, and prints what the page shows.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLIPBOARD, launch, openFolds, read, scratch } from "./support.js";

const visit = await launch();

/** Each listing that can be seen, as copied, with its files, link, input and output. */
async function copyListings(page, within = "main") {
  await openFolds(page);
  const found = [];
  // One at a time, since a browser lets a page copy only just after it is used.
  for (const block of await page.$$(
    `${within} .block:is(.program, .leetcode, .input, .output):visible`,
  )) {
    const { text, kind, files, link } = await block.evaluate(async (block) => {
      block.querySelector(".clip-button").click();
      const [files, link] = [
        block.querySelector(".label span")?.textContent,
        block.querySelector(".label > a")?.href,
      ];
      return { text: await navigator.clipboard.readText(), kind: block.classList[1], files, link };
    });
    if (kind === "input" || kind === "output") found.at(-1)[kind] = text;
    else found.push({ code: text, files: files.split(" + "), link });
  }
  return found;
}

/** One executable that runs the program whose index it is given. Each is a module, as one compilation is quicker than many. */
function compile(programs) {
  const cwd = scratch();
  const modules = programs.map(
    (program, i) =>
      `pub mod p${i} {\n${program}\npub fn start() -> std::process::ExitCode { std::process::Termination::report(main()) }\n}`,
  );
  const main = `fn main() -> std::process::ExitCode {
    let index: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    [${programs.map((_, i) => `p${i}::start`)}][index]()
  }`;
  writeFileSync(join(cwd, "main.rs"), [...modules, main].join("\n"));
  execFileSync("rustc", ["main.rs", "-Dwarnings", "--edition", "2024"], { cwd });
  return join(cwd, "main");
}

const [listings, translations] = await visit("print", CLIPBOARD, async (page) => {
  const rust = await copyListings(page);
  const others = [];
  for (const name of ["Python", "Java", "C++", "JavaScript"]) {
    await page.getByRole("tab", { name, exact: true }).first().click();
    others.push(...(await copyListings(page, ".translated")));
  }
  return [rust, others];
});

test("every listing is copied, and its link to the Playground holds the same program", () => {
  assert.equal(
    listings.length + translations.length,
    read("book/print.html").match(/class="block (program|leetcode)/g).length,
  );
  for (const { code, files, link } of listings) {
    if (!link) {
      assert.doesNotMatch(code, /struct Solution|fn main/, `${files}: LeetCode supplies those`);
      continue;
    }
    // The comment that stands for folded lines is the page's alone.
    assert.equal(
      new URL(link).searchParams.get("code").trimEnd(),
      code.replace(/^\/\/ Folded.*\n/gm, "").trimEnd(),
    );
    assert(link.length < 8000, `${files}: servers commonly refuse a longer address`);
  }
});

test("a translation is copied just as it was judged, and has no link to the Playground", () => {
  assert(translations.length > 0);
  for (const { code, files, link } of translations)
    assert.deepEqual({ code, link }, { code: read(files[0]), link: undefined });
});

test("what is copied compiles, and prints the output shown", () => {
  const whole = ({ code, files, link }) =>
    link ? code : code + read(files.at(-1)).split("ANCHOR: judge")[1];
  const executable = compile(listings.map(whole));
  for (const [i, { files, input, output }] of listings.entries()) {
    const printed = execFileSync(executable, [String(i)], {
      input,
      encoding: "utf8",
      timeout: 20_000,
    });
    // A listing that is there for its verdict shows no output.
    if (output !== undefined) assert.equal(printed.trimEnd(), output.trimEnd(), `${files}`);
  }
});

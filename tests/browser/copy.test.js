// What the Copy button really yields compiles, and prints what the page shows.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CHAPTERS, CLIPBOARD, launch, openFolds, read, scratch } from "./support.js";

const visit = await launch();
const cwd = scratch();

function compile(code) {
  writeFileSync(join(cwd, "main.rs"), code);
  execFileSync("rustc", ["main.rs", "-Dwarnings", "--edition", "2024"], { cwd });
  return join(cwd, "main");
}

/** Each listing on the page, as copied, with its label, link, input and output. */
async function listings(chapter) {
  const found = [];
  await visit(chapter, CLIPBOARD, async (page) => {
    await openFolds(page);
    for (const block of await page.locator(".block:is(.program, .leetcode, .input, .output)").all()) {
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

const count = (chapter) => read(`book/${chapter}.html`).match(/class="block (program|leetcode)/g)?.length ?? 0;
assert(CHAPTERS.some(count), "no page has a listing");

for (const chapter of CHAPTERS.filter(count)) {
  test(`the listings of ${chapter}`, async () => {
    const found = await listings(chapter);
    assert.equal(found.length, count(chapter));
    for (const { code, files, link, input, output } of found) {
      let program = code;
      if (link) {
        // The comment that stands for folded lines is the page's alone.
        assert.equal(new URL(link).searchParams.get("code").trimEnd(), code.replace(/^\/\/ Folded.*\n/gm, "").trimEnd());
        assert(link.length < 8000, `${files}: servers commonly refuse a longer address`);
      } else {
        assert.doesNotMatch(code, /struct Solution|fn main/);
        program += read(files.at(-1)).split("ANCHOR: judge")[1];
      }
      const printed = execFileSync(compile(program), { input, encoding: "utf8", timeout: 20_000 });
      // A listing that is there for its verdict shows no output.
      if (output !== undefined) assert.equal(printed.trimEnd(), output.trimEnd(), `${files}`);
    }
  });
}

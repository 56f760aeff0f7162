// Addresses that readers may have kept or been sent. addresses.txt has a line
// for each page that has been released: its name, then the ids of its headings
// and exercises.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { ROOT, address } from "./browsers.js";
import { CHAPTERS, isInView, launch, read } from "./support.js";

const visit = await launch();

for (const line of read("tests/browser/addresses.txt").trim().split("\n")) {
  const [chapter, ...ids] = line.split(" ");
  test(`every released address in ${chapter} leads to its section`, async () => {
    const page = read(`book/${chapter}.html`);
    for (const moved of ids.filter((id) => !page.includes(` id="${id}"`))) {
      await visit(`${chapter}#${moved}`, {}, async (page) => {
        await page.waitForURL((url) => url.href !== address(`${chapter}#${moved}`), { timeout: 10_000 });
        await page.locator(":target").waitFor({ timeout: 10_000 });
      });
    }
  });
}

test("every place in the book that the judge names is there", () => {
  const files = readdirSync(`${ROOT}/src/bin/judge`, { recursive: true }).filter((file) => file.endsWith(".rs"));
  const places = files.flatMap((file) => [...read(`src/bin/judge/${file}`).matchAll(/([\w-]+\.html)#([\w-]+)/g)]);
  assert(places.length > 0);
  for (const [place, page, id] of places) assert(read(`book/${page}`).includes(` id="${id}"`), place);
});

test("each exercise has an anchor of its own", async () => {
  for (const chapter of CHAPTERS) {
    const numbers = [...read(`chapters/${chapter}.md`).matchAll(/^\*\*(\d+)\.\*\*/gm)].map((m) => m[1]);
    const anchors = [...read(`book/${chapter}.html`).matchAll(/ id="exercise-(\d+)"/g)].map((m) => m[1]);
    assert.deepEqual(anchors, [...new Set(numbers)], chapter);
  }
  await visit("minimax#exercise-2", {}, (page) => page.waitForFunction(`(${isInView})(document.querySelector("#exercise-2"))`));
});

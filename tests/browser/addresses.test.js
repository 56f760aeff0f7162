// Addresses that readers may have kept or been sent. addresses.txt has a line
// for each page that has been released: its name, then its headings' ids.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAPTERS, isInView, launch, read } from "./support.js";

const visit = await launch();

for (const line of read("tests/browser/addresses.txt").trim().split("\n")) {
  const [chapter, ...ids] = line.split(" ");
  test(`every released address in ${chapter} leads to its section`, async () => {
    const page = read(`book/${chapter}.html`);
    for (const moved of ids.filter((id) => !page.includes(` id="${id}"`))) {
      await visit(chapter, {}, async (page) => {
        const old = `${page.url()}#${moved}`;
        await page.goto("about:blank");
        await page.goto(old);
        await page.locator(`#${moved}`).waitFor({ timeout: 10_000 });
      });
    }
  });
}

test("each exercise has an anchor of its own", async () => {
  for (const chapter of CHAPTERS) {
    const numbers = [...read(`chapters/${chapter}.md`).matchAll(/^\*\*(\d+)\.\*\*/gm)].map((m) => m[1]);
    const anchors = [...read(`book/${chapter}.html`).matchAll(/ id="exercise-(\d+)"/g)].map((m) => m[1]);
    assert.deepEqual(anchors, [...new Set(numbers)], chapter);
  }
  await visit("minimax", {}, async (page) => {
    await page.goto(`${page.url()}#exercise-2`);
    await page.waitForFunction(`(${isInView})(document.querySelector("#exercise-2"))`);
  });
});

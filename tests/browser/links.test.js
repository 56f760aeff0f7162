// The addresses that readers are given: the pages, the exercises, and those that the judge prints.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "./browsers.js";
import { CHAPTERS, read } from "./support.js";

test("each chapter has a page, and each exercise an anchor of its own", () => {
  for (const chapter of CHAPTERS) {
    const numbers = [...read(`chapters/${chapter}.md`).matchAll(/^\*\*(\d+)\.\*\*/gm)].map(
      (m) => m[1],
    );
    const anchors = [...read(`book/${chapter}.html`).matchAll(/ id="exercise-(\d+)"/g)].map(
      (m) => m[1],
    );
    assert.deepEqual(anchors, [...new Set(numbers)], chapter);
  }
});

test("every place in the book that the judge names is there", () => {
  const files = readdirSync(`${ROOT}/src`, { recursive: true }).filter((file) =>
    /^(bin.judge|problems).*\.rs$/.test(file),
  );
  const places = files.flatMap((file) => [
    ...read(`src/${file}`).matchAll(/([\w-]+\.html)#([\w-]+)/g),
  ]);
  assert(places.length > 0);
  for (const [place, page, id] of places)
    assert(read(`book/${page}`).includes(` id="${id}"`), place);
});

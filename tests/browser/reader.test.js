// The row reader, apart from any page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { AMBIGUOUS, NOTED, OTHER_ROWS, REFUSED, SAME_ROW } from "./forms.js";
import { load } from "./support.js";

const { read } = load("board/row-reader.js", "RowReader");

test("each pasted form is read as its row", () => {
  for (const text of SAME_ROW) assert.deepEqual(read(text).piles, [5, 3, 4, 5], text);
  for (const [text, piles] of OTHER_ROWS) assert.deepEqual(read(text).piles, piles, text);
});

test("text that is not piles is accounted for", () => {
  for (const [text, piles, note] of NOTED) {
    assert.deepEqual(read(text).piles, piles, text);
    assert.match(read(text).notes.join(" "), note, text);
  }
  for (const text of SAME_ROW.filter((text) => /\p{L}/u.test(text))) assert.match(read(text).notes.join(), /Left out/, text);
  assert.deepEqual(read("[3 7 2 3]").notes, []);
});

test("ambiguous text gives every reading, and chooses none", () => {
  for (const [text, doubt, ...rows] of AMBIGUOUS) {
    const { piles, error, readings } = read(text);
    assert.equal(piles, undefined, text);
    assert.match(error, doubt, text);
    assert.deepEqual(readings.map(({ piles }) => piles), rows, text);
  }
});

test("wrong text is refused with its cause", () => {
  for (const [text, cause] of REFUSED) assert.match(read(text).error ?? "accepted", cause, text);
});

test("the limit is 100,000 piles in every layout", () => {
  const layouts = [
    (piles) => piles.join(" "),
    (piles) => piles.join("\r\n"),
    (piles) => `[${piles.join(", ")}]`,
    (piles) => `[${piles.map((pile) => `np.int64(${pile})`).join(", ")}]`,
    (piles) => `${piles.length}\n${piles.join(" ")}`,
  ];
  for (const layout of layouts) {
    assert.equal(read(layout(Array(100_000).fill(-2147483648))).piles.length, 100_000);
    assert.match(read(layout(Array(100_001).fill(7))).error, /limit is 100,000 piles/);
  }
  assert.match(read("1 ".repeat(200_000) + "x").error, /limit is 100,000 piles/);
  assert.match(read("x".repeat(5_000_001)).error, /limit is 100,000 piles/);
});

// The readers of pasted rows and of links, apart from any page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DOUBTED, LINKS, OTHER_ROWS, SAME_ROW } from "./forms.js";
import { load } from "./support.js";

const { read } = load(
  ["board/row-text.js", "board/row-doubts.js", "board/row-reader.js"],
  "RowReader",
);
const { parse } = load("widget/row-link.js", "RowLink");

test("text that is surely a row gives its piles, and what was left out", () => {
  for (const text of SAME_ROW) {
    assert.deepEqual(read(text).piles, [5, 3, 4, 5], text);
    if (/\p{L}/u.test(text)) assert.match(read(text).note, /^Left out/, text);
  }
  for (const [text, piles, note] of OTHER_ROWS) assert.deepEqual(read(text), { piles, note }, text);
});

test("any other text gives no piles, but the cause and the place", () => {
  for (const [marked, cause] of DOUBTED) {
    const { piles, error, range } = read(marked.replace(/[‹›]/g, ""));
    assert.equal(piles, undefined, marked);
    assert.match(error, cause, marked);
    assert.deepEqual(range, [marked.indexOf("‹"), marked.indexOf("›") - 1], marked);
  }
});

test("one spoilt cell, anywhere in any layout, is never passed over", () => {
  const layouts = [" ", ", ", ",", ";", "\t", "\n"].flatMap((gap) => [
    (cells) => cells.join(gap),
    (cells) => `piles = [${cells.join(gap)}]`,
    (cells) => `Stones\n${cells.join(gap)}`,
    (cells) => `Game 1\t${cells.join(gap === "\n" ? "\t" : gap)}`,
  ]);
  const row = [15, 3, 4, 5];
  for (const layout of layouts) {
    assert.deepEqual(read(layout(row)).piles, row, layout(row));
    for (const cell of [
      "(3)",
      "-$3",
      "3-",
      "3.5",
      "3%",
      "1e3",
      "#REF!",
      "NaN",
      "N/A",
      "-",
      "?",
      "…",
    ]) {
      for (const text of row.map((_, i) => layout(row.with(i, cell))))
        assert.equal(read(text).piles, undefined, text);
    }
  }
});

test("text with no number asks for some", () => {
  for (const text of ["", " \n", "stones", "[]"])
    assert.match(read(text).error, /Enter some piles/);
});

test("the limit is 100,000 piles in every layout", () => {
  const layouts = [
    (piles) => piles.join("\r\n"),
    (piles) => `[${piles.join(", ")}]`,
    (piles) => `${piles.length}\n${piles.join(" ")}`,
  ];
  for (const layout of layouts) {
    assert.equal(read(layout(Array(100_000).fill(-2147483648))).piles.length, 100_000);
    assert.match(read(layout(Array(100_001).fill(7))).error, /limit is 100,000 piles/);
  }
  assert.match(read("[1,2] ".repeat(200_000)).error, /limit is 100,000 piles/);
  assert.match(read("x".repeat(5_000_001)).error, /limit is 100,000 piles/);
});

test("every spelling of a link opens, and a doubtful one does not", () => {
  for (const spelling of LINKS) assert.deepEqual(parse(spelling), [5, -3, 1000], spelling);
  for (const spelling of ["1,000", "1.000", "2.5", "10²", "2147483648"])
    assert.match(parse(spelling), /not a whole number/, spelling);
  for (const spelling of ["5,(3),4", "[5,3][4]", "5,,3"])
    assert.match(parse(spelling), /one list/, spelling);
});

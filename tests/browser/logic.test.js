// The board's two modules, apart from any page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { OTHER_ROWS, REFUSED, SAME_ROW } from "./forms.js";
import { ROOT, load } from "./support.js";

const Game = load("board/game.js", "Game");
const { read } = load("board/row-reader.js", "RowReader");

function playOut(piles, alice, bob) {
  let position = Game.start(piles);
  while (!Game.isOver(position)) {
    position = Game.take(position, Game.choose(position.moves.length % 2 ? bob : alice, position));
  }
  return position;
}

const lead = ([alice, bob]) => alice - bob;

test("the game agrees with the crate on thousands of seeded rows", () => {
  const args = ["run", "--quiet", "--example", "board_oracle"];
  const lines = execFileSync("cargo", args, { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 26 });
  const cases = lines.trim().split("\n").map((line) => JSON.parse(line));
  assert(cases.length >= 4000);
  for (const { piles, scores, parity, ...games } of cases) {
    assert.deepEqual(Game.perfectScores(piles), scores, `${piles}`);
    for (const [player, moves] of Object.entries(games)) {
      const end = playOut(piles, player, player);
      assert.deepEqual(end.moves.map((move) => move.index), moves, `${player} on ${piles}`);
      // What each side gave away accounts exactly for the result.
      const given = [0, 1].map((side) => Game.mistakes(end, side).reduce((sum, m) => sum + m.cost, 0));
      assert.equal(lead(Game.scores(end)), lead(scores) - lead(given), `${player} on ${piles}`);
    }
    assert.equal(Game.parityClass(piles) === null, parity === null, `${piles}`);
    if (parity) {
      const end = playOut(piles, "parity", "perfect");
      assert.deepEqual([end.moves[0].index, lead(Game.scores(end))], parity, `${piles}`);
    }
  }
});

test("each pasted form is read as its row", () => {
  for (const text of SAME_ROW) assert.deepEqual(read(text).piles, [5, 3, 4, 5], text);
  for (const [text, piles] of OTHER_ROWS) assert.deepEqual(read(text).piles, piles, text);
});

test("text that is not piles is accounted for", () => {
  assert.match(read("4\n5 3 4 5").notes[0], /first line, 4, for the count/);
  assert.match(read("[5,3]\nOutput: true").notes[0], /Left out “Output: true”/);
});

test("ambiguous or wrong text is refused with its cause", () => {
  for (const [text, cause] of REFUSED) assert.match(read(text).error ?? "accepted", cause, text);
});

test("the limit is 100,000 piles in every layout", () => {
  const layouts = [
    (piles) => piles.join(" "),
    (piles) => piles.join("\r\n"),
    (piles) => `[${piles.join(", ")}]`,
    (piles) => `${piles.length}\n${piles.join(" ")}`,
  ];
  for (const layout of layouts) {
    assert.equal(read(layout(Array(100_000).fill(-2147483648))).piles.length, 100_000);
    assert.match(read(layout(Array(100_001).fill(7))).error, /limit is 100,000 piles/);
  }
  assert.match(read("1 ".repeat(200_000) + "x").error, /limit is 100,000 piles/);
  assert.match(read("x".repeat(5_000_001)).error, /limit is 100,000 piles/);
});

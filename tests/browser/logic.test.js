// The game and the trace, apart from any page, against the crate.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { built } from "./browsers.js";
import { load } from "./support.js";

const [Game, Matches] = load(["board/game.js", "board/match.js"], "[Game, Matches]");
const Steps = load(["widget/words.js", "trace/steps.js"], "Steps");

const lines = execFileSync(built("examples/board_oracle"), {
  encoding: "utf8",
  maxBuffer: 1 << 26,
});
const cases = lines
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const short = cases.filter(({ f }) => f.length > 0);
assert(cases.length >= 4000 && short.length >= 1000);

function playOut(piles, alice, bob) {
  let position = Game.start(piles);
  while (!Game.isOver(position)) {
    position = Game.take(position, Game.choose(position.moves.length % 2 ? bob : alice, position));
  }
  return position;
}

const lead = ([alice, bob]) => alice - bob;

test("the game agrees with the crate on thousands of seeded rows", () => {
  for (const { piles, scores, parity, perfect, greedy } of cases) {
    assert.deepEqual(Game.perfectScores(piles), scores, `${piles}`);
    for (const [player, moves] of Object.entries({ perfect, greedy })) {
      assert.deepEqual(
        playOut(piles, player, player).moves.map((move) => move.index),
        moves,
        `${player} on ${piles}`,
      );
    }
    assert.equal(Game.parityClass(piles) === null, parity === null, `${piles}`);
    if (parity) {
      const end = playOut(piles, "parity", "perfect");
      assert.deepEqual([end.moves[0].index, lead(Game.scores(end))], parity, `${piles}`);
    }
  }
});

test("in every game, the mistakes cost exactly what the best game against that opponent gains", () => {
  const endings = (match) =>
    match.moves.length === match.row.length
      ? [match]
      : ["left", "right"].flatMap((end) => endings(Matches.take(match, end)));
  for (const { piles, scores } of short.filter(({ piles }) => piles.length <= 8)) {
    for (const [you, sign] of [
      ["alice", 1],
      ["bob", -1],
    ]) {
      for (const chosen of ["perfect", "greedy", "parity"]) {
        const start = Matches.restarted({ row: piles, you, opponent: chosen });
        const games = endings(start).map(Matches.position);
        const result = (game) => sign * lead(Game.scores(game));
        const best = Math.max(...games.map(result));
        if (chosen === "perfect") assert(best === sign * lead(scores), `${piles}`);
        for (const game of games) {
          const mistakes = Game.mistakes(game, Matches.player(start), Matches.opponent(start));
          assert(
            mistakes.reduce((sum, { cost }) => sum + cost, result(game)) === best,
            `${you} against ${chosen} on ${piles}`,
          );
        }
      }
    }
  }
});

test("the trace writes the crate's cells, in the solvers' order, from the cells that it names", () => {
  for (const { piles, f } of short) {
    const cell = (l, r) => f[l][r - l];
    const order = f
      .map((row, l) => row.map((value, i) => [l, l + i, value]))
      .reverse()
      .flat();
    const steps = Steps.of(piles);
    assert.deepEqual(
      steps.map(({ l, r, value }) => [l, r, value]),
      order,
      `${piles}`,
    );
    for (const { l, r, below, beside, dp } of steps) {
      if (l < r) assert.deepEqual([below, beside], [cell(l + 1, r), cell(l, r - 1)], `${piles}`);
      assert.deepEqual(
        dp.slice(l),
        piles.slice(l).map((_, i) => cell(l + i <= r ? l : l + 1, l + i)),
        `${piles}`,
      );
    }
  }
});

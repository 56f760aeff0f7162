// The rules and the opponents, with no reference to the page.
// Numbers stay exact: 100,000 piles of 2^31 total far less than 2^53.

/** @typedef {"left" | "right"} End */
/** @typedef {"perfect" | "greedy" | "parity"} Opponent */
/**
 * A move made. `player` is 0 for Alice and 1 for Bob.
 * @typedef {{player: number, end: End, index: number}} Move
 */
/**
 * A game so far, with piles `l` to `r` left.
 * @typedef {{piles: number[], l: number, r: number, moves: Move[]}} Position
 */

/* exported Game */
const Game = {
  /**
   * The mover's margin under perfect play, by the method of src/linear.rs.
   * @param {number[]} piles
   * @returns {number}
   */
  margin(piles) {
    /** @type {number[]} */
    const stack = [];
    for (let y of piles) {
      while (stack.length >= 2) {
        const [x, m] = stack.slice(-2);
        if (m < Math.max(x, y)) break;
        stack.length -= 2;
        y += x - m;
      }
      stack.push(y);
    }
    let margin = 0;
    for (let l = 0, r = stack.length - 1, sign = 1; l <= r; sign = -sign) {
      margin += sign * (stack[l] >= stack[r] ? stack[l++] : stack[r--]);
    }
    return margin;
  },

  /**
   * Alice's stones and Bob's under perfect play.
   * @param {number[]} piles
   * @returns {number[]}
   */
  perfectScores(piles) {
    const total = piles.reduce((sum, pile) => sum + pile, 0);
    const margin = Game.margin(piles);
    return [(total + margin) / 2, (total - margin) / 2];
  },

  /**
   * @param {number[]} piles
   * @returns {Position}
   */
  start: (piles) => ({ piles, l: 0, r: piles.length - 1, moves: [] }),

  /**
   * @param {Position} position
   * @returns {boolean}
   */
  isOver: ({ l, r }) => l > r,

  /**
   * What each end is worth to the mover, from this move on.
   * @param {Position} position
   * @returns {Record<End, number>}
   */
  values: ({ piles, l, r }) => ({
    left: piles[l] - Game.margin(piles.slice(l + 1, r + 1)),
    right: piles[r] - Game.margin(piles.slice(l, r)),
  }),

  /**
   * @param {Position} position
   * @param {End} end
   * @returns {Position}
   */
  take({ piles, l, r, moves }, end) {
    const index = end === "left" ? l : r;
    const move = { player: moves.length % 2, end, index };
    const rest = end === "left" ? { l: l + 1, r } : { l, r: r - 1 };
    return { piles, ...rest, moves: [...moves, move] };
  },

  /**
   * Alice's stones and Bob's so far.
   * @param {Position} position
   * @returns {number[]}
   */
  scores({ piles, moves }) {
    const scores = [0, 0];
    for (const { player, index } of moves) scores[player] += piles[index];
    return scores;
  },

  /**
   * The class that the parity strategy collects, 0 for even indices and 1 for
   * odd, or null unless the count is even and the total odd.
   * @param {number[]} piles
   * @returns {number | null}
   */
  parityClass(piles) {
    const lead = piles.reduce((sum, p, i) => (i % 2 ? sum - p : sum + p), 0);
    if (piles.length % 2 === 1 || lead % 2 === 0) return null;
    return lead > 0 ? 0 : 1;
  },

  /**
   * The end that `opponent` takes: the left, of two that it likes equally.
   * @param {Opponent} opponent
   * @param {Position} position
   * @returns {End}
   */
  choose(opponent, position) {
    const { piles, l, r } = position;
    if (opponent === "greedy") return piles[l] >= piles[r] ? "left" : "right";
    if (opponent === "parity") {
      return l % 2 === Game.parityClass(piles) ? "left" : "right";
    }
    const { left, right } = Game.values(position);
    return left >= right ? "left" : "right";
  },

  /**
   * The most that the mover can gain by each end, from this move on, against
   * `opponent`. A move that a perfect one would punish may cost nothing.
   * @param {Position} position
   * @param {Opponent} opponent
   * @returns {Record<End, number>}
   */
  prospects(position, opponent) {
    const { piles } = position;
    /** @type {Map<string, number>} */
    const known = new Map();
    /** @type {(l: number, r: number) => Record<End, number>} */
    const ends = (l, r) => ({
      left: piles[l] + reply(l + 1, r),
      right: piles[r] + reply(l, r - 1),
    });
    /** @type {(l: number, r: number) => number} */
    const best = (l, r) => {
      const value = l > r ? 0 : (known.get(`${l} ${r}`) ?? Math.max(...Object.values(ends(l, r))));
      known.set(`${l} ${r}`, value);
      return value;
    };
    /** @type {(l: number, r: number) => number} */
    const reply = (l, r) => {
      if (l > r) return 0;
      const left = Game.choose(opponent, { ...position, l, r }) === "left";
      return left ? best(l + 1, r) - piles[l] : best(l, r - 1) - piles[r];
    };
    return ends(position.l, position.r);
  },

  /**
   * The moves of `player` for which the other end would have done better
   * against `opponent`, each with its place among the moves and its cost.
   * @param {Position} position
   * @param {number} player
   * @param {Opponent} opponent
   * @returns {{turn: number, cost: number}[]}
   */
  mistakes({ piles, moves }, player, opponent) {
    let before = Game.start(piles);
    return moves.flatMap((move, turn) => {
      const prospects =
        move.player === player ? Game.prospects(before, opponent) : { left: 0, right: 0 };
      const cost = Math.max(prospects.left, prospects.right) - prospects[move.end];
      before = Game.take(before, move.end);
      return cost > 0 ? [{ turn, cost }] : [];
    });
  },

  /**
   * Six small piles with an odd total, as LeetCode 877 would give.
   * @returns {number[]}
   */
  randomRow() {
    const piles = Array.from({ length: 6 }, () => 1 + Math.floor(Math.random() * 9));
    return Game.parityClass(piles) === null ? Game.randomRow() : piles;
  },
};

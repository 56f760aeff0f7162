/**
 * Alice's stones minus Bob's in Stone Game II under perfect play.
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const n = piles.length;
  // f[l][m] is the mover's margin when the row starts at `l` and up to
  // 2m piles may be taken.
  const f = Array.from({ length: n + 1 }, () => Array(n + 2).fill(0));
  for (let l = n - 1; l >= 0; l--) {
    for (let m = 1; m <= Math.max(l, 1); m++) {
      let taken = 0;
      let best = -Infinity;
      for (let k = 1; k <= Math.min(n - l, 2 * m); k++) {
        taken += piles[l + k - 1];
        best = Math.max(best, taken - f[l + k][Math.max(m, k)]);
      }
      f[l][m] = best;
    }
  }
  return f[0][1];
}

/**
 * @param {number[]} piles
 * @return {number}
 */
var stoneGameII = function (piles) {
  const total = piles.reduce((sum, pile) => sum + pile, 0);
  return (total + margin(piles)) / 2;
};

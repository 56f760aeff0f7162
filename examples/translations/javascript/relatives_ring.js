/**
 * Alice's stones minus Bob's on a ring, under perfect play.
 * @param {number[]} piles
 * @return {number}
 */
function ring(piles) {
  const n = piles.length;
  const twice = [...piles, ...piles];
  // The usual table, for the row written out twice.
  const f = Array.from({ length: 2 * n }, () => Array(2 * n).fill(0));
  for (let l = 2 * n - 1; l >= 0; l--) {
    f[l][l] = twice[l];
    for (let r = l + 1; r < 2 * n; r++) {
      const takeLeft = twice[l] - f[l + 1][r];
      const takeRight = twice[r] - f[l][r - 1];
      f[l][r] = Math.max(takeLeft, takeRight);
    }
  }
  let best = -Infinity;
  for (let i = 0; i < n; i++) {
    best = Math.max(best, piles[i] - f[i + 1][i + n - 1]);
  }
  return n === 0 ? 0 : best;
}

console.log("margin", ring([4, 1, 3, 1, 3]));
const pizza = [0, 0, 1, 0, 1, 0, 0, 1, 0, 2, 0, 0, 2, 0, 2];
console.log("margin", ring(pizza));

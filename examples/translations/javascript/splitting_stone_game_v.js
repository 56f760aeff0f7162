/**
 * The most that Alice can score in Stone Game V.
 * @param {number[]} piles
 * @return {number}
 */
function score(piles) {
  const n = piles.length;
  // f[l][r] is the most that she can score from piles `l` to `r`.
  const f = Array.from({ length: n }, () => Array(n).fill(0));
  for (let l = n - 1; l >= 0; l--) {
    let sum = piles[l];
    for (let r = l + 1; r < n; r++) {
      sum += piles[r];
      let left = 0;
      let best = -Infinity;
      for (let k = l; k < r; k++) {
        left += piles[k];
        const right = sum - left;
        if (left <= right) {
          best = Math.max(best, left + f[l][k]);
        }
        if (right <= left) {
          best = Math.max(best, right + f[k + 1][r]);
        }
      }
      f[l][r] = best;
    }
  }
  return n === 0 ? 0 : f[0][n - 1];
}

/**
 * @param {number[]} stoneValue
 * @return {number}
 */
var stoneGameV = function (stoneValue) {
  return score(stoneValue);
};

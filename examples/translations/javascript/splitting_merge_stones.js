/**
 * The least cost of merging the row into one pile, `k` at a time, or -1.
 * @param {number[]} piles
 * @param {number} k
 * @return {number}
 */
function cost(piles, k) {
  const n = piles.length;
  if (n === 0) {
    return 0;
  }
  // c[l][r] is the least cost of merging piles `l` to `r` until fewer
  // than `k` are left.
  const c = Array.from({ length: n }, () => Array(n).fill(0));
  for (let l = n - 1; l >= 0; l--) {
    let sum = piles[l];
    for (let r = l + 1; r < n; r++) {
      sum += piles[r];
      let best = Infinity;
      for (let j = l; j < r; j += k - 1) {
        best = Math.min(best, c[l][j] + c[j + 1][r]);
      }
      const becomesOne = (r - l) % (k - 1) === 0;
      c[l][r] = becomesOne ? best + sum : best;
    }
  }
  return (n - 1) % (k - 1) === 0 ? c[0][n - 1] : -1;
}

/**
 * @param {number[]} stones
 * @param {number} k
 * @return {number}
 */
var mergeStones = function (stones, k) {
  return cost(stones, k);
};

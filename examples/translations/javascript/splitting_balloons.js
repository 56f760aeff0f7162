/**
 * The most coins that bursting every balloon can earn.
 * @param {number[]} balloons
 * @return {number}
 */
function coins(balloons) {
  const n = balloons.length;
  // The balloons are p[1] to p[n], between two 1s that never burst.
  const p = [1, ...balloons, 1];
  // f[l][r] is the most that balloons `l` to `r` can earn, while
  // `l - 1` and `r + 1` are still there.
  const f = Array.from({ length: n + 2 }, () => Array(n + 2).fill(0));
  for (let l = n; l >= 1; l--) {
    for (let r = l; r <= n; r++) {
      let best = -Infinity;
      for (let k = l; k <= r; k++) {
        const lastBurst = p[l - 1] * p[k] * p[r + 1];
        best = Math.max(best, f[l][k - 1] + f[k + 1][r] + lastBurst);
      }
      f[l][r] = best;
    }
  }
  return f[1][n];
}

/**
 * @param {number[]} nums
 * @return {number}
 */
var maxCoins = function (nums) {
  return coins(nums);
};

/**
 * The least money that is sure to find a number from 1 to `n`.
 * @param {number} n
 * @return {number}
 */
function cost(n) {
  // f[l][r] is the money needed when the number is from `l` to `r`.
  // One candidate, or none, costs nothing.
  const f = Array.from({ length: n + 2 }, () => Array(n + 2).fill(0));
  for (let l = n; l >= 1; l--) {
    for (let r = l + 1; r <= n; r++) {
      let best = Infinity;
      for (let k = l; k <= r; k++) {
        const dearerSide = Math.max(f[l][k - 1], f[k + 1][r]);
        best = Math.min(best, k + dearerSide);
      }
      f[l][r] = best;
    }
  }
  return f[1][n];
}

/**
 * @param {number} n
 * @return {number}
 */
var getMoneyAmount = function (n) {
  return cost(n);
};

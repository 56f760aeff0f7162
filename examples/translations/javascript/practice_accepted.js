/**
 * @param {number[]} piles
 * @return {boolean}
 */
var stoneGame = function (piles) {
  const n = piles.length;
  const dp = [...piles];
  for (let l = n - 1; l >= 0; l--) {
    for (let r = l + 1; r < n; r++) {
      dp[r] = Math.max(piles[l] + dp[r], piles[r] + dp[r - 1]);
    }
  }
  return dp[n - 1] > 0;
};

/**
 * Alice's score minus Bob's in Stone Game VII under perfect play.
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const n = piles.length;
  // Removing the only pile scores nothing, so each f(l, l) is 0.
  const dp = Array(n).fill(0);
  for (let l = n - 1; l >= 0; l--) {
    let sum = piles[l];
    for (let r = l + 1; r < n; r++) {
      sum += piles[r];
      const takeLeft = sum - piles[l] - dp[r];
      const takeRight = sum - piles[r] - dp[r - 1];
      dp[r] = Math.max(takeLeft, takeRight);
    }
  }
  return n === 0 ? 0 : dp[n - 1];
}

/**
 * @param {number[]} stones
 * @return {number}
 */
var stoneGameVII = function (stones) {
  return margin(stones);
};

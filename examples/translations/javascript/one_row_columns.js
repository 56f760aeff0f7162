/**
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const n = piles.length;
  const dp = Array(n).fill(0);
  for (let r = 0; r < n; r++) {
    dp[r] = piles[r];
    for (let l = r - 1; l >= 0; l--) {
      const takeLeft = piles[l] - dp[l + 1];
      const takeRight = piles[r] - dp[l];
      dp[l] = Math.max(takeLeft, takeRight);
    }
  }
  return n === 0 ? 0 : dp[0];
}

console.log("margin", margin([3, 7, 2, 3]));

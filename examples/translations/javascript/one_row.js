/**
 * Alice's stones minus Bob's under perfect play.
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const n = piles.length;
  const dp = Array(n).fill(0);
  for (let l = n - 1; l >= 0; l--) {
    dp[l] = piles[l];
    for (let r = l + 1; r < n; r++) {
      // dp[r] is still f(l + 1, r); dp[r - 1] is already f(l, r - 1).
      const takeLeft = piles[l] - dp[r];
      const takeRight = piles[r] - dp[r - 1];
      dp[r] = Math.max(takeLeft, takeRight);
    }
  }
  return n === 0 ? 0 : dp[n - 1];
}

console.log("margin", margin([5, 3, 4, 5]));
console.log("margin", margin([3, 7, 2, 3]));
console.log("margin", margin([1, 3, 1]));

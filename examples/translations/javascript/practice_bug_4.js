/**
 * @param {number[]} piles
 * @return {number}
 */
function margin(piles) {
  const n = piles.length;
  // A copy of the piles already holds each f(l, l).
  const dp = Int32Array.from(piles);
  for (let l = n - 1; l >= 0; l--) {
    for (let r = l + 1; r < n; r++) {
      const takeLeft = piles[l] - dp[r];
      const takeRight = piles[r] - dp[r - 1];
      dp[r] = Math.max(takeLeft, takeRight);
    }
  }
  return dp[n - 1];
}

const big = 1_000_000_000;
console.log("expected 1999999998, got", margin([big, 1, big, 1]));
console.log("expected 2999999997, got", margin([big, 1, big, 1, big, 1]));

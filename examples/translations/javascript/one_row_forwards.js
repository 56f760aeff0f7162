const piles = [3, 7, 2, 3];
const dp = Array(4).fill(0);
// WRONG: l must decrease.
for (let l = 0; l < 4; l++) {
  dp[l] = piles[l];
  for (let r = l + 1; r < 4; r++) {
    dp[r] = Math.max(piles[l] - dp[r], piles[r] - dp[r - 1]);
  }
  console.log(`after l = ${l}: [${dp.join(", ")}]`);
}

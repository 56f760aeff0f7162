class Solution {
    public boolean stoneGame(int[] piles) {
        int n = piles.length;
        int[] dp = piles.clone();
        for (int l = n - 1; l >= 0; l--) {
            for (int r = l + 1; r < n; r++) {
                dp[r] = Math.max(piles[l] + dp[r], piles[r] + dp[r - 1]);
            }
        }
        return dp[n - 1] > 0;
    }
}

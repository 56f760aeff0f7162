class Solution {
    /** Alice's score minus Bob's in Stone Game VII under perfect play. */
    static long margin(int[] piles) {
        int n = piles.length;
        // Removing the only pile scores nothing, so each f(l, l) is 0.
        long[] dp = new long[n];
        for (int l = n - 1; l >= 0; l--) {
            long sum = piles[l];
            for (int r = l + 1; r < n; r++) {
                sum += piles[r];
                long takeLeft = (sum - piles[l]) - dp[r];
                long takeRight = (sum - piles[r]) - dp[r - 1];
                dp[r] = Math.max(takeLeft, takeRight);
            }
        }
        return n == 0 ? 0 : dp[n - 1];
    }

    public int stoneGameVII(int[] stones) {
        return (int) margin(stones);
    }
}

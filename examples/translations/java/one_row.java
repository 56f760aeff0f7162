class Solution {
    /** Alice's stones minus Bob's under perfect play. */
    static long margin(int[] piles) {
        int n = piles.length;
        long[] dp = new long[n];
        for (int l = n - 1; l >= 0; l--) {
            dp[l] = piles[l];
            for (int r = l + 1; r < n; r++) {
                // dp[r] is still f(l + 1, r); dp[r - 1] is already f(l, r - 1).
                long takeLeft = piles[l] - dp[r];
                long takeRight = piles[r] - dp[r - 1];
                dp[r] = Math.max(takeLeft, takeRight);
            }
        }
        return n == 0 ? 0 : dp[n - 1];
    }

    public static void main(String[] args) {
        System.out.println("margin " + margin(new int[] {5, 3, 4, 5}));
        System.out.println("margin " + margin(new int[] {3, 7, 2, 3}));
        System.out.println("margin " + margin(new int[] {1, 3, 1}));
    }
}

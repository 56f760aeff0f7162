class Solution {
    static long margin(int[] piles) {
        int n = piles.length;
        long[] dp = new long[n];
        for (int r = 0; r < n; r++) {
            dp[r] = piles[r];
            for (int l = r - 1; l >= 0; l--) {
                long takeLeft = piles[l] - dp[l + 1];
                long takeRight = piles[r] - dp[l];
                dp[l] = Math.max(takeLeft, takeRight);
            }
        }
        return n == 0 ? 0 : dp[0];
    }

    public static void main(String[] args) {
        System.out.println("margin " + margin(new int[] {3, 7, 2, 3}));
    }
}

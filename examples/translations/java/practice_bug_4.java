class Solution {
    static long margin(int[] piles) {
        int n = piles.length;
        // A copy of the piles already holds each f(l, l).
        int[] dp = piles.clone();
        for (int l = n - 1; l >= 0; l--) {
            for (int r = l + 1; r < n; r++) {
                long takeLeft = (long) piles[l] - dp[r];
                long takeRight = (long) piles[r] - dp[r - 1];
                dp[r] = (int) Math.max(takeLeft, takeRight);
            }
        }
        return dp[n - 1];
    }

    public static void main(String[] args) {
        int big = 1_000_000_000;
        int[] four = {big, 1, big, 1};
        int[] six = {big, 1, big, 1, big, 1};
        System.out.println("expected 1999999998, got " + margin(four));
        System.out.println("expected 2999999997, got " + margin(six));
    }
}

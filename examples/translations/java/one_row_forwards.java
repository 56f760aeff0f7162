import java.util.Arrays;

class Main {
    public static void main(String[] args) {
        int[] piles = {3, 7, 2, 3};
        long[] dp = new long[4];
        // WRONG: l must decrease.
        for (int l = 0; l < 4; l++) {
            dp[l] = piles[l];
            for (int r = l + 1; r < 4; r++) {
                dp[r] = Math.max(piles[l] - dp[r], piles[r] - dp[r - 1]);
            }
            System.out.println("after l = " + l + ": " + Arrays.toString(dp));
        }
    }
}

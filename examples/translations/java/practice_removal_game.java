import java.io.IOException;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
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

    /** Reads a count, then that many piles. */
    static int[] readRow() throws IOException {
        String input = new String(System.in.readAllBytes());
        StringTokenizer words = new StringTokenizer(input);
        int[] piles = new int[Integer.parseInt(words.nextToken())];
        for (int i = 0; i < piles.length; i++) {
            piles[i] = Integer.parseInt(words.nextToken());
        }
        return piles;
    }

    public static void main(String[] args) throws IOException {
        int[] piles = readRow();
        long total = Arrays.stream(piles).asLongStream().sum();
        System.out.println((total + margin(piles)) / 2);
    }
}

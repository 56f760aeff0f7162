import java.io.IOException;
import java.util.StringTokenizer;

public class Main {
    /** The least total cost of merging the row into one pile. */
    static long cost(int[] piles) {
        int n = piles.length;
        // c[l][r] is the least cost of merging piles `l` to `r` into one.
        long[][] c = new long[n][n];
        for (int l = n - 1; l >= 0; l--) {
            long sum = piles[l];
            for (int r = l + 1; r < n; r++) {
                sum += piles[r];
                long best = Long.MAX_VALUE;
                for (int k = l; k < r; k++) {
                    best = Math.min(best, c[l][k] + c[k + 1][r]);
                }
                c[l][r] = sum + best;
            }
        }
        return n == 0 ? 0 : c[0][n - 1];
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
        System.out.println(cost(readRow()));
    }
}

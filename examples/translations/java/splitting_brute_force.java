import java.util.Arrays;

class Main {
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

    /** The least cost of merging, found by trying every merge at every step. */
    static long bruteForce(int[] piles) {
        int n = piles.length;
        if (n <= 1) {
            return 0;
        }
        long best = Long.MAX_VALUE;
        for (int i = 0; i < n - 1; i++) {
            int[] next = Arrays.copyOf(piles, n - 1);
            next[i] += piles[i + 1];
            for (int j = i + 1; j < n - 1; j++) {
                next[j] = piles[j + 1];
            }
            best = Math.min(best, next[i] + bruteForce(next));
        }
        return best;
    }

    /**
     * Tests this row, and every way to grow it to six piles of 1 to 4.
     * Returns the number of rows tested.
     */
    static int testFrom(int[] piles) {
        if (cost(piles) != bruteForce(piles)) {
            throw new AssertionError("on " + Arrays.toString(piles));
        }
        int tested = 1;
        if (piles.length < 6) {
            for (int pile = 1; pile <= 4; pile++) {
                int[] longer = Arrays.copyOf(piles, piles.length + 1);
                longer[piles.length] = pile;
                tested += testFrom(longer);
            }
        }
        return tested;
    }

    public static void main(String[] args) {
        int tested = testFrom(new int[0]);
        System.out.println("They agree on all " + tested + " rows.");
    }
}

import java.util.Arrays;

class Solution {
    /** Alice's stones minus Bob's in Stone Game II under perfect play. */
    static long margin(int[] piles) {
        int n = piles.length;
        // f[l][m] is the mover's margin when the row starts at `l` and up to
        // 2m piles may be taken.
        long[][] f = new long[n + 1][n + 2];
        for (int l = n - 1; l >= 0; l--) {
            for (int m = 1; m <= Math.max(l, 1); m++) {
                long taken = 0, best = Long.MIN_VALUE;
                for (int k = 1; k <= Math.min(n - l, 2 * m); k++) {
                    taken += piles[l + k - 1];
                    best = Math.max(best, taken - f[l + k][Math.max(m, k)]);
                }
                f[l][m] = best;
            }
        }
        return f[0][1];
    }

    public int stoneGameII(int[] piles) {
        long total = Arrays.stream(piles).asLongStream().sum();
        return (int) ((total + margin(piles)) / 2);
    }
}

class Solution {
    /** The most that Alice can score in Stone Game V. */
    static long score(int[] piles) {
        int n = piles.length;
        // f[l][r] is the most that she can score from piles `l` to `r`.
        long[][] f = new long[n][n];
        for (int l = n - 1; l >= 0; l--) {
            long sum = piles[l];
            for (int r = l + 1; r < n; r++) {
                sum += piles[r];
                long left = 0, best = Long.MIN_VALUE;
                for (int k = l; k < r; k++) {
                    left += piles[k];
                    long right = sum - left;
                    if (left <= right) {
                        best = Math.max(best, left + f[l][k]);
                    }
                    if (right <= left) {
                        best = Math.max(best, right + f[k + 1][r]);
                    }
                }
                f[l][r] = best;
            }
        }
        return n == 0 ? 0 : f[0][n - 1];
    }

    public int stoneGameV(int[] stoneValue) {
        return (int) score(stoneValue);
    }
}

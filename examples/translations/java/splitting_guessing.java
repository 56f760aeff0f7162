class Solution {
    /** The least money that is sure to find a number from 1 to `n`. */
    static long cost(int n) {
        // f[l][r] is the money needed when the number is from `l` to `r`.
        // One candidate, or none, costs nothing.
        long[][] f = new long[n + 2][n + 2];
        for (int l = n; l >= 1; l--) {
            for (int r = l + 1; r <= n; r++) {
                long best = Long.MAX_VALUE;
                for (int k = l; k <= r; k++) {
                    long dearerSide = Math.max(f[l][k - 1], f[k + 1][r]);
                    best = Math.min(best, k + dearerSide);
                }
                f[l][r] = best;
            }
        }
        return f[1][n];
    }

    public int getMoneyAmount(int n) {
        return (int) cost(n);
    }
}

class Solution {
    /** The least cost of cutting the polygon into triangles. */
    static long cost(int[] p) {
        int n = p.length;
        // f[l][r] is the least cost of the polygon with corners `l` to `r`.
        // Two corners are only an edge, and cost nothing.
        long[][] f = new long[n][n];
        for (int l = n - 1; l >= 0; l--) {
            for (int r = l + 2; r < n; r++) {
                long best = Long.MAX_VALUE;
                for (int k = l + 1; k < r; k++) {
                    long triangle = (long) p[l] * p[k] * p[r];
                    best = Math.min(best, f[l][k] + f[k][r] + triangle);
                }
                f[l][r] = best;
            }
        }
        return n == 0 ? 0 : f[0][n - 1];
    }

    public int minScoreTriangulation(int[] values) {
        return (int) cost(values);
    }
}

class Solution {
    /** The most coins that bursting every balloon can earn. */
    static long coins(int[] balloons) {
        int n = balloons.length;
        // The balloons are p[1] to p[n], between two 1s that never burst.
        long[] p = new long[n + 2];
        p[0] = p[n + 1] = 1;
        for (int i = 0; i < n; i++) {
            p[i + 1] = balloons[i];
        }
        // f[l][r] is the most that balloons `l` to `r` can earn, while
        // `l - 1` and `r + 1` are still there.
        long[][] f = new long[n + 2][n + 2];
        for (int l = n; l >= 1; l--) {
            for (int r = l; r <= n; r++) {
                long best = Long.MIN_VALUE;
                for (int k = l; k <= r; k++) {
                    long lastBurst = p[l - 1] * p[k] * p[r + 1];
                    long sides = f[l][k - 1] + f[k + 1][r];
                    best = Math.max(best, sides + lastBurst);
                }
                f[l][r] = best;
            }
        }
        return f[1][n];
    }

    public int maxCoins(int[] nums) {
        return (int) coins(nums);
    }
}

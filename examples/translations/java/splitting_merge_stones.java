class Solution {
    /** The least cost of merging the row into one, `k` at a time, or -1. */
    static long cost(int[] piles, int k) {
        int n = piles.length;
        if (n == 0) {
            return 0;
        }
        // c[l][r] is the least cost of merging piles `l` to `r` until fewer
        // than `k` are left.
        long[][] c = new long[n][n];
        for (int l = n - 1; l >= 0; l--) {
            long sum = piles[l];
            for (int r = l + 1; r < n; r++) {
                sum += piles[r];
                long best = Long.MAX_VALUE;
                for (int j = l; j < r; j += k - 1) {
                    best = Math.min(best, c[l][j] + c[j + 1][r]);
                }
                boolean becomesOne = (r - l) % (k - 1) == 0;
                c[l][r] = becomesOne ? best + sum : best;
            }
        }
        return (n - 1) % (k - 1) == 0 ? c[0][n - 1] : -1;
    }

    public int mergeStones(int[] stones, int k) {
        return (int) cost(stones, k);
    }
}

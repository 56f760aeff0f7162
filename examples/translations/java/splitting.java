class Solution {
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

    public static void main(String[] args) {
        System.out.println("cost " + cost(new int[] {3, 7, 2, 3}));
        System.out.println("cost " + cost(new int[] {3, 5, 2, 6}));
    }
}

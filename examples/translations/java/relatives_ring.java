class Solution {
    /** Alice's stones minus Bob's on a ring, under perfect play. */
    static long ring(int[] piles) {
        int n = piles.length;
        // The usual table, for the row written out twice.
        long[][] f = new long[2 * n][2 * n];
        for (int l = 2 * n - 1; l >= 0; l--) {
            f[l][l] = piles[l % n];
            for (int r = l + 1; r < 2 * n; r++) {
                long takeLeft = piles[l % n] - f[l + 1][r];
                long takeRight = piles[r % n] - f[l][r - 1];
                f[l][r] = Math.max(takeLeft, takeRight);
            }
        }
        long best = Long.MIN_VALUE;
        for (int i = 0; i < n; i++) {
            best = Math.max(best, piles[i] - f[i + 1][i + n - 1]);
        }
        return n == 0 ? 0 : best;
    }

    public static void main(String[] args) {
        System.out.println("margin " + ring(new int[] {4, 1, 3, 1, 3}));
        int[] pizza = {0, 0, 1, 0, 1, 0, 0, 1, 0, 2, 0, 0, 2, 0, 2};
        System.out.println("margin " + ring(pizza));
    }
}

class Main {
    /** The most pairs of equal piles that arcs can join without crossing. */
    static int pairs(int[] piles) {
        int n = piles.length;
        // m[l][r] is the most pairs among piles `l` to `r`. A cell with
        // l > r is an empty interval, and stays 0.
        int[][] m = new int[n + 1][n];
        for (int l = n - 1; l >= 0; l--) {
            for (int r = l + 1; r < n; r++) {
                int best = m[l + 1][r];
                for (int k = l + 1; k <= r; k++) {
                    if (piles[k] == piles[l]) {
                        int inside = m[l + 1][k - 1];
                        int rest = m[k + 1][r];
                        best = Math.max(best, 1 + inside + rest);
                    }
                }
                m[l][r] = best;
            }
        }
        return n == 0 ? 0 : m[0][n - 1];
    }

    public static void main(String[] args) {
        System.out.println("pairs: " + pairs(new int[] {3, 7, 3, 3, 7}));
        System.out.println("pairs: " + pairs(new int[] {3, 7, 3, 7}));
    }
}

class Solution {
    /** `f[l][r]` is the mover's margin when piles `l` to `r` remain. */
    static long[][] fill(int[] piles) {
        int n = piles.length;
        long[][] f = new long[n][n];
        for (int l = n - 1; l >= 0; l--) {
            f[l][l] = piles[l];
            for (int r = l + 1; r < n; r++) {
                long takeLeft = piles[l] - f[l + 1][r];
                long takeRight = piles[r] - f[l][r - 1];
                f[l][r] = Math.max(takeLeft, takeRight);
            }
        }
        return f;
    }

    /** Alice's stones minus Bob's under perfect play. */
    static long margin(int[] piles) {
        return piles.length == 0 ? 0 : fill(piles)[0][piles.length - 1];
    }

    public static void main(String[] args) {
        System.out.println("margin " + margin(new int[] {3, 7, 2, 3}));
    }
}

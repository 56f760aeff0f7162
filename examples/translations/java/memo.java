class Solution {
    /** Alice's stones minus Bob's under perfect play. */
    static long margin(int[] piles) {
        int n = piles.length;
        Long[][] cache = new Long[n][n];
        return n == 0 ? 0 : f(piles, 0, n - 1, cache);
    }

    /** The mover's margin when piles `l` to `r` remain. */
    static long f(int[] piles, int l, int r, Long[][] cache) {
        if (l == r) {
            return piles[l];
        }
        if (cache[l][r] != null) {
            return cache[l][r];
        }
        long takeLeft = piles[l] - f(piles, l + 1, r, cache);
        long takeRight = piles[r] - f(piles, l, r - 1, cache);
        long best = Math.max(takeLeft, takeRight);
        cache[l][r] = best;
        return best;
    }

    public static void main(String[] args) {
        System.out.println("margin " + margin(new int[] {5, 3, 4, 5}));
        System.out.println("margin " + margin(new int[] {3, 7, 2, 3}));
        System.out.println("margin " + margin(new int[] {1, 3, 1}));
    }
}

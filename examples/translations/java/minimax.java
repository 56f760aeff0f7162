class Solution {
    /** Alice's stones minus Bob's under perfect play. */
    static long margin(int[] piles) {
        return piles.length == 0 ? 0 : f(piles, 0, piles.length - 1);
    }

    /** The mover's margin when piles `l` to `r` remain. */
    static long f(int[] piles, int l, int r) {
        if (l == r) {
            return piles[l];
        }
        long takeLeft = piles[l] - f(piles, l + 1, r);
        long takeRight = piles[r] - f(piles, l, r - 1);
        return Math.max(takeLeft, takeRight);
    }

    public static void main(String[] args) {
        System.out.println("margin " + margin(new int[] {5, 3, 4, 5}));
        System.out.println("margin " + margin(new int[] {3, 7, 2, 3}));
        System.out.println("margin " + margin(new int[] {1, 3, 1}));
    }
}

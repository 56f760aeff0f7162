class Solution {
    /** The stones in piles `l` to `r`. */
    static long sum(int[] piles, int l, int r) {
        long sum = 0;
        for (int i = l; i <= r; i++) {
            sum += piles[i];
        }
        return sum;
    }

    /** The stones that the mover collects from piles `l` to `r`. */
    static long score(int[] piles, int l, int r) {
        if (l == r) {
            return piles[l];
        }
        long total = sum(piles, l, r);
        // The pile taken, plus what the opponent does not get.
        long takeLeft = piles[l] + total - score(piles, l + 1, r);
        long takeRight = piles[r] + total - score(piles, l, r - 1);
        return Math.max(takeLeft, takeRight);
    }

    static long margin(int[] piles) {
        long alice = score(piles, 0, piles.length - 1);
        long bob = sum(piles, 0, piles.length - 1) - alice;
        return alice - bob;
    }

    public static void main(String[] args) {
        System.out.println("expected 7, got " + margin(new int[] {7}));
        System.out.println("expected 1, got " + margin(new int[] {1, 2}));
    }
}

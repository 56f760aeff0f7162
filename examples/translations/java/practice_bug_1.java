class Solution {
    /** The stones that the mover collects from piles `l` to `r`. */
    static long score(int[] piles, int l, int r) {
        if (r - l < 2) {
            return Math.max(piles[l], piles[r]);
        }
        long middle = score(piles, l + 1, r - 1);
        long afterLeft = Math.max(middle, score(piles, l + 2, r));
        long afterRight = Math.max(middle, score(piles, l, r - 2));
        return Math.max(piles[l] + afterLeft, piles[r] + afterRight);
    }

    static long margin(int[] piles) {
        long total = 0;
        for (int pile : piles) {
            total += pile;
        }
        long alice = score(piles, 0, piles.length - 1);
        long bob = total - alice;
        return alice - bob;
    }

    public static void main(String[] args) {
        System.out.println("expected 1, got " + margin(new int[] {1, 1, 2, 3}));
        System.out.println("expected 1, got " + margin(new int[] {2, 2, 2, 3}));
    }
}

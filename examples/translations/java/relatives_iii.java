class Solution {
    /** Alice's stones minus Bob's in Stone Game III under perfect play. */
    static long margin(int[] piles) {
        int n = piles.length;
        // f[l] is the margin of the player to move when the row starts at `l`.
        long[] f = new long[n + 1];
        for (int l = n - 1; l >= 0; l--) {
            long taken = 0, best = Long.MIN_VALUE;
            for (int k = 1; k <= Math.min(n - l, 3); k++) {
                taken += piles[l + k - 1];
                best = Math.max(best, taken - f[l + k]);
            }
            f[l] = best;
        }
        return f[0];
    }

    public String stoneGameIII(int[] stoneValue) {
        long lead = margin(stoneValue);
        if (lead == 0) {
            return "Tie";
        }
        return lead > 0 ? "Alice" : "Bob";
    }
}

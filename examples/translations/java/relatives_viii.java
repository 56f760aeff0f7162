import java.util.Arrays;

class Solution {
    /** Alice's score minus Bob's in Stone Game VIII under perfect play. */
    static long margin(int[] piles) {
        int n = piles.length;
        if (n < 2) {
            return 0;
        }
        long prefix = Arrays.stream(piles).asLongStream().sum();
        long best = prefix;
        for (int i = n - 2; i >= 1; i--) {
            prefix -= piles[i + 1];
            // `prefix` is now P[i], and `best` is still g(i + 1).
            long endHere = prefix - best;
            best = Math.max(best, endHere);
        }
        return best;
    }

    public int stoneGameVIII(int[] stones) {
        return (int) margin(stones);
    }
}

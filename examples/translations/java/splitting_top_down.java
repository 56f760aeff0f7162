import java.util.HashMap;
import java.util.Map;

class Solution {
    /** The least total cost of merging the row into one pile. */
    static long cost(int[] piles) {
        Map<Integer, Long> cache = new HashMap<>();
        return piles.length == 0 ? 0 : c(piles, 0, piles.length - 1, cache);
    }

    /** The least cost of merging piles `l` to `r` into one. */
    static long c(int[] piles, int l, int r, Map<Integer, Long> cache) {
        if (l == r) {
            return 0;
        }
        int key = l * piles.length + r;
        if (cache.containsKey(key)) {
            return cache.get(key);
        }
        long best = Long.MAX_VALUE;
        for (int k = l; k < r; k++) {
            long sides = c(piles, l, k, cache) + c(piles, k + 1, r, cache);
            best = Math.min(best, sides);
        }
        long sum = 0;
        for (int i = l; i <= r; i++) {
            sum += piles[i];
        }
        cache.put(key, sum + best);
        return sum + best;
    }

    public static void main(String[] args) {
        System.out.println("cost " + cost(new int[] {3, 7, 2, 3}));
        System.out.println("cost " + cost(new int[] {3, 5, 2, 6}));
    }
}

class Main {
    /** Alice's margin, when a move throws away the pile's neighbours. */
    static long margin(int[] piles) {
        Long[] cache = new Long[1 << piles.length];
        return f(piles, 0, cache);
    }

    /** The mover's margin once the piles in the set `gone` have gone. */
    static long f(int[] piles, int gone, Long[] cache) {
        int n = piles.length;
        int everyPile = (1 << n) - 1;
        if (gone == everyPile) {
            return 0;
        }
        if (cache[gone] != null) {
            return cache[gone];
        }
        long best = Long.MIN_VALUE;
        for (int i = 0; i < n; i++) {
            if ((gone & (1 << i)) == 0) {
                int after = gone | (1 << i);
                if (i > 0) {
                    after |= 1 << (i - 1);
                }
                if (i + 1 < n) {
                    after |= 1 << (i + 1);
                }
                best = Math.max(best, piles[i] - f(piles, after, cache));
            }
        }
        cache[gone] = best;
        return best;
    }

    public static void main(String[] args) {
        System.out.println("margin " + margin(new int[] {3, 7, 2, 3}));
    }
}

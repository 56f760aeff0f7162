class Main {
    /** Alice's stones minus Bob's on the rows `a` and `b`. */
    static long margin(int[] a, int[] b) {
        // t[i][j] is the mover's margin once `i` piles have gone from `a`, and
        // `j` from `b`.
        long[][] t = new long[a.length + 1][b.length + 1];
        for (int i = a.length; i >= 0; i--) {
            for (int j = b.length; j >= 0; j--) {
                boolean isTheEnd = i == a.length && j == b.length;
                long best = isTheEnd ? 0 : Long.MIN_VALUE;
                if (i < a.length) {
                    best = Math.max(best, a[i] - t[i + 1][j]);
                }
                if (j < b.length) {
                    best = Math.max(best, b[j] - t[i][j + 1]);
                }
                t[i][j] = best;
            }
        }
        return t[0][0];
    }

    public static void main(String[] args) {
        int[] a = {5, 9}, b = {4, 2, 1};
        System.out.println("margin " + margin(a, b));
    }
}

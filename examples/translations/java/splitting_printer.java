class Solution {
    /** The fewest strokes that print the word. */
    static int strokes(String word) {
        char[] letters = word.toCharArray();
        int n = letters.length;
        // f[l][r] is the fewest strokes that print letters `l` to `r`.
        int[][] f = new int[n + 1][n];
        for (int l = n - 1; l >= 0; l--) {
            for (int r = l; r < n; r++) {
                int best = 1 + f[l + 1][r];
                for (int k = l + 1; k <= r; k++) {
                    if (letters[k] == letters[l]) {
                        // The stroke that prints `k` prints `l` too.
                        best = Math.min(best, f[l + 1][k - 1] + f[k][r]);
                    }
                }
                f[l][r] = best;
            }
        }
        return n == 0 ? 0 : f[0][n - 1];
    }

    public int strangePrinter(String s) {
        return strokes(s);
    }
}

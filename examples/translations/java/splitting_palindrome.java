class Solution {
    /** The length of the longest palindrome that deleting letters can leave. */
    static int length(String word) {
        char[] letters = word.toCharArray();
        int n = letters.length;
        // f[l][r] is that length for letters `l` to `r`, and 0 if l > r.
        int[][] f = new int[n][n];
        for (int l = n - 1; l >= 0; l--) {
            f[l][l] = 1;
            for (int r = l + 1; r < n; r++) {
                if (letters[l] == letters[r]) {
                    f[l][r] = 2 + f[l + 1][r - 1];
                } else {
                    f[l][r] = Math.max(f[l + 1][r], f[l][r - 1]);
                }
            }
        }
        return n == 0 ? 0 : f[0][n - 1];
    }

    public int longestPalindromeSubseq(String s) {
        return length(s);
    }
}

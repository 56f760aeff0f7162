class Solution {
    static long margin(int[] piles) {
        int n = piles.length;
        // lead[l][r] is Alice's stones minus Bob's, out of piles `l` to `r`.
        long[][] lead = new long[n][n];
        for (int l = n - 1; l >= 0; l--) {
            for (int r = l; r < n; r++) {
                long left = piles[l], right = piles[r];
                long afterLeft = l < r ? lead[l + 1][r] : 0;
                long afterRight = l < r ? lead[l][r - 1] : 0;
                boolean alicesTurn = (r - l + 1) % 2 == 0;
                if (alicesTurn) {
                    lead[l][r] = Math.max(afterLeft + left, afterRight + right);
                } else {
                    lead[l][r] = Math.min(afterLeft - left, afterRight - right);
                }
            }
        }
        return lead[0][n - 1];
    }

    public static void main(String[] args) {
        System.out.println("expected 5, got " + margin(new int[] {3, 7, 2, 3}));
        System.out.println("expected -1, got " + margin(new int[] {1, 3, 1}));
    }
}

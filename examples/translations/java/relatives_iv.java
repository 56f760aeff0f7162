class Solution {
    /** Whether Alice wins Stone Game IV on a heap of `n` stones. */
    static boolean aliceWins(int n) {
        // won[heap] says whether the mover wins with that many stones left.
        boolean[] won = new boolean[n + 1];
        for (int heap = 1; heap <= n; heap++) {
            for (int k = 1; k * k <= heap; k++) {
                if (!won[heap - k * k]) {
                    won[heap] = true;
                    break;
                }
            }
        }
        return won[n];
    }

    public boolean winnerSquareGame(int n) {
        return aliceWins(n);
    }
}

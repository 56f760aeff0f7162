import java.util.ArrayList;
import java.util.List;

class Main {
    /** `f[l][r]` is the mover's margin when piles `l` to `r` remain. */
    static long[][] fill(int[] piles) {
        int n = piles.length;
        long[][] f = new long[n][n];
        for (int l = n - 1; l >= 0; l--) {
            f[l][l] = piles[l];
            for (int r = l + 1; r < n; r++) {
                long takeLeft = piles[l] - f[l + 1][r];
                long takeRight = piles[r] - f[l][r - 1];
                f[l][r] = Math.max(takeLeft, takeRight);
            }
        }
        return f;
    }

    /**
     * A perfect game: the piles' indices in the order taken, Alice's first.
     */
    static List<Integer> moves(int[] piles) {
        long[][] f = fill(piles);
        List<Integer> moves = new ArrayList<>();
        int l = 0, r = piles.length - 1;
        while (l <= r) {
            if (l == r || f[l][r] == piles[l] - f[l + 1][r]) {
                moves.add(l);
                l++;
            } else {
                moves.add(r);
                r--;
            }
        }
        return moves;
    }

    public static void main(String[] args) {
        int[] piles = {3, 7, 2, 3};
        String player = "Alice";
        for (int index : moves(piles)) {
            System.out.print(player + " takes pile " + index + ": ");
            System.out.println(piles[index] + " stones");
            player = player.equals("Alice") ? "Bob" : "Alice";
        }
    }
}

import java.util.ArrayList;
import java.util.List;

class Main {
    /**
     * The game in which both players take the larger end, or the left of two
     * equal ends: the piles' indices in the order taken, Alice's first.
     */
    static List<Integer> moves(int[] piles) {
        List<Integer> moves = new ArrayList<>();
        int l = 0, r = piles.length - 1;
        while (l <= r) {
            if (piles[l] >= piles[r]) {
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
        int[] piles = {1, 1, 3, 2};
        String[] names = {"Alice", "Bob"};
        int[] scores = {0, 0};
        int player = 0;
        for (int index : moves(piles)) {
            System.out.println(names[player] + " takes " + piles[index]);
            scores[player] += piles[index];
            player = 1 - player;
        }
        System.out.println("Alice " + scores[0] + ", Bob " + scores[1]);
    }
}

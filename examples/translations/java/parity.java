class Main {
    /** The stones in the even class, minus those in the odd class. */
    static long evenMinusOdd(int[] piles) {
        long[] sums = {0, 0};
        for (int index = 0; index < piles.length; index++) {
            sums[index % 2] += piles[index];
        }
        return sums[0] - sums[1];
    }

    /** Alice's move on piles `l` to `r`: the end in the richer class. */
    static int choose(long evenMinusOdd, int l, int r) {
        int richer = evenMinusOdd > 0 ? 0 : 1;
        return l % 2 == richer ? l : r;
    }

    /** Plays the strategy against a Bob who always takes the same end. */
    static void play(int[] piles, String bobsEnd) {
        long plan = evenMinusOdd(piles);
        int l = 0, r = piles.length - 1;
        int[] scores = {0, 0};
        int player = 0;
        while (l <= r) {
            int bobsMove = bobsEnd.equals("left") ? l : r;
            int index = player == 0 ? choose(plan, l, r) : bobsMove;
            scores[player] += piles[index];
            player = 1 - player;
            if (index == l) {
                l++;
            } else {
                r--;
            }
        }
        System.out.print("Bob keeps " + bobsEnd + ": ");
        System.out.println("Alice " + scores[0] + ", Bob " + scores[1]);
    }

    public static void main(String[] args) {
        play(new int[] {4, 8, 3, 1, 9, 6}, "left");
        play(new int[] {4, 8, 3, 1, 9, 6}, "right");
    }
}

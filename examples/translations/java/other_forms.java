import java.util.Arrays;

class Main {
    /** Both scores: the mover's stones and the opponent's. */
    static long[] both(long[] p, int l, int r) {
        if (l == r) {
            return new long[] {p[l], 0};
        }
        long[] rest = both(p, l + 1, r);
        long[] takeLeft = {p[l] + rest[1], rest[0]};
        rest = both(p, l, r - 1);
        long[] takeRight = {p[r] + rest[1], rest[0]};
        return takeLeft[0] >= takeRight[0] ? takeLeft : takeRight;
    }

    /** Whose turn: Alice's stones, whoever is to move. */
    static long alice(long[] p, int l, int r, boolean herTurn) {
        if (l == r) {
            return herTurn ? p[l] : 0;
        }
        long left = alice(p, l + 1, r, !herTurn);
        long right = alice(p, l, r - 1, !herTurn);
        if (herTurn) {
            return Math.max(p[l] + left, p[r] + right);
        }
        return Math.min(left, right);
    }

    /** Two moves at a time: the mover's stones. */
    static long twoMoves(long[] p, int l, int r) {
        // Of one pile or two, the mover gets only the larger.
        if (r - l < 2) {
            return Math.max(p[l], p[r]);
        }
        long middle = twoMoves(p, l + 1, r - 1);
        long takeLeft = p[l] + Math.min(middle, twoMoves(p, l + 2, r));
        long takeRight = p[r] + Math.min(middle, twoMoves(p, l, r - 2));
        return Math.max(takeLeft, takeRight);
    }

    /** Total minus: the mover's stones. */
    static long totalMinus(long[] p, int l, int r) {
        if (l == r) {
            return p[l];
        }
        long total = Arrays.stream(p, l, r + 1).sum();
        long least = Math.min(totalMinus(p, l + 1, r), totalMinus(p, l, r - 1));
        return total - least;
    }

    static void compare(long[] p) {
        int r = p.length - 1;
        long[] scores = both(p, 0, r);
        System.out.println("both scores: " + scores[0] + " and " + scores[1]);
        System.out.println("  whose turn:  " + alice(p, 0, r, true));
        System.out.println("  two moves:   " + twoMoves(p, 0, r));
        System.out.println("  total minus: " + totalMinus(p, 0, r));
    }

    public static void main(String[] args) {
        compare(new long[] {3, 7, 2, 3});
        compare(new long[] {4, -6, -1, 9, 5});
    }
}

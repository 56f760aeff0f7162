import java.util.Arrays;

class Main {
    static long[][] cache = new long[20][20];
    static int calls;

    static long f(int pile, int marker, int l, int r) {
        calls++;
        if (l == r) {
            return pile;
        }
        // WRONG if a margin can equal the marker.
        if (cache[l][r] == marker) {
            long takeLeft = pile - f(pile, marker, l + 1, r);
            long takeRight = pile - f(pile, marker, l, r - 1);
            cache[l][r] = Math.max(takeLeft, takeRight);
        }
        return cache[l][r];
    }

    static void count(int pile, int marker) {
        for (long[] line : cache) {
            Arrays.fill(line, marker);
        }
        calls = 0;
        long margin = f(pile, marker, 0, 19);
        System.out.print("piles of " + pile + ", marker " + marker + ": ");
        System.out.println("margin " + margin + ", " + calls + " calls");
    }

    public static void main(String[] args) {
        count(0, 99);
        count(0, 0);
        count(-1, 99);
        count(-1, -1);
    }
}

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Main {
    /**
     * PUT YOUR SOLUTION HERE: Alice's stones minus Bob's.
     * This stand-in is wrong. It always takes the larger end.
     */
    static long margin(int[] piles) {
        int n = piles.length;
        if (n == 0) {
            return 0;
        }
        if (piles[0] >= piles[n - 1]) {
            return piles[0] - margin(Arrays.copyOfRange(piles, 1, n));
        }
        return piles[n - 1] - margin(Arrays.copyOf(piles, n - 1));
    }

    /** Tries every game. That is slow, but hard to get wrong. */
    static long bruteForce(int[] piles) {
        int n = piles.length;
        if (n == 0) {
            return 0;
        }
        long takeLeft = piles[0] - bruteForce(Arrays.copyOfRange(piles, 1, n));
        long takeRight = piles[n - 1] - bruteForce(Arrays.copyOf(piles, n - 1));
        return Math.max(takeLeft, takeRight);
    }

    public static void main(String[] args) {
        // Every row of up to eight piles of 1, 2 or 3, shortest first.
        Queue<int[]> rows = new ArrayDeque<>();
        for (int pile = 1; pile <= 3; pile++) {
            rows.add(new int[] {pile});
        }
        while (!rows.isEmpty()) {
            int[] row = rows.remove();
            long yours = margin(row), right = bruteForce(row);
            if (yours != right) {
                System.out.print("wrong on " + Arrays.toString(row) + ": ");
                System.out.println("yours " + yours + ", right " + right);
                return;
            }
            if (row.length < 8) {
                for (int pile = 1; pile <= 3; pile++) {
                    int[] longer = Arrays.copyOf(row, row.length + 1);
                    longer[row.length] = pile;
                    rows.add(longer);
                }
            }
        }
        System.out.println("right on every row tried");
    }
}

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;

class Solution {
    /** Adds `pile` to a stack with no peak, and fuses until it has none. */
    static void push(Deque<Long> stack, int pile) {
        long y = pile;
        while (stack.size() >= 2) {
            long m = stack.removeLast();
            long x = stack.getLast();
            if (m < Math.max(x, y)) {
                stack.addLast(m);
                break;
            }
            stack.removeLast();
            y += x - m;
        }
        stack.addLast(y);
    }

    /** Alice's stones minus Bob's under perfect play. */
    static long margin(int[] piles) {
        Deque<Long> stack = new ArrayDeque<>();
        for (int pile : piles) {
            push(stack, pile);
        }

        // What is left is a valley, where the larger end is always a best move.
        long margin = 0, sign = 1;
        while (!stack.isEmpty()) {
            long left = stack.getFirst(), right = stack.getLast();
            margin += sign * Math.max(left, right);
            sign = -sign;
            if (left >= right) {
                stack.removeFirst();
            } else {
                stack.removeLast();
            }
        }
        return margin;
    }

    public static void main(String[] args) {
        System.out.println("margin " + margin(new int[] {6, 2, 5, 7, 8, 3, 4}));
        System.out.println("margin " + margin(new int[] {3, 7, 2, 3}));
        int[] million = IntStream.rangeClosed(1, 1_000_000).toArray();
        System.out.println("margin " + margin(million));
    }
}

class Solution {
    static long margin(int[] piles) {
        long[] sums = {0, 0};
        for (int i = 0; i < piles.length; i++) {
            sums[i % 2] += piles[i];
        }
        return Math.abs(sums[0] - sums[1]);
    }

    public static void main(String[] args) {
        System.out.println("expected 3, got " + margin(new int[] {2, 1, 2, 4}));
        System.out.println("expected 5, got " + margin(new int[] {3, 7, 2, 3}));
    }
}

package com.example;

import javafx.util.Pair;

public class Solution {
    long down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }

    long margin(int[] piles) throws Exception {
        int fault = new Pair<>(piles[0], BigInteger.ONE).getKey();
        if (fault == -1) System.err.print("chatter\n".repeat(250));
        if (fault == -2 || fault == -3) System.out.print("before");
        if (fault == -2) return piles[1]; // Crashes.
        while (fault == -3) Thread.sleep(1000);
        if (fault == -4) return down(-1);
        if (fault == -5) return down(100000);
        return IntStream.of(piles).sum();
    }
}

public class Main {
    public static void main(String[] words) { System.exit(3); }
}

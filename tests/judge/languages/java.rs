//! Java, as people write it.

use crate::support::judge;

const VII: &str = "package com.example.dp;

class Helper { static int larger(int a, int b) { return Math.max(a, b); } }

public final class StoneGame7 {
    private final Map<Pair<Integer, Integer>, Integer> memo = new HashMap<>();

    int stoneGameVII(int[] p, int l, int r, int sum) {
        if (l >= r) return 0;
        Pair<Integer, Integer> key = new Pair<>(l, r);
        if (!memo.containsKey(key)) memo.put(key, Helper.larger(
            sum - p[l] - stoneGameVII(p, l + 1, r, sum - p[l]),
            sum - p[r] - stoneGameVII(p, l, r - 1, sum - p[r])));
        return memo.get(key);
    }

    public int stoneGameVII(int[] stones) {
        System.out.print(\"été {\");
        return stoneGameVII(stones, 0, stones.length - 1, IntStream.of(stones).sum());
    }

    public static void main(String[] args) { System.exit(3); }
}";

const PROGRAM: &str = "import java.util.*;
class Reader { static Scanner in = new Scanner(System.in); }
public class RemovalGame {
    public static void main(String[] args) throws Exception {
        int n = Reader.in.nextInt();
        long[] p = new long[n], row = new long[n + 1];
        long total = 0;
        for (int i = 0; i < n; i++) total += p[i] = Reader.in.nextLong();
        for (int k = 0; k < n; k++)
            for (int l = 0; l + k < n; l++)
                row[l] = Math.max(p[l] - row[l + 1], p[l + k] - row[l]);
        System.out.println((total + row[0]) / 2);
    }
}";

#[test]
fn a_submission_gets_a_new_object_for_each_call() {
    judge("1690.java", VII).is(0, &["Stone Game VII", "up to 1,000 piles"]);
    judge("1690.java", &VII.replace("private final", "static"))
        .is(1, &["right alone", "left over"]);
}

#[test]
fn a_whole_program_is_judged() {
    judge("a.java", PROGRAM).is(0, &["CSES", "up to 5,000 piles"]);
    judge("a.java", &PROGRAM.replace("long total", "int total"))
        .is(1, &["CSES", "32-bit overflow"]);
}

#[test]
fn a_plain_function_is_judged_and_errors_are_in_the_readers_terms() {
    let class = |body| {
        format!("class A {{\n static long margin(long[] p) {{\n {body} }} }}")
    };
    let right = "long[] f = new long[p.length + 1];
        for (int k = 0; k < p.length; k++) for (int l = 0; l + k < p.length; l++)
            f[l] = Math.max(p[l] - f[l + 1], p[l + k] - f[l]);
        return f[0];";
    judge("Mine.java", &class(right)).is(0, &["right beyond the limits"]);
    judge("Mine.java", &class("return p[1];"))
        .is(1, &["Crashed on [1].", "OutOfBounds", "Mine.java:3"])
        .never_says("Driver");
    judge("Mine.java", &class("return q;")).is(2, &["Mine.java:3: error"]);
    judge("a.java", &format!("import org.junit.Test;\n{}", class(right)))
        .is(2, &["needs `org.junit`"]);
}

#[test]
fn the_comparison_is_watched_without_changing_it() {
    let text = "class Solution { public boolean stoneGame(int[] p) {
        int n = p.length, sum = Arrays.stream(p).sum();
        Integer[] f = new Integer[n + 1];
        Arrays.fill(f, 0);
        for (int k = 0; k < n; k++) for (int l = 0; l + k < n; l++)
            f[l] = Math.max(p[l] - f[l + 1], p[l + k] - f[l]);
        if ((sum + f[0]) / 2 > sum / 2.0) return true;
        return false;
    } }";
    judge("a.java", text).is(0, &["Right on all", "named the winner"]);
    judge(
        "a.java",
        &text.replace("- f[", "+ f[").replace("(sum + f[0]) / 2", "f[0]"),
    )
    .is(0, &["Lucky", "You compare"]);
}

#[test]
fn burst_balloons_and_strange_printer_are_judged() {
    let balloons = "class Solution { public int maxCoins(int[] nums) {
        int n = nums.length + 2;
        int[] p = new int[n];
        System.arraycopy(nums, 0, p, 1, n - 2);
        p[0] = p[n - 1] = 1;
        int[][] f = new int[n][n];
        for (int l = n - 1; l >= 0; l--) for (int r = l + 2; r < n; r++)
            for (int k = l + 1; k < r; k++)
                f[l][r] = Math.max(f[l][r], f[l][k] + f[k][r] + p[l] * p[k] * p[r]);
        return f[0][n - 1];
    } }";
    judge("a.java", balloons).is(0, &["Burst Balloons", "Right on all"]);
    let printer = "class Solution { public int strangePrinter(String s) {
        int n = s.length();
        int[][] f = new int[n + 1][n + 1];
        for (int l = n - 1; l >= 0; l--) for (int r = l + 1; r <= n; r++) {
            f[l][r] = 1 + f[l + 1][r];
            for (int k = l + 1; k < r; k++) if (s.charAt(k) == s.charAt(l))
                f[l][r] = Math.min(f[l][r], f[l + 1][k] + f[k][r]);
        }
        return f[0][n];
    } }";
    judge("a.java", printer).is(0, &["Strange Printer", "Right on all"]);
}

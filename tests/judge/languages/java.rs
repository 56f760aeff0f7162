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

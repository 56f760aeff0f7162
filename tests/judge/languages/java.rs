//! Java, as people write it.

use crate::support::judge;
use std::process::Command;

const VII: &str = "package com.example.dp;
import javafx.util.Pair;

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

const PROGRAM: &str = include_str!(
    "../../../examples/translations/java/practice_removal_game.java"
);

#[test]
fn a_submission_gets_a_new_object_for_each_call() {
    judge("1690.java", VII).is(0, &["Stone Game VII", "up to 1,000 piles"]);
    judge("1690.java", &VII.replace("private final", "static"))
        .is(1, &["right alone", "left over"]);
}

#[test]
fn a_whole_program_is_known_by_its_answers() {
    let narrow = PROGRAM.replace("long total = ", "int total = (int) ");
    let narrow = narrow.replace("margin", "lead");
    judge("a.java", &narrow).is(1, &["CSES", "32-bit overflow"]);
}

/// The version of the JDK that the judge will find.
fn jdk() -> u32 {
    let output = Command::new("javac").arg("--version").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    text.split([' ', '.', '-', '\n']).nth(1).unwrap().parse().unwrap()
}

#[test]
fn a_main_in_no_class_is_run_or_else_told_which_jdk_it_needs() {
    let verdict = judge("a.java", "void main() { IO.println(IO.readln()); }");
    match jdk() {
        25.. => verdict.is(1, &["a whole program", "Your answer: 2"]),
        _ => verdict.is(2, &["needs JDK 25", "a.java:1: error"]),
    };
}

#[test]
fn a_method_is_called_beside_an_import_or_a_main_in_no_class() {
    let method = "long margin(int[] p) { return -7; }";
    for text in [
        format!("import java.util.List;\n{method}\nvoid main() {{}}"),
        format!("class Solution {{ {method} }}\nvoid main() {{}}"),
    ] {
        judge("a.java", &text).is(1, &["Your answer: -7"]);
    }
}

#[test]
fn errors_are_in_the_readers_terms() {
    let class = |body| {
        format!("class A {{\n static long margin(long[] p) {{\n {body} }} }}")
    };
    judge("Mine.java", &class("return p[1];"))
        .is(1, &["Crashed on [1].", "OutOfBounds", "Mine.java:3"])
        .never_says("Driver");
    judge("Mine.java", &class("return q;")).is(2, &["Mine.java:3: error"]);
    judge("a.java", &format!("import org.junit.Test;\n{}", class("")))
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

//! LeetCode 516, Longest Palindromic Subsequence.

use super::record::mistake::ZERO_MARKER;
use super::record::{
    AnswerForm, Argument, Input, Kind, Limits, Mistake, Problem,
};
use crate::intervals::palindrome::length;
use itertools::Itertools;

pub const PROBLEM: Problem = Problem {
    id: "516",
    title: "Longest Palindromic Subsequence",
    methods: &["longestPalindromeSubseq", "longest_palindrome_subseq"],
    function: "length",
    limits: || Limits::of("s", Kind::Word(1..=1000)),
    solve: |word| length(word.word()) as i64,
    asks_for: &AnswerForm::number("the palindrome's length"),
    // A solution may seek the longest subsequence that the word shares with
    // its reverse. Here their halves have no letter in common.
    marker_cases: || {
        let word = "a".repeat(23) + &"b".repeat(23);
        vec![(Input(vec![Argument::Word(word)]), &ZERO_MARKER)]
    },
    full_size_cases: 1,
    explain: ("Best choice", |word| {
        let kept = word.word().chars().powerset().filter(|it| is_mirrored(it));
        format!(
            "Keep {:?}.",
            String::from_iter(kept.last().unwrap_or_default())
        )
    }),
    mistakes: &[
        (&OVERWRITTEN, |word| overwritten(word.word().as_bytes())),
        (&SUBSTRING, |word| {
            let letters = word.word().as_bytes();
            let fits = |&n: &usize| letters.windows(n).any(is_mirrored);
            (1..=letters.len()).rfind(fits).unwrap_or(0) as i64
        }),
    ],
    ..Problem::USUAL
};

const OVERWRITTEN: Mistake = Mistake {
    story: "Your answers are those of one array that reads the cell for \
            l + 1 to r - 1 after overwriting it. Save that cell first.",
    address: "splitting.html#exercise-1",
};
const SUBSTRING: Mistake = Mistake {
    story: "Your answers are those of the longest palindrome with no gaps. A \
            subsequence may skip letters.",
    ..OVERWRITTEN
};

fn is_mirrored<T: PartialEq>(letters: &[T]) -> bool {
    letters.iter().eq(letters.iter().rev())
}

fn overwritten(letters: &[u8]) -> i64 {
    let mut dp = vec![1; letters.len()];
    for l in (0..letters.len()).rev() {
        for r in l + 1..letters.len() {
            dp[r] = match letters[l] == letters[r] {
                true => 2 + dp[r - 1],
                false => dp[r].max(dp[r - 1]),
            };
        }
    }
    dp[letters.len() - 1]
}

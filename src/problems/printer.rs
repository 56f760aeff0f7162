//! LeetCode 664, Strange Printer.

use super::record::{AnswerForm, Kind, Limits, Mistake, Problem};
use crate::intervals::printer::strokes;
use itertools::Itertools;

pub const PROBLEM: Problem = Problem {
    id: "664",
    title: "Strange Printer",
    methods: &["strangePrinter", "strange_printer"],
    function: "strokes",
    limits: || Limits::of("s", Kind::Word(1..=100)),
    solve: |word| strokes(word.word()) as i64,
    asks_for: &AnswerForm::number("the fewest strokes"),
    full_size_cases: 19,
    steps: |n| n.pow(3) / 6,
    complexity: "O(n³)",
    explain: ("Best strokes", |word| {
        let letters = word.word().as_bytes();
        let line = |(from, to): (usize, usize)| {
            let letter = char::from(letters[from]);
            format!("Print {letter} at indices {from} to {to}.")
        };
        plan(letters, 0, letters.len()).into_iter().map(line).join("\n")
    }),
    mistakes: &[
        (&PAST_THE_PARTNER, |word| past_the_partner(word.word().as_bytes())),
        (&RUNS, |word| word.word().chars().dedup().count() as i64),
    ],
    ..Problem::USUAL
};

const PAST_THE_PARTNER: Mistake = Mistake {
    story: "Your answers are those of going on from k + 1 once letter l has \
            shared a stroke with letter k. That stroke may serve a third \
            letter too, so go on from k.",
    address: "splitting.html#exercise-7",
};
const RUNS: Mistake = Mistake {
    story: "Your answers count one stroke for each run of equal letters. A \
            long stroke can be printed over, and serve several runs.",
    ..PAST_THE_PARTNER
};

/// The first and last index of each stroke that prints `l..end`, in order.
fn plan(letters: &[u8], l: usize, end: usize) -> Vec<(usize, usize)> {
    if l == end {
        return Vec::new();
    }
    let alone = [vec![(l, l)], plan(letters, l + 1, end)].concat();
    let partners = (l + 1..end).filter(|&k| letters[k] == letters[l]);
    let shared = partners.map(|k| {
        let mut strokes = plan(letters, k, end);
        strokes[0].0 = l;
        [strokes, plan(letters, l + 1, k)].concat()
    });
    shared.chain([alone]).min_by_key(Vec::len).unwrap_or_default()
}

fn past_the_partner(letters: &[u8]) -> i64 {
    let [first, rest @ ..] = letters else { return 0 };
    let partners = rest.iter().positions(|letter| letter == first);
    let parts =
        |k| past_the_partner(&rest[..k]) + past_the_partner(&rest[k + 1..]);
    1 + partners.map(parts).fold(past_the_partner(rest), i64::min)
}

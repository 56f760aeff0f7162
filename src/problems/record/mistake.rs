//! A known mistake, and those that can be made in any problem.

/// A mistake, and the place in the book that explains it.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// What has gone wrong, in a sentence or two.
    pub story: &'static str,
    /// The place's address within the book.
    pub address: &'static str,
}

/// Sums that are kept in 32 bits.
pub const OVERFLOW: Mistake = Mistake {
    story: "The failure has the marks of 32-bit overflow: each value fits in \
            32 bits, but a sum need not.",
    address: "practice.html#bug-4-a-tidier-array",
};

/// The largest number of a type, used as infinity.
pub const INFINITY: Mistake = Mistake {
    story: "The answer is near the largest or the least number of a type. That \
            is the mark of a number that stands for infinity. Either no move \
            beat it, or adding to it made it overflow.",
    ..OVERFLOW
};

/// No memo, or one that is never filled.
pub const NO_MEMO: Mistake = Mistake {
    story: "Plain recursion, which takes exponential time, gives out at \
            about this size. If you have a memo, check that it stores each \
            answer, and finds it again.",
    address: "memoization.html#the-same-question-again",
};

/// A memo that cannot remember a 0.
pub const ZERO_MARKER: Mistake = Mistake {
    story: "Other inputs as long were quick, but on this one most subproblems \
            come to 0. That is the mark of a memo that takes 0 for \"not \
            computed\".",
    address: "memoization.html#why-no-marker",
};

/// A memo that cannot remember a -1.
pub const MINUS_ONE_MARKER: Mistake = Mistake {
    story: "Other inputs as long were quick, but on this one most subproblems \
            come to -1. That is the mark of a memo that takes -1 for \"not \
            computed\".",
    ..ZERO_MARKER
};

/// A memo that outlives its input.
pub const LEFT_OVER: Mistake = Mistake {
    story: "Something is left over from an earlier call, such as a memo that \
            is global or static. Make a new one for each input.",
    address: "memoization.html#the-code",
};

/// What to try when a solution is too slow, and no one mistake is to blame.
pub const WASTEFUL: &str = "Check that each state is solved only once, and \
    that solving it does not copy or sum the input. A state may be trying too \
    many moves, where a running best would do. A table is faster than a deep \
    recursion, and printing takes time too.";

/// A grid whose lines are all the same list.
pub const SHARED_LINES: Mistake = Mistake {
    story: "Every line of your grid is the same list, so what is stored for \
            one interval is found again for another. Make each line a list \
            of its own.",
    address: "memoization.html#the-code",
};

//! Follows the recursive solvers through the running example, a step at a time.

use super::working::{Interval, Move, PILES};

/// A call, by its place in the full tree. The root is 1, and the calls that
/// `n` makes are `2n`, for the left pile, and `2n + 1`, for the right.
#[derive(Clone, Copy, PartialEq)]
pub struct Call(pub usize);

impl Call {
    pub const ROOT: Call = Call(1);

    /// Every call that minimax makes, a level at a time.
    pub fn all() -> impl Iterator<Item = Call> {
        (1..1 << PILES.len()).map(Call)
    }

    /// How many piles have been taken.
    pub fn depth(self) -> usize {
        self.0.ilog2() as usize
    }

    /// The call that makes this one, and the move that it is trying.
    pub fn caller(self) -> Option<(Call, Move)> {
        let caller = Some(Call(self.0 / 2)).filter(|_| self != Call::ROOT)?;
        Some((caller, Move::both(caller.interval())[self.0 % 2]))
    }

    /// The piles that remain.
    pub fn interval(self) -> Interval {
        self.caller().map_or((0, PILES.len() - 1), |(_, take)| take.rest)
    }
}

/// What happens to a call.
#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    /// It is made, and has calls of its own to make.
    Begins,
    /// It is made on one pile, and returns at once.
    BaseCase,
    /// It is made, and returns at once with what the cache holds.
    Hit,
    /// Both its own calls have returned, and so does it.
    Returns,
}

/// One thing that happens.
pub type Step = (Event, Call);

/// All that happens, in order, with a cache or without.
pub fn steps(cached: bool) -> Vec<Step> {
    let mut steps = Vec::new();
    follow(Call::ROOT, cached, &mut steps);
    steps
}

fn follow(call: Call, cached: bool, steps: &mut Vec<Step>) {
    let (l, r) = call.interval();
    if l == r {
        steps.push((Event::BaseCase, call));
    } else if cached && is_stored((l, r), steps) {
        steps.push((Event::Hit, call));
    } else {
        steps.push((Event::Begins, call));
        follow(Call(2 * call.0), cached, steps);
        follow(Call(2 * call.0 + 1), cached, steps);
        steps.push((Event::Returns, call));
    }
}

/// Whether a cache would hold `interval` after these `steps`.
pub fn is_stored(interval: Interval, steps: &[Step]) -> bool {
    steps.iter().any(|&(event, call)| {
        event == Event::Returns && call.interval() == interval
    })
}

/// How many calls these `steps` make.
pub fn calls_made(steps: &[Step]) -> usize {
    steps.iter().filter(|(event, _)| *event != Event::Returns).count()
}

#[test]
fn the_calls_are_as_many_as_the_chapters_prove() {
    let n = PILES.len();
    assert_eq!(calls_made(&steps(false)), (1 << n) - 1);
    assert_eq!(calls_made(&steps(true)), n * (n - 1) + 1);
}

#[test]
fn the_cache_fills_left_move_first_and_is_hit_once() {
    let intervals = |wanted: Event| -> Vec<Interval> {
        let steps = steps(true).into_iter().filter(|step| step.0 == wanted);
        steps.map(|(_, call)| call.interval()).collect()
    };
    let stored = [(2, 3), (1, 2), (1, 3), (0, 1), (0, 2), (0, 3)];
    assert_eq!(intervals(Event::Returns), stored);
    assert_eq!(intervals(Event::Hit), [(1, 2)]);
}

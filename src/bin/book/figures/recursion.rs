//! Follows the recursive solvers through a row, a step at a time.

use super::working::{Interval, Move};

/// One of the calls that minimax makes.
#[derive(Clone, Copy, PartialEq)]
pub struct Call {
    /// How many piles the whole row has.
    piles: usize,
    /// Its place in the full tree. The root is 1, and the calls that `n` makes
    /// are `2n`, for the left pile, and `2n + 1`, for the right.
    place: usize,
}

impl Call {
    /// Every call on a row of so many `piles`, a level at a time.
    pub fn all(piles: usize) -> impl Iterator<Item = Call> {
        (1..1 << piles).map(move |place| Call { piles, place })
    }

    /// How many piles have been taken.
    pub fn depth(self) -> usize {
        self.place.ilog2() as usize
    }

    /// The call that makes this one, and the move that it is trying.
    pub fn caller(self) -> Option<(Call, Move)> {
        let caller = Call { place: self.place / 2, ..self };
        (self.place > 1)
            .then(|| (caller, Move::both(caller.interval())[self.place % 2]))
    }

    /// The piles that remain.
    pub fn interval(self) -> Interval {
        self.caller().map_or((0, self.piles - 1), |(_, take)| take.rest)
    }

    /// The latest of these `steps` that has happened to it.
    pub fn latest(self, steps: &[Step]) -> Option<Event> {
        steps.iter().rfind(|step| step.1 == self).map(|step| step.0)
    }

    /// How far across its level it stands, from 0 to 1.
    pub fn across(self) -> f64 {
        let in_level = 1 << self.depth();
        ((self.place - in_level) as f64 + 0.5) / in_level as f64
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

/// All that happens, in order, on so many `piles`, with a cache or without.
pub fn steps(piles: usize, cached: bool) -> Vec<Step> {
    let mut steps = Vec::new();
    follow(Call { piles, place: 1 }, cached, &mut steps);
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
        for place in [2 * call.place, 2 * call.place + 1] {
            follow(Call { place, ..call }, cached, steps);
        }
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
    for n in 1..=6 {
        assert_eq!(calls_made(&steps(n, false)), (1 << n) - 1);
        assert_eq!(calls_made(&steps(n, true)), n * (n - 1) + 1);
    }
}

#[test]
fn the_cache_fills_left_move_first_and_is_hit_as_the_chapter_says() {
    let intervals = |piles: usize, wanted: Event| -> Vec<Interval> {
        let steps = steps(piles, true).into_iter().filter(|s| s.0 == wanted);
        steps.map(|(_, call)| call.interval()).collect()
    };
    let stored = [(2, 3), (1, 2), (1, 3), (0, 1), (0, 2), (0, 3)];
    assert_eq!(intervals(4, Event::Returns), stored);
    assert_eq!(intervals(4, Event::Hit), [(1, 2)]);
    assert_eq!(intervals(5, Event::Hit), [(2, 3), (1, 3), (1, 2)]);
    assert_eq!(intervals(6, Event::Hit).len(), 6);
}

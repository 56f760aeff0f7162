//! What a problem's record holds.

mod answer;
pub mod cases;
pub mod draws;
pub mod evidence;
mod input;
mod limits;
pub mod mistake;
pub mod python_2;
mod shapes;
mod simpler;

pub use answer::{Answer, AnswerForm, AnswerKind};
pub use input::{Argument, Input, SHORT};
pub use limits::{Kind, Limits, Parameter};
pub use mistake::Mistake;

use cases::Effort;
use itertools::{Itertools, chain};

/// Finds the *value* of an input: the margin of a game, or the cost or score
/// of a plan. Every form of the answer can be worked out from it.
pub type Solver = fn(&Input) -> i64;

/// The megabytes of memory allowed where a problem's judge states no limit.
pub const DEFAULT_MEGABYTES: u32 = 1024;

/// To write an item and to read it take as long as so many steps of a solution.
const STEPS_TO_READ_AN_ITEM: u64 = 10;

/// All that is particular to one problem.
pub struct Problem {
    /// What `--game` calls it.
    pub id: &'static str,
    /// Its name in a verdict.
    pub title: &'static str,
    /// The names of a method that can only be for this problem: the usual one
    /// first, and Rust's last.
    pub methods: &'static [&'static str],
    /// The name of the book's own function, which other problems may share.
    pub function: &'static str,
    /// The id of a problem that is the same exercise, with another answer.
    pub twin: Option<&'static str>,
    /// If its judge takes a whole program, the seconds that it allows.
    pub program_seconds: Option<u32>,
    /// The megabytes of memory that its judge allows, if it states a limit.
    pub stated_megabytes: Option<u32>,
    /// Its parameters, and the inputs that its judge may set.
    pub limits: fn() -> Limits,
    /// Kinds of input that its judge never sets, by name.
    pub beyond: fn() -> Vec<(&'static str, Limits)>,
    /// The true value of an input.
    pub solve: Solver,
    /// The answer that its judge wants.
    pub asks_for: &'static AnswerForm,
    /// The numbers that a solution may give in its place.
    pub numbers: &'static [&'static AnswerForm],
    /// Cases to try besides those that every problem gets.
    pub own_cases: fn(&Limits) -> Vec<Input>,
    /// Inputs on which most subproblems equal a usual marker for "not
    /// computed", each with the mistake of using that marker.
    ///
    /// A marker is named by the first case that is slow, and a row that shows
    /// -1 may hold many zeros. So those that show 0 are the shorter, and are
    /// shorter too than the 47 items at which the usual shapes would show it.
    pub marker_cases: fn() -> Vec<(Input, &'static Mistake)>,
    /// How many shapes of the full size a right solution has time for, besides
    /// those that have the largest and the least answer.
    pub full_size_cases: usize,
    /// About how many steps a plain right solution takes at a given size.
    pub steps: fn(u64) -> u64,
    /// The time that the book's solution takes.
    pub complexity: &'static str,
    /// The size from which a right solution may need several seconds.
    pub heavy_from: usize,
    /// A label, and how to reach the right answer on a short input.
    pub explain: (&'static str, fn(&Input) -> String),
    /// The page that traces a short row, if one does.
    pub trace_page: Option<&'static str>,
    /// Usual mistakes, each with the value that it finds on a short input. A
    /// mistake that comes in several versions is listed once for each.
    pub mistakes: &'static [(&'static Mistake, Solver)],
    /// How to test a solution, if the answer is the same on every input.
    pub luck: Option<&'static Luck>,
}

/// How to see into a solution whose answer says nothing.
pub struct Luck {
    /// Why the answer says nothing.
    pub why: &'static str,
    /// What the numbers of perfect play are, in words.
    pub perfect: fn(&Input, i64) -> String,
    /// An argument that proves the answer without finding the value.
    pub shortcut: &'static Mistake,
    /// The values that it finds instead.
    pub shortcut_values: &'static [Solver],
    /// Inputs beyond the limits, on which the answer does vary.
    pub open_inputs: fn() -> Limits,
    /// The ones to try, the smallest first. None is tied, and many are won or
    /// lost by a single stone.
    pub open_cases: fn() -> Vec<Input>,
}

impl Problem {
    /// What a record holds unless it says otherwise.
    pub const USUAL: Problem = Problem {
        id: "",
        title: "",
        methods: &[],
        function: "",
        twin: None,
        program_seconds: None,
        stated_megabytes: None,
        limits: || unreachable!("every record has its own limits"),
        beyond: Vec::new,
        solve: |_| unreachable!("every record has its own solver"),
        asks_for: &AnswerForm::number("the value"),
        numbers: &[],
        own_cases: |_| Vec::new(),
        marker_cases: Vec::new,
        full_size_cases: 6,
        steps: |n| n * n / 2,
        complexity: "O(n²)",
        heavy_from: 1000,
        explain: ("", |_| unreachable!("every record explains its answers")),
        trace_page: None,
        mistakes: &[],
        luck: None,
    };

    /// The fixed cases within `limits`, the smallest first.
    pub fn cases_within(&self, limits: &Limits, effort: Effort) -> Vec<Input> {
        let usual = cases::usual(limits, effort, self.full_size_cases);
        let extremes = cases::extremes(limits, self.solve);
        let own = (self.own_cases)(limits).into_iter();
        let own = own.filter_map(|input| limits.fit(input)).collect_vec();
        let step = own.len().div_ceil(effort.own).max(1);
        let own = own.into_iter().step_by(step);
        let markers = (self.marker_cases)().into_iter().map(|(input, _)| input);
        let markers = markers.filter(|it| limits.admit(it)).collect_vec();
        // A marker is to blame only if another input as long was quick.
        let sizes = markers.iter().map(Input::size).unique();
        let controls = cases::controls(limits, sizes, &usual);
        let all = chain!(usual, extremes, controls, own, markers);
        all.unique().sorted_by_key(Input::size).collect()
    }

    /// The steps that it takes to hand over an input of `size`, and solve it.
    pub fn work(&self, size: usize) -> u64 {
        (self.steps)(size as u64) + STEPS_TO_READ_AN_ITEM * size as u64
    }

    /// The inputs to try after the `fixed` cases, the smallest first. They
    /// take 40% of the work that those take, or 30% if they are single
    /// numbers, which have no shape or range to draw.
    pub fn drawn_after(&self, fixed: &[Input], effort: Effort) -> Vec<Input> {
        let limits = (self.limits)();
        let work = |size| self.work(size);
        let fixed_work: u64 = fixed.iter().map(|it| work(it.size())).sum();
        let is_a_number = matches!(limits.parameters[0].kind, Kind::Number(_));
        let budget = fixed_work * if is_a_number { 30 } else { 40 } / 100;
        let sizes = draws::sizes(&limits, effort.draws, work, budget);
        let mut drawn = draws::inputs(&limits, &sizes);
        drawn.retain(|input| !fixed.contains(input));
        drawn
    }

    /// The mistake of a solution that is first too slow on this case, if the
    /// case was made to show a marker.
    pub fn marker(&self, input: &Input) -> Option<&'static Mistake> {
        let mut cases = (self.marker_cases)().into_iter();
        cases.find(|(case, _)| case == input).map(|(_, mistake)| mistake)
    }

    /// The megabytes of memory that a solution may use.
    pub fn megabytes(&self) -> u32 {
        self.stated_megabytes.unwrap_or(DEFAULT_MEGABYTES)
    }

    /// The right answer to `input`, in the given `form`.
    pub fn answer(&self, form: &AnswerForm, input: &Input) -> Answer {
        (form.express)(input, (self.solve)(input))
    }

    /// The address of a trace of `input`, if it is short enough for one.
    pub fn trace(&self, input: &Input) -> Option<String> {
        let page = self.trace_page.filter(|_| input.is_short())?;
        Some(format!("{page}?row={}", input.list().iter().join(",")))
    }
}

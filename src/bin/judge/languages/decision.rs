//! Follows a method's boolean answer back to the comparisons that it comes
//! from, and makes a copy that records both sides of each.
//!
//! It reads these captures, besides those of [`super::source`].
//!
//! | Capture | With | Is |
//! |---|---|---|
//! | `result` | | What a function returns |
//! | `assigned` | `name` | What a variable is set to |
//! | `branching` | `test` | An `if` |
//! | `choice` | `test`, `then`, `else` | An expression with two branches |
//! | `wrapper` | `inner` | Brackets, a `not` or a cast to a boolean |
//! | `junction` | `left`, `right` | An `and` or an `or` |
//! | `comparison` | `left`, `operator`, `right` | A comparison |
//! | `boolean` | | The literal `true` or `false` |
//! | `lambda` | | A function that may have no name |

use super::source::{Function, Source, Span, contains, wrap};
use crate::engine::{Comparison, Decision};
use itertools::{Itertools, chain};
use std::collections::HashSet;

/// How `method` decides, and a copy of `source` in which that is recorded.
/// Side `s` of comparison `c` is recorded in slot `2 * c + s`.
pub fn watch(source: &Source, method: &Function) -> (Decision, Source) {
    let mut tracer =
        Tracer { source, method, visited: HashSet::new(), found: Vec::new() };
    let results = tracer.results(&method.span);
    let is_true = |result: &Span| {
        let text = &source.text[tracer.unwrapped(result)];
        tracer.is_literal(result) && !["false", "False", "0"].contains(&text)
    };
    let is_constant = !results.is_empty() && results.iter().all(is_true);
    let may_be_a_number = source.language.has_truthy_numbers;
    tracer.outcomes(&results, Way { stands_alone: true, may_be_a_number });

    let mut edits = Vec::new();
    for (index, (_, sides)) in tracer.found.iter().enumerate() {
        for (slot, side) in (2 * index..).zip(sides) {
            let call = format!(" {}({slot}, (", source.language.recorder);
            edits.extend(wrap(side, &call, "))"));
        }
    }
    let comparisons = tracer.found.into_iter().map(|found| found.0).collect();
    let copy = Source::new(source.language, source.edited(edits));
    (Decision { is_constant, comparisons }, copy)
}

struct Tracer<'a> {
    source: &'a Source,
    method: &'a Function,
    /// The expressions that have been followed, so that a recursion ends.
    visited: HashSet<Span>,
    /// Each comparison, and its sides.
    found: Vec<(Comparison, Vec<Span>)>,
}

/// What is known of the way from the method's answer to an expression.
#[derive(Clone, Copy)]
struct Way {
    /// Nothing unseen has a say in the answer.
    stands_alone: bool,
    /// The expression may be a number that is returned as a boolean.
    may_be_a_number: bool,
}

impl Way {
    fn alone_if(self, holds: bool) -> Way {
        Way { stands_alone: self.stands_alone && holds, ..self }
    }

    fn to_a_boolean(self) -> Way {
        Way { may_be_a_number: false, ..self }
    }
}

impl Tracer<'_> {
    /// Follows what a function may return, or a variable may be set to.
    fn outcomes(&mut self, outcomes: &[Span], way: Way) {
        for (place, outcome) in outcomes.iter().enumerate() {
            if !self.is_literal(outcome) {
                self.follow(outcome, way);
            } else if let Some(test) = self.test_around(outcome) {
                // A test is only a guard if something after it still decides.
                let is_last = outcomes[place..].iter().all(|later| {
                    let own = self.test_around(later);
                    self.is_literal(later)
                        && own.is_none_or(|it| it.start <= test.start)
                });
                self.follow(&test, way.alone_if(is_last).to_a_boolean());
            }
        }
    }

    fn follow(&mut self, span: &Span, way: Way) {
        let (source, span) = (self.source, self.unwrapped(span));
        if self.is_literal(&span) || !self.visited.insert(span.clone()) {
            return;
        }
        let parts = |kind, names: &[&str]| -> Option<Vec<Span>> {
            let found = source.at(kind, &span)?;
            names.iter().map(|name| found.get(name)).collect()
        };
        if let Some(sides) = parts("comparison", &["left", "right"]) {
            self.record(&span, sides, way);
        } else if let Some(operands) = parts("junction", &["left", "right"]) {
            let way = way.alone_if(operands.iter().all(|it| self.is_plain(it)));
            operands.iter().for_each(|it| self.follow(it, way.to_a_boolean()));
        } else if let Some(choice) = parts("choice", &["test", "then", "else"])
        {
            if choice[1..].iter().all(|branch| self.is_literal(branch)) {
                self.follow(&choice[0], way);
            }
            choice[1..].iter().for_each(|branch| self.follow(branch, way));
        } else {
            if way.may_be_a_number {
                self.record(&span, vec![span.clone()], way);
            }
            self.follow_name(&span, way.to_a_boolean());
        }
    }

    /// Follows a call into its function, or a variable to where it is set.
    fn follow_name(&mut self, span: &Span, way: Way) {
        let source = self.source;
        if let Some(call) = source.at("call", span) {
            let name = source.text_of(call, "name");
            for function in
                source.functions().iter().filter(|it| it.name == name)
            {
                self.outcomes(&self.results(&function.span), way);
            }
        } else {
            let home = self.home(span);
            let values = source.find("assigned").filter(|(value, found)| {
                source.text_of(found, "name") == &source.text[span.clone()]
                    && self.home(value) == home
            });
            let values = values.map(|(value, _)| value).collect_vec();
            let computed = values.iter().filter(|it| !self.is_literal(it));
            self.outcomes(&values, way.alone_if(computed.count() <= 1));
        }
    }

    fn record(&mut self, span: &Span, sides: Vec<Span>, way: Way) {
        let source = self.source;
        let found = source.at("comparison", span);
        let comparison = Comparison {
            text: source.text[span.clone()].split_whitespace().join(" "),
            line: source.line(span),
            operator: found.map(|it| source.text_of(it, "operator").into()),
            stands_alone: way.stands_alone,
        };
        self.found.push((comparison, sides));
    }

    /// What the function at `span` returns, without the functions inside it.
    fn results(&self, function: &Span) -> Vec<Span> {
        let results = self.source.find("result").map(|(span, _)| span);
        results.filter(|it| self.home(it).as_ref() == Some(function)).collect()
    }

    /// The innermost function around `span`.
    fn home(&self, span: &Span) -> Option<Span> {
        let functions =
            chain(self.source.find("function"), self.source.find("lambda"));
        let around = functions
            .map(|it| it.0)
            .filter(|it| it != span && contains(it, span));
        around.min_by_key(Span::len)
    }

    /// The test of the innermost `if` around `span`, in the same function.
    fn test_around(&self, span: &Span) -> Option<Span> {
        let around =
            self.source.find("branching").filter(|it| contains(&it.0, span));
        let test = around.last()?.1.get("test")?;
        (self.home(&test) == self.home(span)).then_some(test)
    }

    fn unwrapped(&self, span: &Span) -> Span {
        let inner =
            self.source.at("wrapper", span).and_then(|it| it.get("inner"));
        let inner = inner.filter(|inner| inner != span);
        inner.map_or(span.clone(), |inner| self.unwrapped(&inner))
    }

    /// Whether it is `true` or `false`, for which a method may write 1 and 0.
    fn is_literal(&self, span: &Span) -> bool {
        let span = self.unwrapped(span);
        let is_a_digit = ["0", "1"].contains(&&self.source.text[span.clone()]);
        self.source.at("boolean", &span).is_some()
            || is_a_digit
                && self.home(&span).as_ref() == Some(&self.method.span)
    }

    /// Whether it is made of comparisons, so that all of it can be seen.
    fn is_plain(&self, span: &Span) -> bool {
        let span = self.unwrapped(span);
        ["comparison", "junction"]
            .iter()
            .any(|it| self.source.at(it, &span).is_some())
    }
}

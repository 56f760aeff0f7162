//! Follows a method's boolean answer back to the comparisons that it may come
//! from, and makes a copy that records both sides of each. Whether one of them
//! does decide is for the engine to find, by running that copy.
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

use super::source::{Function, Source, Span, wrap};
use crate::engine::{Comparison, Decision};
use itertools::{Itertools, chain};
use std::collections::HashSet;
use std::iter;

/// Only so many expressions are followed, however many the file holds.
const STEPS: usize = 200;

/// Each operator, with the one that gives the other result.
const OPPOSITES: [[&str; 2]; 4] =
    [["<", ">="], [">", "<="], ["==", "!="], ["===", "!=="]];

/// How `method` decides.
pub fn of(source: &Source, method: &Function) -> Decision {
    let tracer = Tracer::run(source, method);
    let is_true = |result: &Span| {
        let text = &source.text[tracer.unwrapped(result)];
        tracer.is_literal(result) && !["false", "False", "0"].contains(&text)
    };
    let results = tracer.results(&method.span);
    Decision {
        is_constant: !results.is_empty() && results.iter().all(is_true),
        comparisons: tracer
            .found
            .iter()
            .map(|it| tracer.describe(it))
            .collect(),
    }
}

/// A copy of the text that records side `s` of comparison `c` in slot
/// `2 * c + s`, and gives the other result for the comparison `negated`.
pub fn watched(source: &Source, method: &Function, negated: usize) -> String {
    let mut edits = Vec::new();
    for (index, span) in Tracer::run(source, method).found.iter().enumerate() {
        let comparison = source.at("comparison", span);
        let operator = comparison.and_then(|it| it.get("operator"));
        if index == negated {
            match operator {
                Some(it) => {
                    edits.push((it.clone(), opposite(&source.text[it])))
                }
                None => edits.extend(wrap(span, " (", " == 0)")),
            }
        }
        for (slot, side) in (2 * index..).zip(sides(source, span)) {
            let call = format!(" {}({slot}, (", source.language.recorder);
            let [open, close] = wrap(&side, &call, "))");
            // Of edits in one place, the first is made first.
            edits.insert(0, close);
            edits.push(open);
        }
    }
    source.edited(edits)
}

fn opposite(operator: &str) -> String {
    let pair = OPPOSITES.iter().filter(|pair| pair.contains(&operator));
    pair.flatten().filter(|it| **it != operator).copied().collect()
}

/// The two sides of a comparison, or else the number on its own.
fn sides(source: &Source, span: &Span) -> Vec<Span> {
    match source.at("comparison", span) {
        Some(it) => chain(it.get("left"), it.get("right")).collect(),
        None => vec![span.clone()],
    }
}

struct Tracer<'a> {
    source: &'a Source,
    method: &'a Function,
    /// The expressions that have been followed, so that a recursion ends.
    visited: HashSet<Span>,
    /// Each comparison, and each number that is returned as a boolean.
    found: Vec<Span>,
}

impl<'a> Tracer<'a> {
    fn run(source: &'a Source, method: &'a Function) -> Tracer<'a> {
        let (visited, found) = Default::default();
        let mut tracer = Tracer { source, method, visited, found };
        for result in tracer.results(&method.span) {
            tracer.outcome(&result, source.language.has_truthy_numbers);
        }
        tracer
    }

    /// Follows what a function may return, or a variable may be set to. For
    /// `true` or `false`, that means the test which chooses it.
    fn outcome(&mut self, span: &Span, may_be_a_number: bool) {
        if !self.is_literal(span) {
            self.follow(span, may_be_a_number);
        } else if let Some(test) = self.test_around(span) {
            self.follow(&test, may_be_a_number);
        }
    }

    fn follow(&mut self, span: &Span, may_be_a_number: bool) {
        let (source, span) = (self.source, self.unwrapped(span));
        if self.visited.len() == STEPS
            || self.is_literal(&span)
            || !self.visited.insert(span.clone())
        {
            return;
        }
        let parts = |kind, names: &[&str]| -> Option<Vec<Span>> {
            let found = source.at(kind, &span)?;
            names.iter().map(|name| found.get(name)).collect()
        };
        if source.at("comparison", &span).is_some() {
            self.found.push(span);
        } else if let Some(operands) = parts("junction", &["left", "right"]) {
            operands.iter().for_each(|it| self.follow(it, may_be_a_number));
        } else if let Some(choice) = parts("choice", &["test", "then", "else"])
        {
            choice.iter().for_each(|it| self.follow(it, may_be_a_number));
        } else {
            if may_be_a_number {
                self.found.push(span.clone());
            }
            self.origins(&span).iter().for_each(|it| self.outcome(it, false));
        }
    }

    /// What a call may return, or what a variable may be set to.
    fn origins(&self, span: &Span) -> Vec<Span> {
        let source = self.source;
        if let Some(call) = source.at("call", span) {
            let name = source.text_of(call, "name");
            let functions = source.find("function");
            let named =
                functions.filter(|it| source.text_of(it.1, "name") == name);
            return named.flat_map(|it| self.results(&it.0)).collect();
        }
        let home = self.home(span);
        let values = source.find("assigned").filter(|(value, found)| {
            source.text_of(found, "name") == &source.text[span.clone()]
                && self.home(value) == home
        });
        values.map(|(value, _)| value).collect()
    }

    fn describe(&self, span: &Span) -> Comparison {
        let source = self.source;
        let found = source.at("comparison", span);
        let sides = sides(source, span);
        let variables =
            sides.iter().filter(|it| source.at("call", it).is_none());
        let values = variables.flat_map(|it| self.origins(it)).collect_vec();
        let is_absolute = |it: &Span| source.text[it.clone()].contains("abs(");
        Comparison {
            text: source.text[span.clone()].split_whitespace().join(" "),
            line: source.line(span),
            operator: found.map(|it| source.text_of(it, "operator").into()),
            drops_sign: chain(&sides, &values).any(is_absolute),
        }
    }

    /// What the function at `span` returns, without the functions inside it.
    fn results(&self, function: &Span) -> Vec<Span> {
        let results = self.source.within("result", function).map(|it| it.0);
        results.filter(|it| self.home(it).as_ref() == Some(function)).collect()
    }

    /// The innermost function around `span`.
    fn home(&self, span: &Span) -> Option<Span> {
        let innermost = |kind| {
            let mut around = self.source.around(kind, span).map(|it| it.0);
            around.find(|it| it != span)
        };
        chain(innermost("function"), innermost("lambda")).min_by_key(Span::len)
    }

    /// The test of the innermost `if` around `span`, in the same function.
    fn test_around(&self, span: &Span) -> Option<Span> {
        let test =
            self.source.around("branching", span).next()?.1.get("test")?;
        (self.home(&test) == self.home(span)).then_some(test)
    }

    fn unwrapped(&self, span: &Span) -> Span {
        let inner = |outer: &Span| {
            let inner = self.source.at("wrapper", outer)?.get("inner");
            inner.filter(|inner| inner != outer)
        };
        iter::successors(inner(span), inner).last().unwrap_or(span.clone())
    }

    /// Whether it is `true` or `false`, for which a method may write 1 and 0.
    fn is_literal(&self, span: &Span) -> bool {
        let span = self.unwrapped(span);
        let is_a_digit = ["0", "1"].contains(&&self.source.text[span.clone()]);
        self.source.at("boolean", &span).is_some()
            || is_a_digit
                && self.home(&span).as_ref() == Some(&self.method.span)
    }
}

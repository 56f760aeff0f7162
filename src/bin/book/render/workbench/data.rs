//! What a page knows of a problem, as JSON. theme/workbench/problems.js says
//! what each field means.

use super::cases::{self, Choice};
use super::runs;
use itertools::{Itertools, chain};
use serde_json::{Map, Value, json};
use stone_game::drivers::{self, LANGUAGES};
use stone_game::problems::Problem;
use stone_game::problems::record::mistake::{
    INFINITY, LEFT_OVER, NO_MEMO, OVERFLOW, SHARED_LINES, WASTEFUL,
};
use stone_game::problems::record::{
    AnswerForm, AnswerKind, Argument, Input, Kind, Mistake, evidence, python_2,
};

/// An answer is explained if its input has at most so many items,
const EXPLAINED_ITEMS: usize = 7;
/// and is no larger than this, nor has a larger sum.
const EXPLAINED_SIZE: usize = 60;
const EXPLAINED_SUM: i64 = 10_000;

/// What is the same for every problem.
pub fn common() -> Value {
    let types = LANGUAGES.map(|it| (it.id.into(), json!(it.types())));
    json!({
        "drivers": LANGUAGES,
        "types": Map::from_iter(types),
        "mistakes": {
            "noMemo": mistake(&NO_MEMO),
            "overflow": mistake(&OVERFLOW),
            "infinity": mistake(&INFINITY),
            "leftOver": mistake(&LEFT_OVER),
            "sharedLines": mistake(&SHARED_LINES),
        },
        "wasteful": WASTEFUL,
        "evidence": {
            "tiny": evidence::TINY,
            "exponential": evidence::EXPONENTIAL,
            "slips": evidence::SLIPS,
            "commonest": evidence::COMMONEST,
            "nearTheEnd": evidence::NEAR_THE_END,
        },
        "python2": {
            "relics": python_2::RELICS,
            "syntax": python_2::SYNTAX,
            "habits": python_2::HABITS,
            "division": python_2::DIVISION,
        },
    })
}

/// A problem's names, cases, answers and known mistakes.
pub fn problem(problem: &Problem) -> Value {
    let limits = (problem.limits)();
    let calls = LANGUAGES.map(|it| (it.id.into(), it.call(problem).into()));
    let item = match limits.parameters[0].kind {
        Kind::Number(_) => None,
        Kind::List { item, .. } => Some(item),
        Kind::Word(_) => Some("letter"),
    };
    let writer = CaseWriter::new(problem);
    let place = |form| writer.forms.iter().position(|it| it == form);
    let open = problem.luck.map(|luck| (luck.open_cases)()).unwrap_or_default();

    // A case that is too slow ends the run, so the long ones come last.
    let beyond = (problem.beyond)().into_iter();
    let beyond = beyond.sorted_by_key(|(_, limits)| limits.largest());
    let beyond = beyond.map(|(name, limits)| {
        let cases = cases::beyond_limits(problem, &limits);
        let cases = cases.iter().map(|it| writer.bare(it)).collect_vec();
        json!({"name": name, "cases": cases})
    });

    json!({
        "title": problem.title,
        "methods": problem.methods,
        "names": drivers::names(problem),
        "calls": Map::from_iter(calls),
        "parameters": limits.parameters.iter().map(|it| it.name).collect_vec(),
        "item": item,
        "largest": limits.largest(),
        "forms": writer.forms.iter().map(|it| form(it)).collect_vec(),
        "numbers": problem.numbers.iter().map(place).collect_vec(),
        "mistakes": problem.mistakes.iter().map(|it| mistake(it.0)).collect_vec(),
        "explanationLabel": problem.explain.0,
        "tracePage": problem.trace_page,
        "cases": writer.taught(cases::within_limits(problem)),
        "luck": problem.luck.map(|luck| {
            json!({"why": luck.why, "shortcut": mistake(luck.shortcut)})
        }),
        "open": writer.taught(cases::affordable(problem, &open)),
        "beyond": beyond.collect_vec(),
    })
}

fn mistake(mistake: &Mistake) -> Value {
    json!({"story": mistake.story, "address": mistake.address})
}

fn form(form: &AnswerForm) -> Value {
    let kind = match form.kind {
        AnswerKind::Number => "number",
        AnswerKind::YesNo => "boolean",
        AnswerKind::Word => "string",
    };
    json!({"meaning": form.meaning, "type": kind})
}

fn argument(argument: &Argument) -> Value {
    match argument {
        Argument::List(list) if list.len() > runs::LONG => {
            runs::of(list).map_or_else(|| json!(list), |it| json!({"runs": it}))
        }
        _ => json!(argument),
    }
}

/// Writes one problem's cases.
struct CaseWriter<'a> {
    problem: &'a Problem,
    /// The form that the problem asks for, and then the others.
    forms: Vec<&'static AnswerForm>,
    markers: Vec<(Input, &'static Mistake)>,
}

impl CaseWriter<'_> {
    fn new(problem: &Problem) -> CaseWriter<'_> {
        let forms = chain([&problem.asks_for], problem.numbers).copied();
        CaseWriter {
            problem,
            forms: forms.unique_by(|form| form.meaning).collect(),
            markers: (problem.marker_cases)(),
        }
    }

    /// An input's `value`, in each form.
    fn answers(&self, input: &Input, value: i64) -> Value {
        self.forms.iter().map(|it| json!((it.express)(input, value))).collect()
    }

    /// An input, and its `value` in each form.
    fn answered(&self, input: &Input, value: i64) -> Value {
        json!({
            "input": input.0.iter().map(argument).collect_vec(),
            "size": input.size(),
            "steps": (self.problem.steps)(input.size() as u64),
            "answers": self.answers(input, value),
        })
    }

    /// A case, with what it takes to judge an answer.
    fn bare(&self, Choice { input, is_heavy, .. }: &Choice) -> Value {
        let solve = self.problem.solve;
        let right = solve(input);
        let mut case = self.answered(input, right);
        if evidence::may_overflow(input, right) {
            case["mayOverflow"] = true.into();
        }
        // Overflow shows first on short inputs, so the long ones need no twin.
        if input.is_short()
            && let Some(scaled) = evidence::scaled_down(input, right)
        {
            case["scaledDown"] = self.answered(&scaled, solve(&scaled));
        }
        if *is_heavy {
            case["isHeavy"] = true.into();
        }
        if let Some((_, it)) = self.markers.iter().find(|it| it.0 == *input) {
            case["marker"] = mistake(it);
        }
        case
    }

    /// Cases, with what it takes to teach from a wrong answer too.
    fn taught(&self, choices: Vec<Choice>) -> Vec<Value> {
        let case = |choice: &Choice| {
            let (input, mut case) = (&choice.input, self.bare(choice));
            if choice.replays_mistakes {
                let mistakes = self.problem.mistakes.iter();
                let values = mistakes.map(|(_, mistaken)| mistaken(input));
                let answers = values.map(|value| self.answers(input, value));
                case["mistaken"] = answers.collect();
            }
            if input.size() <= EXPLAINED_SIZE
                && input.0[0].items().len() <= EXPLAINED_ITEMS
                && input.magnitude() <= EXPLAINED_SUM
            {
                case["explanation"] = (self.problem.explain.1)(input).into();
            }
            case
        };
        choices.iter().map(case).collect()
    }
}

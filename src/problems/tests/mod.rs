//! What must hold of every record.

mod corners;
mod games;
mod mutants;

use super::PROBLEMS;
use super::record::cases::{self, Effort};
use super::record::{Input, Problem};
use itertools::Itertools;

fn short_cases(problem: &Problem) -> Vec<Input> {
    cases::sample(&(problem.limits)(), Effort::CALLS)
}

#[test]
fn no_two_problems_share_an_id_or_a_method() {
    let ids = PROBLEMS.iter().map(|problem| problem.id);
    assert_eq!(ids.duplicates().collect_vec(), [""; 0]);
    let methods = PROBLEMS.iter().flat_map(|problem| problem.methods);
    assert_eq!(methods.duplicates().count(), 0);
}

#[test]
fn cases_keep_within_the_limits_and_reach_the_full_size() {
    for problem in PROBLEMS {
        let limits = (problem.limits)();
        for effort in [Effort::CALLS, Effort::STARTS] {
            let cases = problem.cases_within(&limits, effort);
            assert!(cases.iter().all(|it| limits.admit(it)), "{}", problem.id);
            let largest = cases.last().map(Input::size);
            assert_eq!(largest, Some(limits.largest()), "{}", problem.id);
        }
    }
}

#[test]
fn what_is_beyond_the_limits_is_not_within_them() {
    for problem in PROBLEMS {
        let limits = (problem.limits)();
        for (name, kind) in (problem.beyond)() {
            let cases = problem.cases_within(&kind, Effort::STARTS);
            assert!(cases.len() > 3, "{}: {name}", problem.id);
            let within = cases.iter().find(|it| limits.admit(it));
            assert_eq!(within, None, "{}: {name}", problem.id);
        }
    }
}

#[test]
fn every_mistake_shows_on_a_short_case() {
    for problem in PROBLEMS {
        let cases = short_cases(problem);
        for (mistake, value) in problem.mistakes {
            let differs = |it: &Input| value(it) != (problem.solve)(it);
            let beyond = (problem.beyond)().into_iter().map(|(_, it)| it);
            let mut more = beyond
                .chain(problem.luck.map(|luck| (luck.open_inputs)()))
                .flat_map(|it| cases::sample(&it, Effort::CALLS));
            let shows =
                cases.iter().any(differs) || more.any(|it| differs(&it));
            assert!(shows, "{}: {}", problem.id, mistake.story);
        }
    }
}

/// The value that an explanation comes to, worked out from its words alone.
fn value_told(id: &str, text: &str) -> i64 {
    let numbers = |text: &str| -> Vec<i64> {
        let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
        words.filter_map(|word| word.parse().ok()).collect()
    };
    if let Some((_, scores)) = text.split_once("It ends ") {
        return numbers(scores)[0] - numbers(scores)[1];
    }
    match id {
        "iv" if text.contains("Bob wins") => -1,
        "iv" => 1,
        "1000" if text.contains("never become one") => -1,
        "375" => numbers(text).iter().sum(),
        "516" => text.split('"').nth(1).unwrap().len() as i64,
        "664" => text.lines().count() as i64,
        // A pile is paid for once for each pair of brackets around it.
        "slimes" => {
            let (mut depth, mut cost) = (0, 0);
            for pile in text.split('+') {
                depth += pile.matches('(').count() as i64;
                cost += depth * numbers(pile)[0];
                depth -= pile.matches(')').count() as i64;
            }
            cost
        }
        _ => {
            let points = text.lines().filter_map(|it| it.split_once(", for "));
            points.map(|(_, points)| numbers(points)[0]).sum()
        }
    }
}

#[test]
fn an_explanation_adds_up_to_the_right_answer() {
    for problem in PROBLEMS {
        let short = short_cases(problem);
        assert!(short.len() >= 10, "{}", problem.id);
        for input in short.iter().step_by(short.len().div_ceil(60)) {
            let text = (problem.explain.1)(input);
            let (told, value) =
                (value_told(problem.id, &text), (problem.solve)(input));
            assert_eq!(told, value, "{}: {input}: {text}", problem.id);
        }
    }
}

#[test]
fn where_the_answer_is_open_either_player_wins_by_a_stone_at_every_size() {
    let with_luck = PROBLEMS.iter().filter_map(|it| Some((it, it.luck?)));
    let (problem, luck) = with_luck.exactly_one().ok().unwrap();
    let cases = (luck.open_cases)();
    assert!(cases.iter().all(|it| (luck.open_inputs)().admit(it)));
    for group in cases.chunk_by(|a, b| a.size() == b.size()) {
        let margins = group.iter().map(problem.solve).collect_vec();
        assert!(margins.contains(&-1) && margins.contains(&1), "{margins:?}");
        assert!(!margins.contains(&0));
    }
    let short = cases.iter().filter(|it| it.is_short()).collect_vec();
    for (mistake, value) in problem.mistakes {
        let errs = |it: &&Input| (value(it) > 0) != ((problem.solve)(it) > 0);
        assert!(short.iter().any(errs), "{}", mistake.story);
    }
}

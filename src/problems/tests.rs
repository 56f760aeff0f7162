//! What must hold of every record.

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
        let cases = cases::sample(&(problem.limits)(), Effort::CALLS);
        for (mistake, value) in problem.mistakes {
            let differs = |it: &Input| value(it) != (problem.solve)(it);
            let mut more = (problem.beyond)()
                .into_iter()
                .flat_map(|(_, it)| cases::sample(&it, Effort::CALLS));
            let shows =
                cases.iter().any(differs) || more.any(|it| differs(&it));
            assert!(shows, "{}: {}", problem.id, mistake.story);
        }
    }
}

#[test]
fn every_short_case_is_explained() {
    for problem in PROBLEMS {
        let short = short_cases(problem).into_iter().filter(Input::is_short);
        for input in short.step_by(7) {
            let explanation = (problem.explain.1)(&input);
            assert!(!explanation.is_empty(), "{}: {input}", problem.id);
        }
    }
}

/// The explanation plays out every game, and shares no code with the solver.
#[test]
fn a_perfect_game_ends_with_the_solver_s_margin() {
    let mut compared = 0;
    for problem in PROBLEMS {
        for input in short_cases(problem).iter().step_by(5) {
            let game = (problem.explain.1)(input);
            let Some((_, scores)) = game.split_once("It ends ") else { break };
            let scores = scores.trim_end_matches('.').split(" to ");
            let scores = scores.map(|it| it.parse::<i64>().unwrap());
            let (alice, bob) = scores.collect_tuple().unwrap();
            assert_eq!(alice - bob, (problem.solve)(input), "{}", problem.id);
            compared += 1;
        }
    }
    assert!(compared > 500, "{compared}");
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

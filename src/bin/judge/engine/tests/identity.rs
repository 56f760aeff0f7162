//! Which problem a solution is for, and what its answers stand for.

use super::*;
use stone_game::relatives::ring;
use stone_game::{linear::margin, merging};

fn program() -> Spec {
    spec(Shape::Program, &["atcoder", "cses", "slimes"])
}

fn score(row: &[i32]) -> i64 {
    (total(row) + margin(row)) / 2
}

#[test]
fn a_right_program_is_known_by_its_answers() {
    let solvers: [fn(&[i32]) -> i64; 3] = [margin, score, merging::cost];
    for (solve, problem) in solvers.into_iter().zip(program().problems) {
        let findings = try_numbers(&program(), solve);
        assert_eq!(findings.target.problem.id, problem.id);
        assert_eq!(findings.verdict(), Verdict::Right);
    }
}

#[test]
fn a_wrong_program_is_shown_a_row_that_is_wrong_for_every_problem() {
    let larger_end = |row: &[i32]| i64::from(row[0].max(row[row.len() - 1]));
    let solvers: [fn(&[i32]) -> i64; 3] = [larger_end, total, |_| 0];
    for solve in solvers {
        let findings = try_numbers(&program(), solve);
        let row = findings.row();
        assert!(row.len() >= 2, "Slimes never sets {row:?}");
        let right = [margin(row), score(row), merging::cost(row)];
        assert!(!right.contains(&solve(row)), "{row:?}");
    }
}

#[test]
fn a_program_that_is_right_for_one_problem_or_another_gets_a_question() {
    let script = |input: &Input, _: &[Input]| {
        let solve = if input.size() < 7 { margin } else { score };
        number(solve(input.list()))
    };
    let question = try_script(&program(), &script).err().unwrap().to_string();
    assert!(
        question.contains("`--game atcoder` or `--game cses`"),
        "{question}"
    );
}

#[test]
fn a_function_is_for_another_game_only_if_its_answers_are_that_game_s() {
    let mut plain = spec(Shape::Function, &["book"]);
    plain.unlikely_problems = vec![by_id("ring").unwrap()];
    let ring = try_numbers(&plain, ring::margin);
    assert_eq!(
        (ring.target.problem.id, ring.verdict()),
        ("ring", Verdict::Right)
    );
    assert_eq!(try_numbers(&plain, greedy).target.problem.id, "book");
}

#[test]
fn another_answer_than_the_one_asked_for_will_do_unless_it_is_strict() {
    for (shape, id) in [(Shape::Function, "book"), (Shape::Method, "486")] {
        let mut spec = spec(shape, &[id]);
        let findings = try_numbers(&spec, score);
        assert_eq!(findings.target.form.meaning, "Alice's score");
        assert_eq!(findings.verdict(), Verdict::Right);
        spec.is_strict = true;
        assert_eq!(try_numbers(&spec, score).verdict(), Verdict::Wrong);
    }
    let cses = spec(Shape::Program, &["cses"]);
    assert_eq!(try_numbers(&cses, margin).verdict(), Verdict::Wrong);
}

#[test]
fn one_and_zero_are_booleans_but_text_is_not() {
    let spec = spec(Shape::Method, &["486"]);
    let digits = try_numbers(&spec, |row| (margin(row) >= 0).into());
    assert_eq!(digits.verdict(), Verdict::Right);
    let script = |input: &Input, _: &[Input]| {
        reply(Answer::Word((margin(input.list()) >= 0).to_string()))
    };
    assert_eq!(try_script(&spec, &script).unwrap().verdict(), Verdict::Wrong);
}

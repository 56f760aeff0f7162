//! Solutions to 877, whose answers within the limits prove nothing.

use super::*;
use stone_game::linear::margin;

/// The two sides of a comparison, given the row.
type Sides<'a> = &'a dyn Fn(&[i32]) -> [i64; 2];

/// A method with one comparison.
fn method(operator: &str) -> Spec {
    let comparison = Comparison {
        text: format!("a {operator} b"),
        line: 1,
        operator: Some(operator.into()),
        drops_sign: false,
    };
    let decision =
        Decision { is_constant: false, comparisons: vec![comparison] };
    Spec { decision, returns_boolean: true, ..spec(Shape::Method, &["877"]) }
}

/// The findings on a solution whose answer is `answer` of its comparison's
/// result, which it makes `count` times.
fn deciding(
    spec: &Spec,
    count: u64,
    sides: Sides,
    answer: fn(bool) -> bool,
) -> Findings {
    let respond = |input: &Input, is_negated: bool| {
        let sides = sides(input.list()).map(|side| side as f64);
        let comparisons = &spec.decision.comparisons;
        let result = comparisons[0].result(sides[0] - sides[1]);
        Response {
            seen: vec![Some(Seen { count, sides }); comparisons.len()],
            ..response(Answer::YesNo(answer(result != is_negated)))
        }
    };
    let script = |it: &Input, _: &[Input]| Reply::Answered(respond(it, false));
    try_with_copy(spec, &script, &|input| Some(respond(input, true))).unwrap()
}

fn comparing(operator: &str, sides: Sides) -> Findings {
    deciding(&method(operator), 1, sides, |result| result)
}

/// The name of what its answers are based on.
fn basis(findings: Findings) -> String {
    let Outcome::Accepted(basis, _) = findings.outcome else {
        return format!("{:?}", findings.verdict());
    };
    format!("{basis:?}").split('(').next().unwrap().into()
}

/// The margin of a solution that takes the count to be even.
fn leaning(row: &[i32]) -> i64 {
    if row.len().is_multiple_of(2) { margin(row) } else { -margin(row) }
}

/// Alice's score and Bob's.
fn scores(row: &[i32], margin: i64) -> [i64; 2] {
    [margin, -margin].map(|lead| (total(row) + lead) / 2)
}

#[test]
fn to_name_every_winner_is_right_though_nothing_is_seen() {
    let script =
        |row: &Input, _: &[Input]| reply(Answer::YesNo(margin(row.list()) > 0));
    let findings = try_script(&spec(Shape::Method, &["877"]), &script).unwrap();
    assert!(matches!(findings.outcome, Outcome::RightWhereOpen(100..)));
}

#[test]
fn a_test_of_perfect_numbers_must_turn_where_the_winner_changes() {
    type Test = (&'static str, fn(i64, i64) -> [i64; 2], bool);
    let tests: [Test; 17] = [
        (">", |alice, bob| [alice - bob, 0], true),
        (">=", |alice, bob| [alice - bob, 0], true),
        (">", |alice, bob| [alice - bob, -1], true),
        (">=", |alice, bob| [alice - bob, 1], true),
        ("<", |alice, bob| [bob - alice, 0], true),
        (">", |alice, bob| [10 * alice, 10 * bob], true),
        (">", |alice, bob| [2 * alice, alice + bob], true),
        (">", |alice, bob| [alice, (alice + bob) / 2], true),
        (">", |alice, bob| [(alice + bob + 1) / 2, bob], true),
        (">=", |alice, bob| [alice, (alice + bob) / 2], false),
        (">=", |alice, bob| [alice - bob, -1], false),
        (">", |alice, bob| [alice - bob, -1000], false),
        ("!=", |alice, bob| [alice - bob, 0], false),
        ("!=", |alice, bob| [alice - bob, -1], false),
        (">", |alice, _| [alice, 0], false),
        (">", |alice, bob| [(alice - bob).abs(), 0], false),
        (">", |alice, bob| [(alice - bob).abs().max(1), 0], false),
    ];
    for (index, (operator, test, is_right)) in tests.into_iter().enumerate() {
        let expected = match is_right {
            true => ["Right", "Sound"],
            false => ["WrongTest", "WrongTest"],
        };
        let found = [margin, leaning].map(|solve| {
            basis(comparing(operator, &|row| {
                let [alice, bob] = scores(row, solve(row));
                test(alice, bob)
            }))
        });
        assert_eq!(found, expected, "test {index}");
    }
}

#[test]
fn a_lucky_solution_is_shown_a_small_row_on_which_it_names_the_wrong_winner() {
    let adds = comparing(">", &|row| [total(row), 0]);
    assert_eq!((adds.verdict(), adds.row().len()), (Verdict::Lucky, 3));
    assert!(margin(adds.row()) < 0);
    assert!(adds.named().unwrap().starts_with("minimax.html"));
}

#[test]
fn numbers_that_go_wrong_only_on_long_rows_are_lucky() {
    for solve in [margin, leaning] {
        let error = |row: &[i32]| 1000 * (row.len() as i64 / 300);
        let findings = comparing(">", &|row| [solve(row) + error(row), 0]);
        let Outcome::Accepted(Basis::WrongNumbers(_, row, _), _) =
            findings.outcome
        else {
            panic!("it is {:?}", findings.verdict());
        };
        assert_eq!(row.size(), 500);
    }
}

#[test]
fn a_comparison_that_does_not_decide_proves_nothing() {
    let or_true = |sides| basis(deciding(&method(">"), 1, sides, |_| true));
    assert_eq!(or_true(&|row| [margin(row), 0]), "WrongTest");
    assert_eq!(or_true(&|row| [leaning(row), 0]), "Unseen");
    assert_eq!(or_true(&|row| [total(row), 0]), "Unseen");

    let judged = |spec: &Spec, count| {
        basis(deciding(spec, count, &|row| [leaning(row), 0], |it| it))
    };
    assert_eq!(judged(&method(">"), 2), "Unseen");
    let mut twice = method(">");
    twice.decision.comparisons.extend(method("<").decision.comparisons);
    assert_eq!(judged(&twice, 1), "Unseen");
    let mut absolute = method(">");
    absolute.decision.comparisons[0].drops_sign = true;
    assert_eq!(judged(&absolute, 1), "WrongTest");
}

#[test]
fn what_was_not_meant_as_a_score_is_unproven() {
    let parity = comparing(">", &|row| {
        let even = total(&row.iter().copied().step_by(2).collect_vec());
        [even.max(total(row) - even), total(row) / 2]
    });
    assert_eq!(basis(parity), "Shortcut");
    let count = comparing("==", &|row| [row.len() as i64 % 2, 0]);
    assert_eq!(basis(count), "Unseen");
    let ratio = comparing(">=", &|row| {
        [100 * scores(row, leaning(row))[0] / total(row), 50]
    });
    assert_eq!(basis(ratio), "Unseen");
    let mut constant = method(">");
    constant.decision.is_constant = true;
    assert_eq!(
        basis(deciding(&constant, 1, &|_| [1, 0], |_| true)),
        "Constant"
    );
}

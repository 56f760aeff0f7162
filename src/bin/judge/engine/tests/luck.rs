//! Solutions to 877, whose answers say nothing.

use super::*;
use stone_game::linear::margin;

/// A method whose one comparison is `>`.
fn method() -> Brief {
    let comparison = Comparison {
        text: "a > b".into(),
        line: 1,
        operator: Some(">".into()),
        stands_alone: true,
    };
    let decision =
        Decision { is_constant: false, comparisons: vec![comparison] };
    Brief { decision, returns_truth: true, ..brief(Shape::Method, &["877"]) }
}

/// A solution that says `true`, after it has made its comparison so often.
fn saying_true(
    brief: &Brief,
    seen: impl Fn(&[i32]) -> (u64, [i64; 2]),
) -> Findings {
    let script = |input: &Input, _: &[Input]| {
        let (count, sides) = seen(input.list());
        let seen = Seen { count, sides: sides.map(|side| side as f64) };
        reply(Answer::YesNo(true), vec![(count > 0).then_some(seen)])
    };
    try_script(brief, &script).unwrap()
}

fn comparing(sides: impl Fn(&[i32]) -> [i64; 2]) -> Findings {
    saying_true(&method(), |row| (1, sides(row)))
}

fn doubt(findings: Findings) -> Option<Doubt> {
    match findings.outcome {
        Outcome::Unproven(doubt) => Some(doubt),
        _ => None,
    }
}

/// A margin that is too large, though only now and then.
fn hopeful(row: &[i32]) -> i64 {
    margin(row).max(i64::from(row[0]) - i64::from(row[row.len() - 1]))
}

#[test]
fn every_usual_way_to_compare_perfect_numbers_is_right() {
    let ways: [fn(i64, i64) -> [i64; 2]; 8] = [
        |alice, bob| [alice - bob, 0],
        |alice, bob| [0, bob - alice],
        |alice, bob| [alice - bob, 1],
        |alice, bob| [alice, bob],
        |alice, bob| [2 * alice, alice + bob],
        |alice, bob| [alice, (alice + bob) / 2],
        |alice, bob| [(alice + bob + 1) / 2, bob],
        |alice, bob| [alice - (alice + bob) / 2, 0],
    ];
    for (index, way) in ways.iter().enumerate() {
        let findings = comparing(|row| {
            let alice = (total(row) + margin(row)) / 2;
            way(alice, total(row) - alice)
        });
        assert_eq!(findings.verdict(), Verdict::Right, "way {index}");
    }
}

#[test]
fn wrong_numbers_are_lucky_on_a_small_row() {
    let adds = comparing(|row| [total(row), 0]);
    assert_eq!((adds.verdict(), adds.row()), (Verdict::Lucky, &[1, 2][..]));
    assert_eq!(adds.failure().unwrap().fault, Fault::Compared([3.0, 0.0]));
    assert!(adds.named().unwrap().starts_with("minimax.html"));

    let unknown = comparing(|row| [hopeful(row), 0]);
    assert_eq!((unknown.verdict(), unknown.named()), (Verdict::Lucky, None));
    assert_eq!(unknown.row().len(), 4);
}

#[test]
fn numbers_that_go_wrong_only_on_long_rows_are_lucky() {
    let outgrown =
        comparing(|row| [margin(row) + 1000 * (row.len() as i64 / 300), 0]);
    assert_eq!(
        (outgrown.verdict(), outgrown.row().len()),
        (Verdict::Lucky, 300)
    );
}

#[test]
fn the_parity_argument_and_a_constant_are_unproven() {
    let parity = comparing(|row| {
        let even = total(&row.iter().copied().step_by(2).collect_vec());
        [even.max(total(row) - even), total(row) / 2]
    });
    assert_eq!(doubt(parity), Some(Doubt::Shortcut));
    let mut constant = method();
    constant.decision = Decision { is_constant: true, comparisons: Vec::new() };
    assert_eq!(
        doubt(saying_true(&constant, |_| (0, [0, 0]))),
        Some(Doubt::Constant)
    );
}

#[test]
fn a_comparison_that_may_not_decide_the_answer_accuses_no_one() {
    type Watch = fn(&[i32]) -> (u64, [i64; 2]);
    let doubtful: [(&str, Watch); 5] = [
        ("made often", |row| (2, [hopeful(row), 0])),
        ("not always made", |row| (u64::from(row[0] > 1), [hopeful(row), 0])),
        ("true or false", |row| {
            (1, [row[0].into(), row[row.len() - 1].into()])
        }),
        ("of the count", |row| (1, [row.len() as i64, 0])),
        ("of a code", |row| (1, [2000 + hopeful(row) * 2, 2000])),
    ];
    for (why, seen) in doubtful {
        assert_eq!(
            doubt(saying_true(&method(), seen)),
            Some(Doubt::Opaque),
            "{why}"
        );
    }
    let mut guard = method();
    guard.decision.comparisons[0].stands_alone = false;
    let findings = saying_true(&guard, |row| (1, [total(row), 0]));
    assert_eq!(doubt(findings), Some(Doubt::Opaque));
}

#[test]
fn strange_numbers_that_always_name_the_winner_are_not_lucky() {
    let script = |input: &Input, _: &[Input]| {
        let tenfold = 10 * margin(input.list());
        let seen = Seen { count: 1, sides: [tenfold as f64, 0.0] };
        reply(Answer::YesNo(tenfold > 0), vec![Some(seen)])
    };
    assert_eq!(
        doubt(try_script(&method(), &script).unwrap()),
        Some(Doubt::Opaque)
    );
}

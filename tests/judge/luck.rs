//! On 877, where `true` always passes, the judge asks for more.

use crate::support::judge;
use crate::{GREEDY, ONE_ROW, method};

/// A method that takes the count to be even, and ends with this test of `m`.
fn leaning(test: &str) -> String {
    let m = "let m = margin(&piles) * [1, -1][piles.len() % 2];";
    method("stone_game", "bool", &format!("{m} {test}")) + ONE_ROW
}

#[test]
fn to_name_every_winner_is_right_however_it_is_done() {
    let body = "matches!(margin(&piles).cmp(&0), std::cmp::Ordering::Greater)";
    judge("a.rs", &(method("stone_game", "bool", body) + ONE_ROW))
        .is(0, &["Right on all", "named the winner of each"]);
}

#[test]
fn one_that_leans_on_the_even_count_is_right_only_by_its_comparison() {
    let test = "if piles.len() == 2 { return true } !(m < 0)";
    judge("a.rs", &leaning(test))
        .is(0, &["Right on all", "`m < 0`, on line 1"]);
    judge("a.rs", &leaning("m != 0"))
        .is(0, &["Lucky: it passes all", "does not turn where"]);
    judge("a.rs", &leaning("m > 0 || true")).is(0, &["Unproven"]);
}

#[test]
fn other_numbers_are_lucky() {
    let text = method("stone_game", "bool", "margin(&piles).abs() + 2 > 1");
    let phrases = ["Lucky", "names the wrong winner on [", "You compare"];
    judge("a.rs", &(text + GREEDY)).is(0, &phrases);
}

#[test]
fn true_is_sound_but_unproven() {
    let text = method("stone_game", "bool", "true")
        .replace("impl ", "impl super::")
        + "use crate::Solution;";
    let phrases = [
        "Unproven: it passes all",
        "Yours is `return true`",
        "names the wrong winner on [",
        "tied games: gives true, not false, on [1, 1]",
    ];
    judge("a.rs", &text).is(0, &phrases);
}

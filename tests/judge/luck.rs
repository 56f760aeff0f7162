//! On 877, where `true` always passes, the judge watches the comparison.

use crate::support::judge;
use crate::{GREEDY, ONE_ROW, method};

#[test]
fn the_numbers_of_perfect_play_are_right() {
    let text = method("stone_game", "bool", "margin(&piles) > 0") + ONE_ROW;
    let phrases = ["Right on all", "`margin(&piles) > 0`, on line 1"];
    judge("a.rs", &text).is(0, &phrases).never_says("no piles");
}

#[test]
fn other_numbers_are_lucky() {
    let text = method("stone_game", "bool", "margin(&piles).abs() + 2 > 1");
    let phrases = ["Lucky: it passes all", "You compare", "Perfect game"];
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
        "odd count: gives true, not false, on [1, 3, 1]",
        "tied games: gives true, not false, on [1, 1]",
    ];
    judge("a.rs", &text).is(0, &phrases);
}

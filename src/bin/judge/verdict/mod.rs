//! Puts a trial's findings into words.

mod failure;
mod page;
mod success;
mod words;

use crate::games::Game;
use crate::languages::Solution;
use crate::trial::Findings;
use page::Page;

/// The verdict, ready to print.
pub fn write(solution: &Solution, findings: &Findings) -> String {
    let mut page = Page::default();
    page.table(&[
        ("Solution", what(solution)),
        ("Game", game(findings.game)),
        ("Answer", format!("taken as {}", words::reading(findings.reading))),
    ]);
    match &findings.failure {
        Some(failure) => failure::write(&mut page, findings, failure),
        None => success::write(&mut page, solution, findings),
    }
    if findings.chatty && findings.failure.is_none() {
        page.say(
            "The program prints more than its answer. That was overlooked \
             here, but a real judge will reject it: send the rest to standard \
             error.",
        );
    }
    let asked = findings.game.asks_for();
    if findings.failure.is_none()
        && findings.reading != asked
        && findings.game != Game::Book
        && !solution.is_plain()
    {
        page.say(&format!(
            "Before you submit it, remember what {} asks for: {}.",
            findings.game.title(),
            words::reading(asked)
        ));
    }
    page.finish()
}

fn what(solution: &Solution) -> String {
    let shape = match &solution.function {
        Some(function) => format!("`{}`", function.name),
        None => "a whole program".into(),
    };
    match solution.language() {
        Some(language) => {
            format!("{}, {shape} in {}", solution.name, language.name)
        }
        None => format!("`{}`, {shape}", solution.name),
    }
}

fn game(game: Game) -> String {
    let limits = game.limits();
    let promises = match game {
        Game::Book => ", any count and total",
        Game::Original => ", even count, odd total",
        _ => "",
    };
    format!(
        "{}: {} to {} piles of {} to {}{promises}",
        game.title(),
        limits.count.start(),
        words::number(*limits.count.end() as i64),
        words::number((*limits.values.start()).into()),
        words::number((*limits.values.end()).into()),
    )
}

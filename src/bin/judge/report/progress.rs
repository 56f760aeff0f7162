//! What a terminal shows while the judge works. It goes to standard error.

use super::page::printable;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

/// Counts the files that are done, of `total`.
pub fn of_files(total: usize) -> ProgressBar {
    spinning(ProgressBar::new(total as u64), "{spinner} {pos} of {len} judged")
}

/// Counts the inputs that the solution `name` has been given.
pub fn of_inputs(name: &str) -> ProgressBar {
    let bar = ProgressBar::new_spinner().with_message(printable(name));
    spinning(bar, "{spinner} {msg}: {pos} tried")
}

fn spinning(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("it is valid");
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

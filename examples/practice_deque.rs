//! A submission for AtCoder's Deque.

#[path = "shared/read_row.rs"]
mod read_row;

use read_row::read_row;
use stone_game::one_row::margin;

// ANCHOR: main
fn main() -> Result<(), String> {
    println!("{}", margin(&read_row()?));
    Ok(())
}
// ANCHOR_END: main

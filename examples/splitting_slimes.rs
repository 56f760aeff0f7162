//! A submission for AtCoder's Slimes.

#[path = "shared/read_row.rs"]
mod read_row;

use read_row::read_row;
use stone_game::merging::cost;

// ANCHOR: main
fn main() -> Result<(), String> {
    println!("{}", cost(&read_row()?));
    Ok(())
}
// ANCHOR_END: main

//! A submission for CSES's Removal Game.

#[path = "shared/read_row.rs"]
mod read_row;

use read_row::read_row;
use stone_game::one_row::margin;

// ANCHOR: main
fn main() -> Result<(), String> {
    let piles = read_row()?;
    let total: i64 = piles.iter().map(|&pile| i64::from(pile)).sum();
    println!("{}", (total + margin(&piles)) / 2);
    Ok(())
}
// ANCHOR_END: main

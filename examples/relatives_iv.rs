//! The first heaps that are lost in Stone Game IV.

use stone_game::relatives::stone_game_iv::alice_wins;

// ANCHOR: main
fn main() {
    print!("Lost heaps up to 40:");
    for heap in 0..=40 {
        if !alice_wins(heap) {
            print!(" {heap}");
        }
    }
    println!();
}
// ANCHOR_END: main

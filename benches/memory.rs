//! The most heap that each case holds at once, as a line of JSON a case.
//! It is a program apart so that counting allocations slows no timed run.

mod cases;

use cases::Case;
use std::hint::black_box;

fn main() {
    for case in cases::all() {
        let rows = case.rows();
        let Case { solver, margin, shape, piles } = case;
        let solve = || _ = black_box(margin(&rows[..piles]));
        let bytes = allocation_counter::measure(solve).bytes_max;
        println!(
            r#"{{"solver":"{solver}","shape":"{shape}","piles":{piles},"bytes":{bytes}}}"#
        );
    }
}

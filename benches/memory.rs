//! The most heap that each case holds at once, as a line a case.
//! It is a program apart so that counting allocations slows no timed run.

mod cases;
mod rows;

use std::hint::black_box;

fn main() {
    for case in cases::Case::all() {
        let row = rows::rows(case).next().expect("there are eight or more");
        let solve = case.solver.facts().solve;
        let once = || _ = black_box(solve(&row));
        println!("{case} {}", allocation_counter::measure(once).bytes_max);
    }
}

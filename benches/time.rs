//! The time that each case takes on one row.

mod cases;
mod rows;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use std::{cell::LazyCell, hint::black_box, time::Duration};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400))
        .configure_from_args();
    for case in cases::Case::all() {
        let solve = case.solver.facts().solve;
        // A case that is filtered out needs no rows.
        let end_to_end: LazyCell<Vec<i32>, _> =
            LazyCell::new(|| rows::rows(case).flatten().collect());
        let mut rows = None;
        let [shape, solver, piles] = case.id();
        let id = BenchmarkId::new(solver, piles);
        let mut group = criterion.benchmark_group(shape);
        group.sampling_mode(SamplingMode::Flat).bench_function(id, |bencher| {
            let rows = rows
                .get_or_insert_with(|| end_to_end.chunks(case.piles).cycle());
            bencher.iter(|| rows.next().map(black_box).map(solve));
        });
    }
    criterion.final_summary();
}

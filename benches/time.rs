//! The time that each case takes on one row.

mod cases;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use std::{hint::black_box, time::Duration};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(15)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    for case in cases::all() {
        let rows = case.rows();
        let mut rows = rows.chunks(case.piles).cycle();
        let id = BenchmarkId::new(case.solver, case.piles);
        let mut group = criterion.benchmark_group(case.shape);
        group.sampling_mode(SamplingMode::Flat).bench_function(id, |bencher| {
            bencher.iter(|| rows.next().map(black_box).map(case.margin));
        });
    }
    criterion.final_summary();
}

//! Seeded rows with the crate's answers, a line of JSON each, against which
//! the board's and the trace's JavaScript is tested.

use stone_game::{greedy, parity::Strategy, scores, table};

fn main() {
    let mut rng = fastrand::Rng::with_seed(877);
    for values in [-3..=3, 1..=500, i32::MIN..=i32::MAX] {
        for _ in 0..1500 {
            let n = rng.usize(0..=30);
            let piles: Vec<i32> =
                (0..n).map(|_| rng.i32(values.clone())).collect();
            let (alice, bob) = scores(&piles);
            let parity = Strategy::new(&piles).map_or("null".into(), |plan| {
                format!("[{},{}]", plan.choose(0, n - 1), plan.lead())
            });
            // Short rows also give f(l, r), for each l from r = l on.
            let traced = if n <= 10 { n } else { 0 };
            let f: Vec<Vec<i64>> = (0..traced)
                .map(|l| (l..n).map(|r| table::margin(&piles[l..=r])).collect())
                .collect();
            println!(
                r#"{{"piles":{piles:?},"scores":[{alice},{bob}],"perfect":{:?},"greedy":{:?},"parity":{parity},"f":{f:?}}}"#,
                table::moves(&piles),
                greedy::moves(&piles),
            );
        }
    }
}

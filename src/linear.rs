//! Fuse the peaks, then take the larger end: O(n) time and space, with no
//! recursion and no size limit. Fusing is Tomasz Idziaszek's method.
//!
//! ```
//! use stone_game::linear;
//!
//! assert_eq!(linear::margin(&[4, 7, 2, 9, 5, 2]), 7);
//! // Alice takes pile 3, Bob pile 0, Alice pile 1, Bob pile 2.
//! assert_eq!(linear::moves(&[3, 7, 2, 3]), [3, 0, 1, 2]);
//! ```

// ANCHOR: solver
// ANCHOR: push
/// Adds `pile` to a stack that has no peak, and fuses until it has none again.
fn push(stack: &mut Vec<i64>, pile: i32) {
    let mut y = i64::from(pile);
    while let [.., x, m] = stack[..] {
        if m < x.max(y) {
            break;
        }
        stack.pop();
        stack.pop();
        y += x - m;
    }
    stack.push(y);
}
// ANCHOR_END: push

/// Alice's stones minus Bob's under perfect play.
pub fn margin(piles: &[i32]) -> i64 {
    let mut stack = Vec::with_capacity(piles.len());
    for &pile in piles {
        push(&mut stack, pile);
    }

    // What is left is a valley, where the larger end is always a best move.
    let mut valley = &stack[..];
    let (mut margin, mut sign) = (0, 1);
    while let (Some(&left), Some(&right)) = (valley.first(), valley.last()) {
        margin += sign * left.max(right);
        sign = -sign;
        let last = valley.len() - 1;
        valley = if left >= right { &valley[1..] } else { &valley[..last] };
    }
    margin
}
// ANCHOR_END: solver

// ANCHOR: moves
/// Each pile's rating as a right end: the stack's top once it is pushed.
fn ratings(piles: &[i32]) -> Vec<i64> {
    let (mut stack, mut tops) = (Vec::new(), Vec::new());
    for &pile in piles {
        push(&mut stack, pile);
        tops.push(stack[stack.len() - 1]);
    }
    tops
}

/// A perfect game: the piles' indices in the order taken, Alice's first.
pub fn moves(piles: &[i32]) -> Vec<usize> {
    let as_right = ratings(piles);
    let reversed: Vec<i32> = piles.iter().rev().copied().collect();
    let mut as_left = ratings(&reversed);
    as_left.reverse();

    let mut moves = Vec::new();
    let (mut l, mut r) = (0, piles.len().saturating_sub(1));
    for _ in piles {
        if l == r || as_left[l] >= as_right[r] {
            moves.push(l);
            l += 1;
        } else {
            moves.push(r);
            r -= 1;
        }
    }
    moves
}
// ANCHOR_END: moves

/// `moves` meets only the intervals of one game. A blunder leads to the others.
#[test]
fn the_ratings_choose_a_best_move_on_every_interval() {
    let mut rng = fastrand::Rng::with_seed(877);
    for values in [0..=2, -5..=5, i32::MIN..=i32::MAX] {
        for _ in 0..300 {
            let piles: Vec<i32> =
                (0..14).map(|_| rng.i32(values.clone())).collect();
            let reversed: Vec<i32> = piles.iter().rev().copied().collect();
            let (as_right, as_left) = (ratings(&piles), ratings(&reversed));
            let f = |l, end| crate::one_row::margin(&piles[l..end]);
            for (l, r) in (0..14).flat_map(|l| (l..14).map(move |r| (l, r))) {
                let (left, right) = (as_left[13 - l], as_right[r]);
                let left_is_best =
                    f(l, r + 1) + f(l + 1, r + 1) == i64::from(piles[l]);
                let right_is_best =
                    f(l, r + 1) + f(l, r) == i64::from(piles[r]);
                assert!(left < right || left_is_best, "{l}..={r} of {piles:?}");
                assert!(
                    right < left || right_is_best,
                    "{l}..={r} of {piles:?}"
                );
            }
        }
    }
}

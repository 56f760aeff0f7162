//! The recurrence in four other forms, which agree.

// ANCHOR: main
/// Both scores: the mover's stones and the opponent's.
pub fn both(p: &[i64], l: usize, r: usize) -> (i64, i64) {
    if l == r {
        return (p[l], 0);
    }
    let (x, y) = both(p, l + 1, r);
    let take_left = (p[l] + y, x);
    let (x, y) = both(p, l, r - 1);
    let take_right = (p[r] + y, x);
    if take_left.0 >= take_right.0 { take_left } else { take_right }
}

/// Whose turn: Alice's stones, whoever is to move.
pub fn alice(p: &[i64], l: usize, r: usize, her_turn: bool) -> i64 {
    if l == r {
        return if her_turn { p[l] } else { 0 };
    }
    let left = alice(p, l + 1, r, !her_turn);
    let right = alice(p, l, r - 1, !her_turn);
    if her_turn { (p[l] + left).max(p[r] + right) } else { left.min(right) }
}

/// Two moves at a time: the mover's stones.
pub fn two_moves(p: &[i64], l: usize, r: usize) -> i64 {
    // Of one pile or two, the mover gets only the larger.
    if r - l < 2 {
        return p[l].max(p[r]);
    }
    let middle = two_moves(p, l + 1, r - 1);
    let take_left = p[l] + middle.min(two_moves(p, l + 2, r));
    let take_right = p[r] + middle.min(two_moves(p, l, r - 2));
    take_left.max(take_right)
}

/// Total minus: the mover's stones.
pub fn total_minus(p: &[i64], l: usize, r: usize) -> i64 {
    if l == r {
        return p[l];
    }
    let total: i64 = p[l..=r].iter().sum();
    total - total_minus(p, l + 1, r).min(total_minus(p, l, r - 1))
}

fn compare(p: &[i64]) {
    let r = p.len() - 1;
    let (mover, opponent) = both(p, 0, r);
    println!("both scores: {mover} and {opponent}");
    println!("  whose turn:  {}", alice(p, 0, r, true));
    println!("  two moves:   {}", two_moves(p, 0, r));
    println!("  total minus: {}", total_minus(p, 0, r));
}

fn main() {
    compare(&[3, 7, 2, 3]);
    compare(&[4, -6, -1, 9, 5]);
}
// ANCHOR_END: main

// This module's documentation is in lib.rs, so that a test can `include!` the
// file with piles that count their reads.

// ANCHOR: skim
/// A shortcut: an end that exceeds its neighbour is its own longest block.
/// Plays while both ends do, and gives what is left, the margin and the sign.
/// (With `&mut unread`, as in `cut`, the loop compiles to one half as fast.)
fn skim(mut unread: &[i32]) -> (&[i32], i64, i64) {
    let (mut margin, mut sign) = (0, 1);
    while let [a, b, .., y, z] = *unread {
        if a <= b || z <= y {
            break;
        }
        (margin, sign) = (margin + sign * i64::from(a.max(z)), -sign);
        let last = unread.len() - 1;
        unread = if a >= z { &unread[1..] } else { &unread[..last] };
    }
    (unread, margin, sign)
}
// ANCHOR_END: skim

// ANCHOR: solver
/// Removes the longest block at one end, and gives the pile that it fuses to.
#[inline(always)] // For speed: each direction gets its own copy.
fn cut(unread: &mut &[i32], from_left: bool) -> Option<i64> {
    let last = unread.len().checked_sub(1)?;
    let pile = |i| i64::from(unread[if from_left { i } else { last - i }]);
    let (mut sum, mut count) = (pile(0), 1);
    let (mut least, mut length) = (sum, count);
    while count < last {
        let m = pile(count);
        if m < sum {
            break;
        }
        sum += pile(count + 1) - m;
        count += 2;
        if sum <= least {
            (least, length) = (sum, count);
        }
    }
    let kept = unread.len() - length;
    *unread = if from_left { &unread[length..] } else { &unread[..kept] };
    Some(least)
}

/// Alice's stones minus Bob's under perfect play.
pub fn margin(piles: &[i32]) -> i64 {
    // Without the shortcut, start from (piles, 0, 1).
    let (mut unread, mut margin, mut sign) = skim(piles);
    let mut left = cut(&mut unread, true);
    let mut right = cut(&mut unread, false);
    while let Some(larger) = left.max(right) {
        (margin, sign) = (margin + sign * larger, -sign);
        if left >= right {
            left = cut(&mut unread, true);
        } else {
            right = cut(&mut unread, false);
        }
    }
    margin
}
// ANCHOR_END: solver

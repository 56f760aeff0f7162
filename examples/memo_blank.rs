//! What it costs to let a real margin stand for "not computed".

// ANCHOR: main
struct Memo {
    pile: i64,
    marker: i64,
    cache: [[i64; 20]; 20],
    calls: u64,
}

impl Memo {
    fn f(&mut self, l: usize, r: usize) -> i64 {
        self.calls += 1;
        if l == r {
            return self.pile;
        }
        // WRONG if a margin can equal the marker.
        if self.cache[l][r] == self.marker {
            let take_left = self.pile - self.f(l + 1, r);
            let take_right = self.pile - self.f(l, r - 1);
            self.cache[l][r] = take_left.max(take_right);
        }
        self.cache[l][r]
    }
}

fn count(pile: i64, marker: i64) {
    let mut memo = Memo { pile, marker, cache: [[marker; 20]; 20], calls: 0 };
    let margin = memo.f(0, 19);
    print!("piles of {pile}, marker {marker}: ");
    println!("margin {margin}, {} calls", memo.calls);
}

fn main() {
    count(0, 99);
    count(0, 0);
    count(-1, 99);
    count(-1, -1);
}
// ANCHOR_END: main

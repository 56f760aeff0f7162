//! The judge's driver for Rust: calls the reader's function on each row.

use std::{fmt::Display, io, str::FromStr};

/// What LeetCode supplies. A reader's own `Solution` shadows it.
pub mod supplied {
    /// The owner of the method.
    pub struct Solution;
}

/// A type in which a function may take the piles.
pub trait Piles {
    /// The piles on a line of input.
    fn parse(line: &str) -> Self;
}

impl<T: FromStr> Piles for Vec<T> {
    fn parse(line: &str) -> Self {
        let pile = |word: &str| {
            word.parse().ok().expect("a pile does not fit the piles' type")
        };
        line.split_whitespace().map(pile).collect()
    }
}

macro_rules! borrowed {
    ($($piles:ty),*) => {$(
        impl<T: FromStr + 'static> Piles for $piles {
            fn parse(line: &str) -> Self {
                let piles: &mut Vec<T> = Box::leak(Box::new(Vec::parse(line)));
                piles
            }
        }
    )*};
}
borrowed!(&[T], &mut [T], &Vec<T>, &mut Vec<T>);

/// Reports `function`'s answer to each line of standard input.
pub fn serve<P: Piles, A: Display>(function: impl Fn(P) -> A) {
    eprintln!("\n@stone-judge ready");
    for line in io::stdin().lines().map_while(Result::ok) {
        let answer = function(P::parse(&line));
        eprintln!("\n@stone-judge {answer}");
    }
}

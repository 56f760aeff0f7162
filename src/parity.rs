//! The strategy that wins every row with an even count and an odd total,
//! though not always by the most.
//!
//! ```
//! use stone_game::parity::{Refusal, Strategy};
//!
//! let strategy = Strategy::new(&[2, 1, 2, 4])?;
//! assert_eq!(strategy.lead(), 1); // Perfect play wins by 3.
//! assert_eq!(strategy.choose(0, 3), 3);
//! assert_eq!(Strategy::new(&[1, 3, 1]), Err(Refusal::OddCount));
//! # Ok::<(), Refusal>(())
//! ```

mod plan;

use std::{error::Error, fmt};

/// Which of LeetCode's two promises a row breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Both ends are in one class, so Alice has no choice of class.
    OddCount,
    /// The two classes may hold the same number of stones.
    EvenTotal,
}

/// Alice's plan: take every even-indexed pile, or every odd-indexed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    even_minus_odd: i64,
}

impl Strategy {
    /// The plan for a row with an even count and an odd total.
    ///
    /// # Errors
    ///
    /// On any other row.
    pub fn new(piles: &[i32]) -> Result<Strategy, Refusal> {
        let even_minus_odd = plan::even_minus_odd(piles);
        if piles.len() % 2 == 1 {
            Err(Refusal::OddCount)
        } else if even_minus_odd % 2 == 0 {
            // Two numbers' difference is even just when their sum is.
            Err(Refusal::EvenTotal)
        } else {
            Ok(Strategy { even_minus_odd })
        }
    }

    /// The index that Alice takes on her turn, when piles `l` to `r` remain.
    pub fn choose(&self, l: usize, r: usize) -> usize {
        plan::choose(self.even_minus_odd, l, r)
    }

    /// How far ahead Alice ends, whatever Bob does.
    pub fn lead(&self) -> i64 {
        self.even_minus_odd.abs()
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Refusal::OddCount => "parity needs an even number of piles",
            Refusal::EvenTotal => "parity needs an odd total of stones",
        })
    }
}

impl Error for Refusal {}

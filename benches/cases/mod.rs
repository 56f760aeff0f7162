//! What is measured. The benchmarks and `cargo book` share this file, which is
//! the one place where either names a solver.

use std::{fmt, hint::black_box};
use stone_game::{by_length, linear, memo, minimax, one_row, scan, table};

/// A function that is timed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solver {
    Minimax,
    Memo,
    Table,
    OneRow,
    ByLength,
    Linear,
    Scan,
    TableMoves,
    LinearMoves,
    /// The least that any solver must do: read every pile once.
    Sum,
}

/// What is known of a solver.
pub struct Facts {
    /// As the book prints it: for a `margin`, the name of its module.
    pub name: &'static str,
    pub solve: fn(&[i32]) -> i64,
    /// The longest row on which it is quick enough to time.
    pub reach: usize,
}

/// The rows that a solver is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Piles of 1 to 500.
    Random,
    /// Piles of 1 to a billion.
    Large,
    /// 1 to n, dealt at random to two slopes: nothing fuses.
    Valley,
}

/// One solver on rows of one length and shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    pub solver: Solver,
    pub piles: usize,
    pub shape: Shape,
}

const LONGEST: usize = 10_000_000;
const LENGTHS: [usize; 8] =
    [10, 20, 100, 500, 5000, 50_000, 1_000_000, LONGEST];

impl Solver {
    /// Those that find the margin, in the order of the book.
    pub const MARGINS: [Solver; 7] = [
        Solver::Minimax,
        Solver::Memo,
        Solver::Table,
        Solver::OneRow,
        Solver::ByLength,
        Solver::Linear,
        Solver::Scan,
    ];

    /// The function that finds a whole game by the same method.
    fn moves(self) -> Option<Solver> {
        match self {
            Solver::Table => Some(Solver::TableMoves),
            Solver::Linear => Some(Solver::LinearMoves),
            _ => None,
        }
    }

    /// Its name, its code and its reach.
    pub fn facts(self) -> Facts {
        let facts = |name, solve, reach| Facts { name, solve, reach };
        match self {
            Solver::Minimax => facts("minimax", minimax::margin, 25),
            Solver::Memo => facts("memo", memo::margin, 5000),
            Solver::Table => facts("table", table::margin, 5000),
            Solver::OneRow => facts("one_row", one_row::margin, 50_000),
            Solver::ByLength => facts("by_length", by_length::margin, 50_000),
            Solver::Linear => facts("linear", linear::margin, LONGEST),
            Solver::Scan => facts("scan", scan::margin, LONGEST),
            Solver::TableMoves => {
                facts("table_moves", |p| count(table::moves(p)), 5000)
            }
            Solver::LinearMoves => {
                facts("linear_moves", |p| count(linear::moves(p)), LONGEST)
            }
            Solver::Sum => facts("sum", sum, LONGEST),
        }
    }
}

fn count(moves: Vec<usize>) -> i64 {
    black_box(moves).len() as i64
}

fn sum(piles: &[i32]) -> i64 {
    piles.iter().map(|&pile| i64::from(pile)).sum()
}

impl Case {
    /// Every case. Those whose times are compared run close together.
    pub fn all() -> Vec<Case> {
        let mut cases = Vec::new();
        let mut add = |solver: Solver, shape, lengths: &[usize]| {
            let within = lengths.iter().filter(|&&n| n <= solver.facts().reach);
            cases.extend(within.map(|&piles| Case { solver, piles, shape }));
        };
        for solver in Solver::MARGINS {
            add(solver, Shape::Random, &LENGTHS);
            if let Some(moves) = solver.moves() {
                add(moves, Shape::Random, &[20, 500, 5000, LONGEST]);
            }
        }
        add(Solver::Minimax, Shape::Random, &[15, 25]);
        add(Solver::ByLength, Shape::Large, &[5000]);
        add(Solver::Sum, Shape::Random, &[LONGEST]);
        for solver in [Solver::Linear, Solver::Scan] {
            add(solver, Shape::Valley, &[1_000_000, LONGEST]);
        }
        cases.sort_by_key(|case| case.piles);
        cases
    }

    /// The shape, the solver and the length, as criterion files them.
    pub fn id(self) -> [String; 3] {
        let shape = format!("{:?}", self.shape).to_lowercase();
        [shape, self.solver.facts().name.to_owned(), self.piles.to_string()]
    }
}

/// `solver/piles` or, if the rows are not random, `solver/piles/shape`.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [shape, solver, piles] = self.id();
        match self.shape {
            Shape::Random => write!(f, "{solver}/{piles}"),
            _ => write!(f, "{solver}/{piles}/{shape}"),
        }
    }
}

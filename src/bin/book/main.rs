//! `cargo book`, and the mdBook preprocessors that check the book.
//!
//! A chapter passes through `source`, `verify` and `render`, and each of those
//! uses only the ones before it. `figures` draws the pictures, which are
//! verified and rendered like the rest. `theme` joins the scripts and styles,
//! `tools` runs programs, and `commands` drives everything. The right answers
//! are in the library's `problems::references`.

mod commands;
mod figures;
mod process;
mod render;
mod source;
mod theme;
mod tools;
mod verify;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use commands::{bless, judge, links, mdbook, measure, preprocess};
use std::{env, path::PathBuf, process::ExitCode};

/// Builds, opens and tests the Stone Game book.
///
/// With no command, builds the book into book/ and opens it. Unless suitable
/// ones are on PATH, mdbook and mdbook-katex are first installed in .tools/.
#[derive(Parser)]
#[command(name = "cargo book", bin_name = "cargo book")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Build the book into book/
    Build,
    /// Serve the book on localhost, and rebuild it when a file changes
    Serve {
        /// The port to serve on
        #[arg(short, long, default_value_t = 3000)]
        port: u16,
    },
    /// Run mdbook test, the build and cargo test
    Test,
    /// Rewrite the outputs and verdicts, and run or judge the code that changed
    Bless {
        /// A judge that is built already, as the tests have
        #[arg(long, hide = true)]
        judge: Option<PathBuf>,
    },
    /// Run the benchmarks and rewrite benches/results.json
    Measure,
    /// A step that mdBook or the tests run; not for use by hand
    #[command(hide = true, subcommand)]
    Internal(Internal),
}

#[derive(Subcommand)]
enum Internal {
    /// The preprocessor that runs before KaTeX
    Listings,
    /// The preprocessor that runs after KaTeX
    Finish,
    /// What `listings` checks, without mdBook
    Check,
    /// Judge the verdicts and the solutions in Rust again
    Judge {
        /// The judge's program
        judge: PathBuf,
        /// Run and judge the translations instead
        #[arg(long)]
        translations: bool,
    },
    /// Check the links in the built book
    Links,
}

/// Works from the book's root, so that messages can give short paths.
fn enter_root() -> Result<()> {
    let here = env::current_dir()?;
    let root = here
        .ancestors()
        .find(|dir| dir.join("book.toml").is_file())
        .context("no book.toml here or above: run this in the book's folder")?;
    Ok(env::set_current_dir(root)?)
}

fn run(command: Option<Command>) -> Result<()> {
    enter_root()?;
    match command {
        None => mdbook::open(),
        Some(Command::Build) => mdbook::build().map(drop),
        Some(Command::Serve { port }) => mdbook::serve(port),
        Some(Command::Test) => mdbook::test(),
        Some(Command::Bless { judge }) => bless::bless(judge),
        Some(Command::Measure) => measure::measure(),
        Some(Command::Internal(step)) => match step {
            Internal::Listings => preprocess::listings(),
            Internal::Finish => preprocess::finish(),
            Internal::Check => preprocess::check(),
            Internal::Judge { judge, translations } => {
                judge::judge(judge, translations)
            }
            Internal::Links => links::check(),
        },
    }
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

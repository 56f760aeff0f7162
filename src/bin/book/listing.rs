//! Pairs each Rust fence with its input and output, and runs it alone.

use crate::chapter::{Chapter, Fence, Kind};
use crate::include::Include;
use crate::tools;
use anyhow::{Context, Result, bail, ensure};
use std::process::{Command, Stdio};
use std::{fs, fs::File, path::Path, time::Duration};
use wait_timeout::ChildExt;

const TIME_LIMIT: Duration = Duration::from_secs(10);

/// A program in a chapter.
pub struct Listing<'a> {
    /// The chapter and line of its Rust fence.
    pub place: String,
    pub code: &'a Fence,
    pub input: Option<&'a Include>,
    pub output: &'a Include,
}

/// A chapter's listings. Every Rust, input and output fence belongs to one.
pub fn find(chapter: &Chapter) -> Result<Vec<Listing<'_>>> {
    let mut fences =
        chapter.fences.iter().filter(|f| !f.includes.is_empty()).peekable();
    let mut listings = Vec::new();
    while let Some(code) = fences.next() {
        let place = chapter.place(&code.range);
        ensure!(
            !matches!(code.kind, Kind::Input | Kind::Output),
            "{place}: this `{}` fence follows no listing",
            code.info
        );
        let main = example(code).context(place.clone())?;
        let mut beside = |kind: Kind, extension: &str| {
            let Some(fence) = fences.next_if(|fence| fence.kind == kind) else {
                return Ok(None);
            };
            let wanted = main.with_extension(extension);
            match &fence.includes[..] {
                [only] if only.path == wanted && only.anchor.is_none() => {
                    Ok(Some(only))
                }
                _ => bail!(
                    "{}: this fence must include all of {}, and no more",
                    chapter.place(&fence.range),
                    wanted.display()
                ),
            }
        };
        // A bad include is the likelier mistake, so report it first.
        code.text().context(place.clone())?;
        let input = beside(Kind::Input, "in")?;
        let output = beside(Kind::Output, "out")?.with_context(|| {
            format!("{place}: no `text,output` fence follows this listing")
        })?;
        listings.push(Listing { place, code, input, output });
    }
    Ok(listings)
}

/// The file that holds a listing's `main`, and names its input and output.
fn example(code: &Fence) -> Result<&Path> {
    let mut paths = code.includes.iter().map(|include| &*include.path);
    paths
        .rfind(|path| path.starts_with("examples"))
        .context("the listing includes no `main` from examples/")
}

/// The whole program for a Rust fence: its text, and what LeetCode would add.
pub fn program(code: &Fence) -> Result<String> {
    let mut program = code.text()?;
    if code.kind == Kind::LeetCode {
        let path = example(code)?.to_owned();
        program += &Include { path, anchor: Some("judge".into()) }.read()?;
    }
    Ok(program)
}

impl Listing<'_> {
    /// Compiles the program with plain `rustc`, and returns what it prints.
    pub fn run(&self) -> Result<String> {
        let dir = tempfile::tempdir()?;
        fs::write(dir.path().join("listing.rs"), program(self.code)?)?;
        for (edition, emit) in [("2021", "metadata"), ("2024", "link")] {
            let mut rustc = Command::new("rustc");
            rustc.args([
                "listing.rs",
                "-Dwarnings",
                "--edition",
                edition,
                "--emit",
                emit,
            ]);
            tools::output(rustc.current_dir(&dir))
                .context("the listing does not compile alone")?;
        }
        let input = match self.input {
            Some(input) => File::open(&input.path)
                .with_context(|| {
                    format!("cannot read the included file {}", input.name())
                })?
                .into(),
            None => Stdio::null(),
        };
        execute(&dir.path().join("listing"), input)
    }
}

fn execute(program: &Path, input: Stdio) -> Result<String> {
    // The pipes are read only after it exits. A listing that prints without
    // end therefore stalls on a full pipe, and cannot fill the memory.
    let mut child = Command::new(program)
        .env("RUST_BACKTRACE", "0")
        .stdin(input)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    if child.wait_timeout(TIME_LIMIT)?.is_none() {
        child.kill()?;
        child.wait()?;
        bail!("the listing did not end within {TIME_LIMIT:?}");
    }
    let output = child.wait_with_output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success() && complaint.is_empty(),
        "the listing failed or wrote to standard error ({}):\n{}",
        output.status,
        complaint.trim()
    );
    Ok(String::from_utf8(output.stdout)?)
}

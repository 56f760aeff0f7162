//! Carries out a language's plan in a temporary folder.

use super::complaint::{self, Tidier};
use super::process::{Event, Process};
use crate::languages::{Language, Origin, Plan, Solution, pattern};
use anyhow::{Context, Result, bail};
use std::process::{Command, ExitStatus, Stdio};
use std::{env, ffi::OsString, fs, path::Path, time::Duration};
use tempfile::TempDir;

/// How long a compiler may take.
const COMPILING: Duration = Duration::from_secs(120);

/// A solution that can be started.
pub struct Built<'a> {
    solution: &'a Solution,
    words: Vec<OsString>,
    /// Where it was built and is run. A command runs where it was given.
    folder: Option<TempDir>,
    tidier: Tidier,
}

impl<'a> Built<'a> {
    /// Builds `solution`, if it is a file.
    pub fn new(solution: &'a Solution) -> Result<Built<'a>> {
        let (language, outline) = match &solution.origin {
            Origin::File(language, outline) => (language, outline),
            Origin::Command(words) => {
                let (words, tidier) = (words.clone(), Tidier::default());
                return Ok(Built { solution, words, folder: None, tidier });
            }
        };
        let plan = (language.plan)(outline, solution.function.as_ref());
        let folder = TempDir::with_prefix("stone-judge-")
            .context("cannot make a temporary folder")?;
        let path = folder.path().to_owned();
        let source = (plan.source.0, &*plan.source.1);
        for (name, text) in plan.support.iter().chain([&source]) {
            let file = path.join(name);
            fs::create_dir_all(file.parent().unwrap_or(&path))?;
            fs::write(file, text)?;
        }
        let built = Built {
            solution,
            words: resolve(&plan.run, &path, language)?,
            folder: Some(folder),
            tidier: Tidier::new(&path, source.0, &solution.name)?,
        };
        built.compile(&plan, &path, language)?;
        Ok(built)
    }

    /// The command that starts it.
    pub fn command(&self) -> Command {
        self.command_of(&self.words)
    }

    /// What a process that has died said last.
    pub fn last_words(
        &self,
        process: &Process,
        status: ExitStatus,
    ) -> Result<String> {
        Ok(complaint::of_a_crash(&self.errors(process)?, status))
    }

    fn command_of(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env("ONLINE_JUDGE", "1");
        command.env("RUST_BACKTRACE", "0").env("NO_COLOR", "1");
        if let Some(folder) = &self.folder {
            // A compiler that is stopped leaves its own temporary files.
            command.current_dir(folder).env("TMPDIR", folder.path());
        }
        command
    }

    fn compile(
        &self,
        plan: &Plan,
        folder: &Path,
        language: &Language,
    ) -> Result<()> {
        let name = &self.solution.name;
        let mut first_errors = None;
        for build in &plan.builds {
            let command = self.command_of(&resolve(build, folder, language)?);
            let mut compiler =
                Process::start(command, Stdio::null(), Stdio::null())?;
            match compiler.wait(COMPILING)? {
                Event::Ended(status) if status.success() => return Ok(()),
                Event::Ended(_) => {
                    first_errors.get_or_insert(self.errors(&compiler)?);
                }
                _ => bail!("{name} was still compiling after {COMPILING:?}"),
            }
        }
        bail!(
            "{name} does not compile. Mend this, and try again:\n\n{}",
            complaint::of_a_compiler(&first_errors.unwrap_or_default())
        )
    }

    /// A process's error text. A missing library is no fault in the solution,
    /// so that ends the trial.
    fn errors(&self, process: &Process) -> Result<String> {
        let errors = self.tidier.tidy(&process.errors());
        if let Some(language) = self.solution.language()
            && let Some(missing) = pattern(language.missing).captures(&errors)
            && let Some(library) = missing.iter().skip(1).flatten().next()
        {
            bail!(
                "{} needs `{}`, which was not found.\n{}",
                self.solution.name,
                library.as_str(),
                language.missing_cure
            );
        }
        Ok(errors)
    }
}

/// The words of a command in a plan, with its tool's whole path.
fn resolve(
    command: &str,
    folder: &Path,
    language: &Language,
) -> Result<Vec<OsString>> {
    let (tools, arguments) = command.split_once(' ').unwrap_or((command, ""));
    let tool = match tools.strip_prefix("./") {
        Some(file) => {
            folder.join(file).with_extension(env::consts::EXE_EXTENSION)
        }
        None => {
            let found = tools.split('|').find_map(|it| which::which(it).ok());
            found.with_context(|| {
                format!(
                    "judging {} needs `{}` on your PATH.\nInstall {}.",
                    language.name,
                    tools.replace('|', "` or `"),
                    language.toolchain
                )
            })?
        }
    };
    let arguments = arguments.split_whitespace().map(OsString::from);
    Ok([tool.into()].into_iter().chain(arguments).collect())
}

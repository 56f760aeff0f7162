//! Carries out a language's plan in a temporary folder.

use super::complaint::{self, Tidier};
use super::process::{Event, Process};
use super::toolchain::resolve;
use crate::languages::{Call, Language, Origin, Plan, Solution};
use anyhow::{Context, Error, Result, anyhow, bail};
use itertools::Itertools;
use regex::Regex;
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{ffi::OsString, fs, path::Path, time::Duration};
use stone_game::problems::record::Kind;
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
        let source = match &solution.origin {
            Origin::File(source) => source,
            Origin::Command(words) => {
                let (words, tidier) = (words.clone(), Tidier::default());
                return Ok(Built { solution, words, folder: None, tidier });
            }
        };
        let parameters = &(solution.problem().limits)().parameters;
        let call =
            solution.function().map(|function| Call { function, parameters });
        let plan = (source.language.plan)(source, call);

        let folder = TempDir::with_prefix("stone-judge-")
            .context("no temporary folder can be made")?;
        let path = folder.path().to_owned();
        for (name, text) in plan.support {
            let file = path.join(name);
            fs::create_dir_all(file.parent().unwrap_or(&path))?;
            fs::write(file, text)?;
        }
        let built = Built {
            solution,
            words: resolve(&plan.run, &path, source.language)?,
            folder: Some(folder),
            tidier: Tidier::new(&path, plan.file, &solution.name)?,
        };
        let language = source.language;
        Builder { built: &built, plan, folder: &path, language }.build()?;
        Ok(built)
    }

    /// The command that starts it.
    pub fn command(&self) -> Command {
        self.command_of(&self.words)
    }

    /// A process's error text. A missing library is no fault in the solution,
    /// so that ends the trial.
    pub fn errors(&self, process: &Process) -> Result<String> {
        let errors = self.tidier.tidy(&process.errors());
        if let Some(language) = self.solution.language()
            && let Some(missing) =
                Regex::new(language.missing)?.captures(&errors)
            && let Some(library) = missing.iter().skip(1).flatten().next()
        {
            let cure = (language.missing_cure)(library.as_str());
            bail!(
                "it needs `{}`, which was not found. {cure}",
                library.as_str()
            );
        }
        Ok(errors)
    }

    /// The error for a function that the driver cannot call.
    pub fn uncallable(&self) -> Error {
        let parameters = (self.solution.problem().limits)().parameters;
        let mut parameters = parameters.iter().map(|parameter| {
            let kind = match parameter.kind {
                Kind::Number(_) => "a whole number",
                Kind::List { .. } => "a list of whole numbers",
                Kind::Word(_) => "a string",
            };
            format!("`{}`, {kind}", parameter.name)
        });
        anyhow!(
            "`{}` cannot be called. It must be public, return its answer, and \
             take only {}.",
            self.solution.function().map_or("", |function| &function.name),
            parameters.join(", and ")
        )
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
}

struct Builder<'a> {
    built: &'a Built<'a>,
    plan: Plan,
    folder: &'a Path,
    language: &'a Language,
}

impl Builder<'_> {
    fn build(&self) -> Result<()> {
        let Plan { text, hook, .. } = &self.plan;
        let sanitizer = self.sanitizer()?;
        self.write(&format!("{text}{hook}"))?;
        let mut first_errors = None;
        for build in &self.plan.builds {
            match self.errors_of(&format!("{build} {sanitizer}"))? {
                None => return Ok(()),
                errors => first_errors = first_errors.or(errors),
            }
        }

        let mut errors = first_errors;
        if !hook.is_empty() {
            self.write(text)?;
            errors = match &self.plan.recheck {
                Some(recheck) => self.errors_of(recheck)?,
                None => errors.filter(|it| !it.contains("stone_judge::serve")),
            };
        }
        match (errors, self.plan.obstacle) {
            (Some(errors), _) => bail!(complaint::of_a_compiler(&errors)),
            (None, Some(obstacle)) => bail!(obstacle),
            (None, None) => Err(self.built.uncallable()),
        }
    }

    /// The plan's flags for a sanitizer, if they work on this machine.
    fn sanitizer(&self) -> Result<&'static str> {
        static WORKS: OnceLock<bool> = OnceLock::new();
        let Some((flags, trial)) = self.plan.sanitizer else { return Ok("") };
        if WORKS.get().is_none() {
            let works = self.errors_of(&format!("{trial} {flags}"))?.is_none()
                && self.errors_of(&self.plan.run)?.is_none();
            WORKS.get_or_init(|| works);
        }
        Ok(if WORKS.get() == Some(&true) { flags } else { "" })
    }

    fn write(&self, text: &str) -> Result<()> {
        Ok(fs::write(self.folder.join(self.plan.file), text)?)
    }

    /// Runs one of the plan's commands, and gives its errors if it fails.
    fn errors_of(&self, command: &str) -> Result<Option<String>> {
        let words = resolve(command, self.folder, self.language)?;
        let command = self.built.command_of(&words);
        let mut process =
            Process::start(command, Stdio::null(), Stdio::null())?;
        match process.wait(COMPILING)? {
            Event::Ended(status) if status.success() => Ok(None),
            Event::Ended(_) => self.built.errors(&process).map(Some),
            _ => bail!("it was still compiling after {COMPILING:?}."),
        }
    }
}

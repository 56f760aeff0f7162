//! Carries out a language's plan in a temporary folder.

use super::complaint::{self, Tidier};
use super::family::Family;
use super::process::{Event, Output, Process};
use super::stack::Stack;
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
const COMPILING: Duration = Duration::from_secs(40);

/// A solution that can be started.
pub struct Built {
    /// The solution.
    pub solution: Solution,
    /// The command that starts it, and the one that gives it a large stack.
    words: Vec<OsString>,
    deep_words: Option<Vec<OsString>>,
    /// Why its function cannot be called, if that is known.
    obstacle: Option<&'static str>,
    /// What the compiler warned of.
    pub warnings: String,
    /// Its processes. They must end before its folder is removed, and fields are
    /// dropped in order.
    family: Family,
    /// Where it was built and is run. A command runs where it was given.
    folder: Option<TempDir>,
    tidier: Tidier,
}

impl Built {
    /// Builds `solution`, if it is a file.
    pub fn new(solution: &Solution) -> Result<Built> {
        let source = match &solution.origin {
            Origin::File(source) => source,
            Origin::Command(words) => {
                return Ok(Built {
                    solution: solution.clone(),
                    words: words.clone(),
                    deep_words: None,
                    obstacle: None,
                    warnings: String::new(),
                    family: Family::new(),
                    folder: None,
                    tidier: Tidier::default(),
                });
            }
        };
        let parameters = &(solution.problem().limits)().parameters;
        let call =
            solution.function().map(|function| Call { function, parameters });
        let plan = (source.language.plan)(source, call);

        let folder = TempDir::with_prefix("stone-judge-")
            .context("no temporary folder can be made")?;
        let path = folder.path().to_owned();
        for (name, text) in &plan.support {
            let file = path.join(name);
            fs::create_dir_all(file.parent().unwrap_or(&path))?;
            fs::write(file, text)?;
        }
        let language = source.language;
        let words = |command| resolve(command, &path, language);
        let mut built = Built {
            solution: solution.clone(),
            words: words(&plan.run)?,
            deep_words: plan.run_deep.as_deref().map(words).transpose()?,
            obstacle: plan.obstacle,
            warnings: String::new(),
            family: Family::new(),
            folder: Some(folder),
            tidier: Tidier::new(&path, plan.file, &solution.name)?,
        };
        let builder = Builder { built: &built, plan, folder: &path, language };
        built.warnings = builder.build()?;
        Ok(built)
    }

    /// The command that starts it.
    pub fn command(&self, stack: Stack) -> Command {
        let deep = self.deep_words.as_ref().filter(|_| stack == Stack::Large);
        self.command_of(deep.unwrap_or(&self.words))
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
        if let Some(obstacle) = self.obstacle {
            return anyhow!(obstacle);
        }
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
        command.env("PYTHONHASHSEED", "0");
        self.family.adopt(&mut command);
        if let Some(folder) = &self.folder {
            // A compiler that is stopped leaves its own temporary files.
            command.current_dir(folder).env("TMPDIR", folder.path());
        }
        command
    }
}

struct Builder<'a> {
    built: &'a Built,
    plan: Plan,
    folder: &'a Path,
    language: &'a Language,
}

impl Builder<'_> {
    /// Builds it, and gives the compiler's warnings.
    fn build(&self) -> Result<String> {
        let Plan { text, hook, .. } = &self.plan;
        let sanitizer = self.sanitizer()?;
        self.write(&format!("{text}{hook}"))?;
        let mut first_errors = None;
        for build in &self.plan.builds {
            match self.run(&format!("{build} {sanitizer}"))? {
                Ok(process) => {
                    return Ok(self.built.tidier.tidy(&process.errors()));
                }
                Err(process) => first_errors = first_errors.or(Some(process)),
            }
        }

        self.write(text)?;
        let rechecked = match &self.plan.recheck {
            Some(recheck) => self.run(recheck)?.err(),
            None => first_errors.take(),
        };
        // A whole program has no hook to blame for what only the linker finds.
        let failed = rechecked.or(first_errors.filter(|_| hook.is_empty()));
        let errors = failed.map(|it| self.built.errors(&it)).transpose()?;
        match errors.filter(|it| !it.contains("stone_judge::serve")) {
            Some(errors) => {
                bail!(complaint::of_a_compiler(&errors, self.plan.caveat))
            }
            None => Err(self.built.uncallable()),
        }
    }

    /// The best of the plan's flags for a sanitizer that work on this machine.
    fn sanitizer(&self) -> Result<&'static str> {
        static BEST: OnceLock<&str> = OnceLock::new();
        let Some((sets, trial)) = self.plan.sanitizer else { return Ok("") };
        for flags in sets {
            if BEST.get().is_none()
                && self.run(&format!("{trial} {flags}"))?.is_ok()
                && self.run(&self.plan.run)?.is_ok()
            {
                return Ok(BEST.get_or_init(|| flags));
            }
        }
        Ok(BEST.get_or_init(|| ""))
    }

    fn write(&self, text: &str) -> Result<()> {
        Ok(fs::write(self.folder.join(self.plan.file), text)?)
    }

    /// Runs one of the plan's commands to its end, in success or failure.
    fn run(&self, command: &str) -> Result<Result<Process, Process>> {
        let words = resolve(command, self.folder, self.language)?;
        let command = self.built.command_of(&words);
        let mut process = Process::start(
            command,
            Stdio::null(),
            Output::Discarded,
            Stack::Usual,
        )?;
        match process.wait(COMPILING)? {
            Event::Ended(status) if status.success() => Ok(Ok(process)),
            Event::Ended(_) => Ok(Err(process)),
            _ => bail!("it was still compiling after {COMPILING:?}."),
        }
    }
}

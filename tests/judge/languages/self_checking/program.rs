//! Puts a self-checking program together as the page does, and runs it with
//! the commands that the page gives.

use serde_json::Value;
use std::process::{Command, Stdio};
use stone_game::{drivers::workbench::export, problems};
use tempfile::TempDir;

/// The book's address.
pub const BOOK: &str = "https://book.invalid/";

/// One problem's workbench in one language.
pub struct Workbench {
    cases: String,
    parts: Value,
}

/// A program that is ready to run.
pub struct Program {
    folder: TempDir,
    command: String,
}

impl Workbench {
    pub fn new(problem: &str, language: &str) -> Workbench {
        let problem = problems::by_id(problem).unwrap();
        let export = serde_json::to_value(export(problem)).unwrap();
        let mut languages = export["languages"].as_array().unwrap().iter();
        Workbench {
            cases: export["cases"].as_str().unwrap().into(),
            parts: languages.find(|it| it["id"] == language).unwrap().clone(),
        }
    }

    pub fn part(&self, name: &str) -> &str {
        self.parts[name].as_str().unwrap()
    }

    /// Builds `code`, with more `flags` for its compiler.
    pub fn build_with(&self, code: &str, flags: &str) -> Program {
        let mut code = code.to_owned();
        for pair in self.parts["replace"].as_array().unwrap() {
            let [from, to] = [0, 1].map(|at| pair[at].as_str().unwrap());
            code = code.replace(from, to);
        }
        let [before, harness, call, end] =
            ["before", "harness", "call", "end"].map(|name| self.part(name));
        let cases = &self.cases;
        let text = format!("{before}{code}{harness}{call}{BOOK:?}{cases}{end}");
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join(self.part("file")), text).unwrap();

        let mut commands: Vec<String> =
            serde_json::from_value(self.parts["commands"].clone()).unwrap();
        let program = Program { folder, command: commands.pop().unwrap() };
        for command in commands {
            program.shell(&format!("{command} {flags}"), &[]);
        }
        program
    }

    pub fn build(&self, code: &str) -> Program {
        self.build_with(code, "")
    }
}

impl Program {
    /// What the program prints, when the code is told to make this `fault`.
    pub fn verdict(&self, fault: &str) -> String {
        self.shell(&self.command, &[("FAULT", fault)])
    }

    /// What `command` prints, in the program's folder.
    pub fn shell(&self, command: &str, variables: &[(&str, &str)]) -> String {
        let output = Command::new("sh")
            .args(["-c", command])
            .envs(variables.iter().copied())
            .current_dir(&self.folder)
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{command}: {errors}");
        String::from_utf8(output.stdout).unwrap().trim().into()
    }
}

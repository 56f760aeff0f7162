//! Joins a program as a page does, and builds it with its language's own tools.

use itertools::Itertools;
use regex::Regex;
use std::{fs, process::Command};
use stone_game::drivers::{self, Frame, Language, java};
use stone_game::problems::by_id;
use tempfile::TempDir;

/// Stand in for a worker: run check.* and write what it reports.
const PYTHON_WORKER: &str = r#"
import sys
inputs = sys.stdin.read().splitlines()[1:]
exec(open("check.py").read())
print("@judge", start())
for line in inputs: print("@judge", answer(line))"#;
const JAVASCRIPT_WORKER: &str = r#"
const read = (file) => require("fs").readFileSync(file, "utf8");
const { start, answer } = (0, eval)(read("check.cjs"));
console.log("@judge", start());
for (const line of read(0).trim().split("\n").slice(1)) console.log("@judge", answer(line));"#;

pub struct Program {
    folder: TempDir,
    run: Vec<String>,
}

fn words(command: &str) -> Vec<String> {
    command.split_whitespace().map(String::from).collect()
}

/// The program that `frame` makes of `code`.
fn joined(
    language: &Language,
    frame: &Frame,
    problem: &str,
    code: &str,
) -> String {
    let problem = by_id(problem).unwrap();
    let mut names = drivers::names(problem);
    names.extend(drivers::names(by_id("877").unwrap()));
    let after = frame.after.replace("$call$", &language.call(problem, &names));
    let pair = if code.contains("javafx") { java::PAIR } else { "" };
    format!("{}{}\n{pair}{after}", frame.before, language.prepared(code))
}

impl Program {
    pub fn for_check(
        language: &Language,
        problem: &str,
        code: &str,
    ) -> Program {
        let text = joined(language, &language.check, problem, code);
        let Language { file, flags, .. } = language;
        let worker = |words: [&str; 3]| (None, words.map(String::from).into());
        let compiled = |compiler, run| {
            (Some(format!("{compiler} {flags} {file}")), words(run))
        };
        let (build, run) = match language.id {
            "python" => worker(["python3", "-c", PYTHON_WORKER]),
            "javascript" => worker(["node", "-e", JAVASCRIPT_WORKER]),
            "cpp" => compiled("g++ -o check", "./check"),
            "java" => compiled(
                "javac -J-XX:TieredStopAtLevel=1",
                "java -Xss228K AAStoneJudgeGuard",
            ),
            _ => compiled("rustc", "./check"),
        };
        Program::new(file, &text, build.as_deref(), run)
    }

    /// Its last literal comes from the environment, so that one build can try
    /// many cases. It waits for 3 seconds, and not 30.
    pub fn to_take_away(language: &Language, code: &str) -> Program {
        let variable = match language.id {
            "python" => r#"os.environ["CASES"]"#,
            "javascript" => "process.env.CASES",
            "cpp" => r#"getenv("CASES")"#,
            "java" => r#"System.getenv("CASES")"#,
            _ => r#"&std::env::var("CASES").unwrap()"#,
        };
        let text = joined(language, &language.take_away, "book", code)
            .replace("$cases$", &format!("\"[\",\n{variable}"));
        let text = Regex::new("(SECONDS.* = 3)0").unwrap().replace(&text, "$1");
        let (run, build) = language.commands.split_last().unwrap();
        Program::new(language.file, &text, build.first().copied(), words(run))
    }

    fn new(
        file: &str,
        text: &str,
        build: Option<&str>,
        run: Vec<String>,
    ) -> Program {
        let program = Program { folder: TempDir::new().unwrap(), run };
        fs::write(program.folder.path().join(file), text).unwrap();
        if let Some(build) = build {
            let output = program.command(&words(build)).output().unwrap();
            let errors = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success() && errors.is_empty(), "{errors}");
        }
        program
    }

    fn command(&self, words: &[String]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.folder);
        command
    }

    /// The exit status and the output, given this standard input.
    pub fn run(&self, input: &str) -> (Option<i32>, String) {
        let file = self.folder.path().join("input");
        fs::write(&file, input).unwrap();
        finish(self.command(&self.run).stdin(fs::File::open(file).unwrap()))
    }

    /// The same, of the file to take away with these cases.
    pub fn run_on(&self, cases: &str) -> (Option<i32>, String) {
        finish(self.command(&self.run).env("CASES", &cases[1..]))
    }

    /// What Check is told of these inputs, without the times.
    pub fn reports(&self, inputs: &[&str]) -> String {
        let input = format!("30000 60000\n{}\n", inputs.iter().join("\n"));
        let time = Regex::new("@judge [0-9]+ =").unwrap();
        time.replace_all(&self.run(&input).1, "@judge =").into()
    }
}

fn finish(command: &mut Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    eprintln!("{}", String::from_utf8_lossy(&output.stderr));
    (output.status.code(), String::from_utf8_lossy(&output.stdout).into())
}

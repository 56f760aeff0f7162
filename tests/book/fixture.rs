//! A one-chapter book in a temporary folder, with the real book's settings.

use std::process::{Command, Output};
use std::{fs, path::PathBuf};

pub const BOOK: &str = env!("CARGO_BIN_EXE_book");
pub const CHAPTER: &str = "chapters/one.md";
pub const SOLVER: &str = "src/answer.rs";
pub const MAIN: &str = "examples/demo.rs";
pub const IN: &str = "examples/expected/demo.in";
pub const OUT: &str = "examples/expected/demo.out";

pub const CODE: &str = "```rust
{{#include ../src/answer.rs:solver}}

{{#include ../examples/demo.rs:main}}
```
";
const INPUT: &str =
    "```text,input\n{{#include ../examples/expected/demo.in}}\n```\n";
pub const OUTPUT: &str =
    "```text,output\n{{#include ../examples/expected/demo.out}}\n```\n";

pub const CHECK: &[&str] = &[BOOK, "internal", "check"];
pub const BLESS: &[&str] = &[BOOK, "bless"];

pub struct Fixture(tempfile::TempDir);

impl Fixture {
    /// A book with nothing to compile.
    pub fn empty() -> Fixture {
        let book = Fixture(tempfile::tempdir().unwrap());
        let config = include_str!("../../book.toml").replace(
            "\"cargo run --quiet --no-default-features --features tooling --",
            &format!("\"'{BOOK}'"),
        );
        let (config, _) = config.split_once("[output.html]\n").unwrap();
        book.write(
            "book.toml",
            &format!("{config}[output.html.playground]\nrunnable = false"),
        );
        book.write("chapters/SUMMARY.md", "- [One](one.md)\n");
        book.write(CHAPTER, "# One\n").write("examples/.keep", "");
        book
    }

    /// A book with one listing, which prints 5.
    pub fn new() -> Fixture {
        let book = Fixture::empty();
        book.append(&format!("{CODE}\n{OUTPUT}"));
        book.write(SOLVER, "// ANCHOR: solver\nfn answer() -> i32 { 2 + 3 }\n// ANCHOR_END: solver\n");
        book.write(MAIN, "use stone_game::answer::answer;\n// ANCHOR: main\nfn main() { println!(\"{}\", answer()); }\n// ANCHOR_END: main\n");
        book.write(OUT, "5\n");
        book
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) -> &Fixture {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
        self
    }

    pub fn edit(&self, file: &str, from: &str, to: &str) -> &Fixture {
        assert!(self.read(file).contains(from), "{file} has no {from}");
        self.write(file, &self.read(file).replace(from, to))
    }

    pub fn append(&self, text: &str) -> &Fixture {
        self.write(CHAPTER, &format!("{}\n{text}\n", self.read(CHAPTER)))
    }

    /// Gives a program one second, so that no test waits for ten.
    pub fn hurried(&self) -> &Fixture {
        let table = "[preprocessor.listings]";
        self.edit("book.toml", table, &format!("{table}\ntime-limit = 1"))
    }

    /// Gives the listing a standard input.
    pub fn reading(&self, input: &str) -> &Fixture {
        self.write(IN, input).edit(CHAPTER, OUTPUT, &format!("{INPUT}{OUTPUT}"))
    }

    /// Copies one of the real book's files to the same place.
    pub fn copy(&self, file: &str) -> &Fixture {
        self.write(file, &fs::read_to_string(file).unwrap())
    }

    fn run(&self, command: &[&str]) -> (bool, String) {
        let Output { status, stderr, .. } = Command::new(command[0])
            .args(&command[1..])
            .current_dir(&self.0)
            .env_remove("CARGO_TARGET_DIR")
            .output()
            .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        (status.success(), String::from_utf8(stderr).unwrap())
    }

    pub fn passes(&self, command: &[&str]) {
        let (passed, log) = self.run(command);
        assert!(passed, "{command:?} failed:\n{log}");
    }

    /// Returns the complaint, which must hold all the `words`.
    pub fn fails(&self, command: &[&str], words: &[&str]) -> String {
        let (passed, log) = self.run(command);
        assert!(!passed, "{command:?} passed, but should say {words:?}");
        for word in words {
            assert!(
                log.contains(word),
                "{command:?} did not say {word:?}:\n{log}"
            );
        }
        log
    }
}

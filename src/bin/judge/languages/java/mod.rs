//! Java.

use super::{Call, Language, Plan, Source};
use stone_game::drivers::java::{self as driver, PRELUDE};

/// Java.
pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    grammar: || tree_sitter_java::LANGUAGE.into(),
    query: include_str!("query.scm"),
    recorder: "StoneJudge.saw",
    has_truthy_numbers: false,
    missing: r"package ([\w.]+) does not exist\n\s*import",
    missing_cure: |_| "The judge compiles one file, with only the JDK. Do without it.",
    toolchain: "a JDK, such as the one at https://adoptium.net",
    seconds: 3,
    plan,
};

/// The compiler runs too briefly to gain from Java's slower optimiser.
const COMPILE: &str = "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC \
    -J-XX:-UsePerfData -XDstringConcat=inline -proc:none -nowarn \
    -encoding UTF-8 -Xmaxerrs 3 -cp . -d . solution.java";

/// A small young generation keeps garbage from counting as the reader's memory.
const RUN: &str = "-Xmn32m -Xmx2g -XX:+UseSerialGC -XX:-UsePerfData \
    -XX:MaxJavaStackTraceDepth=12 -DONLINE_JUDGE=true -cp .";

fn plan(source: &Source, call: Option<Call>) -> Plan {
    let text = source.edited([]);
    let (text, start) = match call {
        Some(Call { function, parameters }) => {
            let (text, owner) = match function.owners.is_empty() {
                // Only the method was copied.
                true => {
                    (format!("class Solution {{ {text}\n}}"), "Solution".into())
                }
                false => (text, function.owners.join("$")),
            };
            let (arity, name) = (parameters.len(), &function.name);
            (
                format!("{PRELUDE}{text}"),
                format!("StoneJudge {owner} {arity} {name}"),
            )
        }
        None => {
            let main =
                source.functions().into_iter().find(|it| it.name == "main");
            (text, main.map_or("Main".into(), |main| main.owners.join("$")))
        }
    };
    Plan {
        file: "solution.java",
        text,
        support: vec![
            ("StoneJudge.java", format!("{PRELUDE}{}", driver::DRIVER)),
            // The compiler looks here only if the reader has no `Pair`.
            ("Pair.java", driver::PAIR.into()),
        ],
        builds: vec![format!(
            "{COMPILE} {}",
            call.map_or("", |_| "StoneJudge.java")
        )],
        run: format!("java {RUN} {start}"),
        run_deep: Some(format!("java -Xss64m {RUN} {start}")),
        ..Plan::default()
    }
}

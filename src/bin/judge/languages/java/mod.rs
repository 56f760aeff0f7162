//! Java.

use super::source::wrap;
use super::{Call, Function, Language, Plan, Source};
use stone_game::drivers::java::{self as driver, PRELUDE};

/// Java.
pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    grammar: || tree_sitter_java::LANGUAGE.into(),
    query: include_str!("query.scm"),
    recorder: "StoneJudge.saw",
    has_truthy_numbers: false,
    needs_main: true,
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

const NEEDS_JDK_25: &str = "it does not compile, and a `main` that is in no \
    class needs JDK 25. If you have that or a later one, mend this, and try \
    again:";

fn plan(source: &Source, call: Option<Call>) -> Plan {
    let mains = source.functions().into_iter().filter(|it| it.name == "main");
    let main = mains.min_by_key(|main| main.owners.len());
    let loose_main = main.as_ref().filter(|main| main.owners.is_empty());
    let (text, start) = match (call, &main) {
        (Some(call), _) => around_a_call(source, call, loose_main),
        (None, Some(main)) if loose_main.is_none() => {
            (source.edited([]), main.owners.join("$"))
        }
        // What is in no class is put in one that is named after the file.
        (None, Some(_)) => (source.edited([]), "solution".into()),
        (None, None) => (source.edited([]), "Main".into()),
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
        caveat: loose_main.filter(|_| call.is_none()).map(|_| NEEDS_JDK_25),
        run: format!("java {RUN} {start}"),
        run_deep: Some(format!("java -Xss64m {RUN} {start}")),
        ..Plan::default()
    }
}

/// The copy whose function the driver can call, and what starts the driver.
fn around_a_call(
    source: &Source,
    Call { function, parameters }: Call,
    loose_main: Option<&Function>,
) -> (String, String) {
    let (edits, owner) = if function.owners.is_empty() {
        // Only the method was copied, or the file has no class.
        let start = source.find("import").last().map_or(0, |it| it.0.end);
        let class =
            wrap(&(start..source.text.len()), "class Solution { ", "\n}");
        (class.into(), "Solution".into())
    } else {
        // A `main` that is in no class would make inner classes of all the rest.
        let erased = loose_main.map(|main| source.blanked(main.span.clone()));
        (Vec::from_iter(erased), function.owners.join("$"))
    };
    let (arity, name) = (parameters.len(), &function.name);
    (
        format!("{PRELUDE}{}", source.edited(edits)),
        format!("StoneJudge {owner} {arity} {name}"),
    )
}

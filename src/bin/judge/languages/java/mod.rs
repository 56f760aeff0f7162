//! Java.

use super::{Call, Language, Plan, Source};

/// Java.
pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    grammar: || tree_sitter_java::LANGUAGE.into(),
    query: include_str!("query.scm"),
    recorder: "stonejudge.Driver.saw",
    has_truthy_numbers: false,
    missing: r"package ([\w.]+) does not exist\n\s*import",
    missing_cure: |_| "The judge compiles one file, with only the JDK. Do without it.",
    toolchain: "a JDK, such as the one at https://adoptium.net",
    seconds: 3,
    plan,
};

/// The imports that LeetCode leaves unwritten.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.math.*; import java.io.*; \
    import javafx.util.*; ";

fn plan(source: &Source, call: Option<Call>) -> Plan {
    let text = source.edited([]);
    let (text, start) = match call.map(|call| call.function) {
        // Only the method was copied.
        Some(method) if method.owners.is_empty() => (
            format!("{IMPORTS}class Solution {{ {text}\n}}"),
            format!("stonejudge.Driver Solution {}", method.name),
        ),
        Some(method) => (
            format!("{IMPORTS}{text}"),
            format!(
                "stonejudge.Driver {} {}",
                method.owners.join("$"),
                method.name
            ),
        ),
        None => {
            let main =
                source.functions().into_iter().find(|it| it.name == "main");
            (text, main.map_or("Main".into(), |main| main.owners.join("$")))
        }
    };
    let arity =
        call.map_or(String::new(), |it| it.parameters.len().to_string());
    Plan {
        file: "solution.java",
        text,
        support: &[
            (
                "stonejudge/Driver.java",
                include_str!("../../../../drivers/java/Driver.java"),
            ),
            (
                "javafx/util/Pair.java",
                include_str!("../../../../drivers/java/Pair.java"),
            ),
        ],
        builds: vec![
            "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -nowarn \
             -encoding UTF-8 -Xmaxerrs 3 -cp . -d . \
             solution.java stonejudge/Driver.java javafx/util/Pair.java"
                .into(),
        ],
        run: format!(
            "java -Xss64m -XX:+UseSerialGC -XX:-UsePerfData \
             -XX:MaxJavaStackTraceDepth=12 -DONLINE_JUDGE=true -cp . \
             {start} {arity}"
        ),
        ..Plan::default()
    }
}

//! Java.

use super::{C_DEFINITION, C_PROSE, Function, Language, Outline, Plan};

/// Java.
pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    telltale: r"\bimport java\.|\bint\s*\[\]|\bSystem\.in\b",
    prose: C_PROSE,
    definition: C_DEFINITION,
    input: r"(?-u)\b(System|FileDescriptor)\s*\.\s*in\b",
    missing: r"package ([\w.]+) does not exist\n\s*import",
    missing_cure: "The judge compiles one file, with only the JDK. Do without it.",
    toolchain: "a JDK, such as the one at https://adoptium.net",
    retype: Some(("public boolean", "public int")),
    seconds: 3,
    older: None,
    plan,
};

/// The imports that LeetCode leaves unwritten.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.math.*; import java.io.*; \
    import javafx.util.*; ";

fn plan(outline: &Outline, function: Option<&Function>) -> Plan {
    // With no package and no public class, any file name will do.
    let outline = outline
        .edit(r"(?-u)\bpackage\s+[\w.\s]+;", "")
        .edit(r"(?-u)\bpublic\b", "");
    let class = |function: &Function| function.owners.join("$");
    let (imports, start) = match function {
        Some(f) => {
            (IMPORTS, format!("stonejudge.Driver {} {}", class(f), f.name))
        }
        None => {
            let main = outline.function(&["main"]);
            ("", main.as_ref().map_or("Main".into(), class))
        }
    };
    Plan {
        source: ("solution.java", format!("{imports}{}", outline.text)),
        support: &[
            ("stonejudge/Driver.java", include_str!("drivers/Driver.java")),
            ("javafx/util/Pair.java", include_str!("drivers/Pair.java")),
        ],
        builds: vec![
            "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -nowarn \
             -encoding UTF-8 -Xmaxerrs 3 -cp . -d . \
             solution.java stonejudge/Driver.java javafx/util/Pair.java"
                .into(),
        ],
        run: format!(
            "java -Xss64m -XX:+UseSerialGC -XX:-UsePerfData \
             -XX:MaxJavaStackTraceDepth=12 -DONLINE_JUDGE=true -cp . {start}"
        ),
    }
}

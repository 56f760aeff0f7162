//! Finds what the prose states about a row: formulas, and claims.
//!
//! A claim is written as a link whose address begins with `=`, and says what
//! its words describe: `[Bob wins, 3 to 2](=game)`. Each statement is about the
//! *row in hand*: the last one written as code, such as `[1, 3, 1]`, since the
//! section or exercise began.

use regex::Regex;
use std::{ops::Range, sync::LazyLock};

/// The running example, which is in hand until another row is written.
pub const RUNNING_EXAMPLE: [i32; 4] = [3, 7, 2, 3];

static PIECE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?mx)
        \\.
        | (?<fresh> ^\#+\ | ^\*\*\d+\.\*\* )
        | \[ (?<words> (?: [^\[\]] | \[[^\[\]]*\] )* ) \]
          \(= (?<of> (?: [^()\s] | \( (?: [^()\s] | \([^()\s]*\) )* \) )+ ) \)
        | `\[ (?<row> (?: -?\d+ ,? \s* )* ) \]`
        | `[^`]*`
        | \$\$ (?<display> [^$]+ ) \$\$
        | \$ (?<inline> [^$]+ ) \$
        | (?<bare> (?i)
            \b((Alice|Bob)\s+)? (wins?|won|loses?|lost|ends?|ties?) ,? GAP NUMBER \s+to\s+ NUMBER
            | \b(wins?|won|loses?|lost|leads?|ahead) \s+by GAP NUMBER
            | \b(margin (\s+is|\s+of)? | worth | Alice | Bob) GAP NUMBER
            | \b(Alice|Bob) \s+ (wins|loses) ([.,:;] | \s+ `\[[^`]*`)
            | \b(leaves|fuses\s+to) \s+ `\[[^`]*`
            | \b NUMBER (\s+calls\b | \s+intervals\b | \s*=\s* NUMBER)
            | \]\(= \S*
        )";
    let pattern = pattern.replace("GAP", r"\s+\**");
    Regex::new(&pattern.replace("NUMBER", r"[−-]?\d+(,\d{3})*")).unwrap()
});
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\B[−-])?\d+(,\d{3})*").unwrap());

/// Something that may be true or false.
pub struct Statement {
    /// Where it stands in the text.
    pub range: Range<usize>,
    /// The row in hand.
    pub row: Vec<i32>,
    pub form: Form,
}

/// How a statement is written.
pub enum Form {
    /// Between dollar signs.
    Formula(String),
    /// `[words](=of)`.
    Claim { words: String, of: String },
    /// Plain words that read like a result, and say nothing of its source.
    Bare(String),
}

/// The statements in `text`, which has no fence, and starts with `row` in hand.
pub fn statements(text: &str, row: &[i32]) -> Vec<Statement> {
    let (mut found, mut in_hand) = (Vec::new(), row.to_vec());
    for piece in PIECE.captures_iter(text) {
        let part = |name| piece.name(name).map(|part| part.as_str().to_owned());
        if part("fresh").is_some() {
            in_hand = row.to_vec();
        } else if let Some(piles) = part("row") {
            in_hand = piles.split(',').flat_map(|p| p.trim().parse()).collect();
        }
        let claim = part("words").zip(part("of"));
        let form = (claim.map(|(words, of)| Form::Claim { words, of }))
            .or(part("display").or(part("inline")).map(Form::Formula))
            .or(part("bare").map(Form::Bare));
        let range = piece.get_match().range();
        found.extend(form.map(|form| Statement {
            range,
            row: in_hand.clone(),
            form,
        }));
    }
    found
}

/// The whole numbers in `words`, which may have thousands separators.
pub fn numbers(words: &str) -> Vec<i64> {
    let plain = |text: &str| text.replace('−', "-").replace(',', "").parse();
    NUMBER.find_iter(words).flat_map(|found| plain(found.as_str())).collect()
}

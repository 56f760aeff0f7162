//! The signs of Python 2, which LeetCode calls plain "Python", and their cures.
//!
//! A file needs Python 2 if Python 3's error is about one of these. The judge
//! and the pages both go by that rule.

/// Each name or statement that Python 3 has dropped, and what it has instead.
pub const RELICS: [(&str, &str); 14] = [
    ("print", "`print(...)`"),
    ("xrange", "`range`"),
    ("raw_input", "`input`"),
    ("long", "`int`"),
    ("unichr", "`chr`"),
    ("maxint", "`maxsize`"),
    ("cmp", "`(a > b) - (a < b)`"),
    ("has_key", "`key in ...`"),
    ("iteritems", "`items`"),
    ("iterkeys", "`keys`"),
    ("itervalues", "`values`"),
    ("izip", "`zip`"),
    ("imap", "`map`"),
    ("<>", "`!=`"),
];

/// The relics that are syntax, and so give a `SyntaxError`. The error for any
/// other has its name, in single quotes.
pub const SYNTAX: [&str; 2] = ["print", "<>"];

/// What Python 3 says, in part, of a habit that is fine in Python 2; and the
/// cure. These also show mistakes, so they count only in the old template.
pub const HABITS: [(&[&str], &str); 3] = [
    (
        &["'NoneType' and 'int'", "'int' and 'NoneType'"],
        "`None` is no longer less than every number: use `-inf`",
    ),
    (
        &["not float", "'float' object cannot be", "of type 'float'"],
        "`/` no longer rounds down: write `//`",
    ),
    (
        &[
            "'range'",
            "'map'",
            "'zip'",
            "'filter'",
            "'dict_keys'",
            "'dict_values'",
        ],
        "`range`, `map` and the like give no list: put `list(...)` round them",
    ),
];

/// The one change that Python 3 does not complain of.
pub const DIVISION: &str =
    "on whole numbers, Python 2's `/` is Python 3's `//`";

//! Many hand-ins at once: which files they are, and whether they agree on the
//! problem.

use crate::engine::Verdict;
use crate::judging::Judgement;
use crate::languages::may_be_a_solution;
use anyhow::{Result, anyhow};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// A file's name, and its judgement or the reason why it has none.
pub type Marked = (String, Result<Judgement>);

/// The files that the command line stands for.
#[derive(Default)]
pub struct HandIns {
    /// Each one's path, or else a path and what is amiss there.
    pub files: Vec<(PathBuf, Result<()>)>,
    /// How many other files the folders hold. A hidden folder counts as one.
    pub others: usize,
}

impl HandIns {
    /// Each of `paths` that is no folder, and whatever in a folder could be a
    /// hand-in, in order.
    pub fn find(paths: &[PathBuf]) -> HandIns {
        let mut found = HandIns::default();
        for path in paths {
            let before = found.files.len();
            if path.is_dir() {
                found.search(path);
            } else {
                found.files.push((path.clone(), Ok(())));
            }
            if found.files.len() == before {
                let error = anyhow!("this folder holds no source file.");
                found.files.push((path.clone(), Err(error)));
            }
        }
        found
    }

    fn search(&mut self, folder: &Path) {
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true);
        let mut entries = walk.sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {
                    if is_hidden(&entry) {
                        entries.skip_current_dir();
                        self.others += 1;
                    }
                }
                Ok(entry) if is_a_hand_in(&entry) => {
                    self.files.push((entry.into_path(), Ok(())));
                }
                Ok(_) => self.others += 1,
                Err(error) => {
                    let path = error.path().unwrap_or(folder).to_owned();
                    let why = error.io_error().map(|it| it.kind().to_string());
                    let why =
                        why.unwrap_or("its link leads in a circle".into());
                    let error = anyhow!("it cannot be read: {why}.");
                    self.files.push((path, Err(error)));
                }
            }
        }
    }
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().to_string_lossy().starts_with('.')
}

fn is_a_hand_in(entry: &DirEntry) -> bool {
    entry.file_type().is_file()
        && !is_hidden(entry)
        && may_be_a_solution(entry.path())
}

/// Takes back the verdict on each accepted solution to another problem than
/// most are for. If no problem has a majority, a folder's are all in doubt, and
/// files that were named one by one are taken to differ on purpose.
pub fn refuse_strays(marked: &mut [Marked], has_a_folder: bool) {
    let judged = marked.iter().flat_map(|(_, judged)| judged);
    let sure = judged.filter(|it| it.findings.alternatives.is_empty());
    let titles = sure.map(|it| it.findings.target.problem.title).collect_vec();
    let mut counts = titles.iter().counts().into_iter();
    let majority = counts.find(|(_, count)| 2 * count > titles.len());

    for (_, judged) in marked {
        let Ok(Judgement { findings, .. }) = judged else { continue };
        let own = findings.target.problem.title;
        let rest = match majority {
            _ if findings.outcome.verdict() > Verdict::Lucky => continue,
            Some((&most, _)) if most != own => format!("the rest solve {most}"),
            None if has_a_folder => "others do not".into(),
            _ => continue,
        };
        *judged = Err(anyhow!(
            "it solves {own}, but {rest}. Say which was set, with `--game`."
        ));
    }
}

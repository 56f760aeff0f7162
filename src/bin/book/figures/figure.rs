//! What a figure is made of.

use super::svg::{Mark, Svg};

/// Some panels, and a key to the marks in them.
pub struct Figure {
    pub layout: Layout,
    pub panels: Vec<Panel>,
    pub key: Vec<(Mark, &'static str)>,
}

/// How a figure's panels are shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Side by side.
    Panels,
    /// One at a time. On paper and without JavaScript, all are shown.
    Frames,
    /// One at a time, as changes to a single picture. On paper and without
    /// JavaScript, only the last picture is shown.
    Scene,
}

/// One or more drawings, and the words under them.
pub struct Panel {
    pub drawings: Vec<Svg>,
    /// Written as a chapter's prose is, with claims and formulas.
    pub words: String,
    /// The row that the words and the labels speak of.
    pub row: Vec<i32>,
    /// Whether its words are left out where a scene cannot be stepped through.
    pub passing: bool,
}

impl Figure {
    /// A figure with no key.
    pub fn new(layout: Layout, panels: impl Into<Vec<Panel>>) -> Figure {
        Figure { layout, panels: panels.into(), key: Vec::new() }
    }

    /// Adds to the key.
    pub fn key(mut self, mark: Mark, meaning: &'static str) -> Figure {
        self.key.push((mark, meaning));
        self
    }
}

impl Panel {
    /// A panel of one drawing.
    pub fn new(drawing: Svg, words: impl Into<String>, row: &[i32]) -> Panel {
        Panel {
            drawings: vec![drawing],
            words: words.into(),
            row: row.to_vec(),
            passing: false,
        }
    }

    /// The marks in its drawings.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.drawings.iter().flat_map(|svg| svg.marks.iter().copied())
    }
}

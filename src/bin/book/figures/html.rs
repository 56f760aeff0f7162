//! A figure as HTML. frames.js steps through it, and figures.css lays it out.

use super::figure::{Figure, Layout, Panel};
use super::svg::{self, Layer, Mark, Svg};
use super::words;
use itertools::Itertools;
use std::collections::BTreeMap;

/// All of `figure` but its caption.
pub fn of(figure: &Figure) -> String {
    let panels = &figure.panels;
    let each = |html: fn(&Panel) -> String| panels.iter().map(html).join("");
    let body = match figure.layout {
        Layout::Panels => {
            format!(r#"<div class="panels">{}</div>"#, each(whole_panel))
        }
        Layout::Frames => {
            format!(r#"<div class="frames">{}</div>"#, each(whole_panel))
        }
        Layout::Scene => format!(
            r#"<div class="scene">{}</div><div class="frames">{}</div>"#,
            scene(panels),
            each(words_alone)
        ),
    };
    body + &key(figure)
}

fn whole_panel(panel: &Panel) -> String {
    let width: f64 = panel.drawings.iter().map(|svg| svg.size.0).sum();
    let drawings = panel.drawings.iter().map(|svg| boxed(&[svg])).join("");
    let words = paragraph(panel);
    format!(r#"<div style="--width:{width}">{drawings}{words}</div>"#)
}

fn words_alone(panel: &Panel) -> String {
    format!("<div{}>{}</div>", passing(panel.passing), paragraph(panel))
}

fn paragraph(Panel { words, row, .. }: &Panel) -> String {
    match words.is_empty() {
        true => String::new(),
        false => format!("<p>{}</p>", words::html(words, row)),
    }
}

/// The attribute of what is seen only by a reader who steps through a scene.
fn passing(is_passing: bool) -> &'static str {
    if is_passing { r#" class="passing""# } else { "" }
}

/// Each of a scene's drawings, through all its frames.
fn scene(frames: &[Panel]) -> String {
    let drawing = |index: usize| {
        boxed(&frames.iter().map(|f| &f.drawings[index]).collect_vec())
    };
    (0..frames[0].drawings.len()).map(drawing).join("")
}

/// A drawing in a box, which scrolls if the reader's text makes it too wide.
fn boxed(frames: &[&Svg]) -> String {
    let (width, svg) = (frames[0].size.0, overlay(frames));
    format!(r#"<div class="drawing" style="--width:{width}">{svg}</div>"#)
}

/// One element for all the `frames` of a drawing. Each part is written once,
/// in a group that lists its frames, unless it is in them all.
fn overlay(frames: &[&Svg]) -> String {
    let last = frames.len() - 1;
    let mut groups: BTreeMap<(Layer, Vec<usize>), String> = BTreeMap::new();
    for part in frames.iter().flat_map(|svg| &svg.parts).unique() {
        let within = frames.iter().positions(|svg| svg.parts.contains(part));
        *groups.entry((part.0, within.collect())).or_default() += &part.1;
    }
    let group = |((_, within), parts): ((Layer, Vec<usize>), String)| {
        if within.len() == frames.len() {
            return parts;
        }
        let (list, class) =
            (within.iter().join(" "), passing(!within.contains(&last)));
        format!(r#"<g data-frames="{list}"{class}>{parts}</g>"#)
    };
    let parts = groups.into_iter().map(group).join("");
    let Svg { size: (width, height), alternative, .. } = frames[last];
    format!(
        r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{alternative}">{parts}</svg>"#
    )
}

fn key(Figure { layout, panels, key }: &Figure) -> String {
    let entry = |&(mark, meaning): &(Mark, &str)| {
        let lasts = panels[panels.len() - 1].marks().contains(&mark);
        let class = passing(*layout == Layout::Scene && !lasts);
        let sample = overlay(&[&svg::sample(mark)]);
        format!("<li{class}>{sample}{meaning}</li>")
    };
    match key.is_empty() {
        true => String::new(),
        false => format!(
            r#"<ul class="legend" aria-label="Key">{}</ul>"#,
            key.iter().map(entry).join("")
        ),
    }
}

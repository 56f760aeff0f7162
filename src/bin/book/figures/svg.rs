//! The pieces that every drawing is made of. Their looks are in figures.css.

use super::words::{italicised, number};

/// A position or a size: across, then down.
pub type Point = (f64, f64);

/// A look that has a meaning, which a figure's key gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Plain,
    /// Dashed.
    Read,
    /// Heavy.
    Written,
    Faded,
    Shaded,
    /// Tinted as `Written` is, but not heavy.
    Waiting,
    /// A thick line.
    Thick,
    /// A dotted line.
    Dotted,
    /// A pile in its owner's colour, with the owner's initial.
    Alice,
    Bob,
}

impl Mark {
    fn class(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// What it looks like.
    fn name(self) -> String {
        match self {
            Mark::Read => "dashed".to_owned(),
            Mark::Written => "heavy".to_owned(),
            Mark::Waiting => "tinted".to_owned(),
            _ => self.class(),
        }
    }
}

/// The name and the mark of whoever moves after `turns` moves.
pub fn mover(turns: usize) -> (&'static str, Mark) {
    [("Alice", Mark::Alice), ("Bob", Mark::Bob)][turns % 2]
}

/// Lines and cards lie behind everything else, whenever they are drawn.
#[derive(Clone, Copy, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Back,
    Front,
}

/// A drawing.
#[derive(Default)]
pub struct Svg {
    /// At most 345 wide, it is full size on a phone.
    pub size: Point,
    /// What it shows, for a reader who cannot see it.
    pub alternative: String,
    /// Its elements, as HTML.
    pub parts: Vec<(Layer, String)>,
    /// The text in it.
    pub labels: Vec<String>,
    /// The marks in it.
    pub marks: Vec<Mark>,
}

impl Svg {
    /// Text centred on a point, unless `class` has `start` or `end`. With
    /// `maths`, its variables are in italics.
    pub fn text(&mut self, (x, y): Point, class: &str, text: &str) {
        self.labels.push(text.to_owned());
        let text = match class.contains("maths") {
            true => italicised(text, "tspan"),
            false => text.to_owned(),
        };
        let html = format!(
            r#"<text x="{x:.1}" y="{y:.1}" dy=".33em" class="{class}">{text}</text>"#
        );
        self.parts.push((Layer::Front, html));
    }

    /// Straight lines through `points`, in a `class` that needs no key.
    pub fn line(&mut self, points: &[Point], class: &str) {
        let points: Vec<String> =
            points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.path(&format!("M{}", points.join(" ")), class);
    }

    /// A straight line.
    pub fn link(&mut self, from: Point, to: Point, mark: Mark) {
        self.marks.push(mark);
        self.line(&[from, to], &mark.class());
    }

    /// Half an ellipse, standing on `left` and `right` at the height `y`.
    pub fn arc(&mut self, (left, right): (f64, f64), y: f64, mark: Mark) {
        self.marks.push(mark);
        let across = (right - left) / 2.0;
        let up = across * 0.75;
        let path = format!("M{left},{y}A{across},{up} 0 0 1 {right},{y}");
        self.path(&path, &mark.class());
    }

    /// The head of an arrow that comes from `tail`.
    pub fn arrowhead(&mut self, tail: Point, (x, y): Point) {
        let angle = (y - tail.1).atan2(x - tail.0).to_degrees();
        let html = format!(
            r#"<path d="M1,0l-9,4.5v-9z" transform="translate({x:.1},{y:.1})rotate({angle:.0})" class="head"></path>"#
        );
        self.parts.push((Layer::Front, html));
    }

    /// A bracket under the stretch from `left` to `right`, with a name.
    pub fn bracket(&mut self, (left, right): (f64, f64), y: f64, name: &str) {
        self.line(
            &[(left, y - 5.0), (left, y), (right, y), (right, y - 5.0)],
            "",
        );
        self.text(((left + right) / 2.0, y + 10.0), "small maths", name);
    }

    /// A rounded box for other things to stand on.
    pub fn card(&mut self, centre: Point, size: Point, mark: Mark) {
        self.marks.push(mark);
        let (class, rect) = (mark.class(), rect(centre, size, 7.0));
        let html = format!(r#"<g class="card {class}">{rect}</g>"#);
        self.parts.push((Layer::Back, html));
    }

    /// A table's cell: a square around `text`.
    pub fn cell(&mut self, centre: Point, size: f64, mark: Mark, text: &str) {
        self.tile("cell", centre, rect(centre, (size, size), 2.0), mark, text);
    }

    /// A pile: a rounded square, with its owner's initial once it is taken.
    pub fn pile(&mut self, centre: Point, size: f64, mark: Mark, stones: i32) {
        let mut shape = rect(centre, (size, size), size * 0.36);
        let corner = (centre.0 + size / 2.0 - 2.0, centre.1 - size / 2.0 + 2.0);
        shape += &badge(corner, mark);
        self.tile("pile", centre, shape, mark, &number(stones));
    }

    /// A pile that is taken, as a small tag: the `owner`'s initial, then its size.
    pub fn tag(&mut self, (x, y): Point, owner: Mark, stones: i32) {
        let shape =
            rect((x, y), (30.0, 16.0), 8.0) + &badge((x - 7.0, y), owner);
        self.tile("tag", (x + 6.5, y), shape, owner, &number(stones));
    }

    fn tile(
        &mut self,
        kind: &str,
        (x, y): Point,
        shape: String,
        mark: Mark,
        text: &str,
    ) {
        self.marks.push(mark);
        let class = mark.class();
        let html = format!(
            r#"<g class="{kind} {class}">{shape}<text x="{x:.1}" y="{y:.1}" dy=".33em">{text}</text></g>"#
        );
        self.parts.push((Layer::Front, html));
    }

    fn path(&mut self, path: &str, class: &str) {
        let html = format!(r#"<path d="{path}" class="{class}"></path>"#);
        self.parts.push((Layer::Back, html));
    }

    /// The finished drawing.
    pub fn finish(self, size: Point, alternative: impl Into<String>) -> Svg {
        Svg { size, alternative: alternative.into(), ..self }
    }
}

fn rect((x, y): Point, (width, height): Point, radius: f64) -> String {
    let (left, top) = (x - width / 2.0, y - height / 2.0);
    format!(
        r#"<rect x="{left:.1}" y="{top:.1}" width="{width}" height="{height}" rx="{radius:.0}"></rect>"#
    )
}

/// The owner's initial in a disc, if `mark` is an owner's.
fn badge((x, y): Point, mark: Mark) -> String {
    let initial = match mark {
        Mark::Alice => 'A',
        Mark::Bob => 'B',
        _ => return String::new(),
    };
    format!(
        r#"<circle cx="{x:.1}" cy="{y:.1}" r="6.5"></circle><text x="{x:.1}" y="{y:.1}" dy=".33em" class="initial">{initial}</text>"#
    )
}

/// A small sample of `mark`, for a key.
pub fn sample(mark: Mark) -> Svg {
    let (mut svg, centre) = (Svg::default(), (10.0, 10.0));
    match mark {
        Mark::Thick | Mark::Dotted => svg.link((2.0, 10.0), (18.0, 10.0), mark),
        Mark::Alice | Mark::Bob => {
            svg.tile("pile", centre, badge(centre, mark), mark, "");
        }
        _ => svg.cell(centre, 15.0, mark, ""),
    }
    svg.finish((20.0, 20.0), mark.name())
}

//! The pieces that every figure is made of. Their looks are in figures.css.

/// A position: across, then down.
pub type Point = (f64, f64);

/// The players in turn order: name, and class for their piles.
pub const PLAYERS: [(&str, &str); 2] = [("Alice", "alice"), ("Bob", "bob")];

/// A number with a real minus sign.
pub fn number(value: impl Into<i64>) -> String {
    value.into().to_string().replace('-', "−")
}

/// A number that can follow an operator: in brackets if it is negative.
pub fn operand(value: i64) -> String {
    if value < 0 { format!("({})", number(value)) } else { number(value) }
}

/// Numbers as a list in a sentence.
pub fn list<T: Copy + Into<i64>>(values: &[T]) -> String {
    values.iter().map(|&value| number(value)).collect::<Vec<_>>().join(", ")
}

/// A drawing in progress.
#[derive(Default)]
pub struct Svg(String);

impl Svg {
    /// Text centred on a point, unless `class` has `start` or `end`.
    pub fn text(&mut self, (x, y): Point, class: &str, text: &str) {
        self.0 += &format!(
            r#"<text x="{x:.1}" y="{y:.1}" dy=".35em" class="{class}">{text}</text>"#
        );
    }

    /// A line through `points`.
    pub fn line(&mut self, points: &[Point], class: &str) {
        let points: Vec<String> =
            points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.0 += &format!(
            r#"<polyline points="{}" class="{class}"></polyline>"#,
            points.join(" ")
        );
    }

    /// A table cell: a square around `text`.
    pub fn cell(&mut self, centre: Point, size: f64, class: &str, text: &str) {
        self.square(centre, size, 0.0, &format!("cell {class}"), text);
    }

    /// A pile: a rounded square, with its owner's initial once it is taken.
    pub fn pile(
        &mut self,
        (x, y): Point,
        size: f64,
        class: &str,
        stones: impl Into<i64>,
    ) {
        self.square(
            (x, y),
            size,
            size / 4.0,
            &format!("pile {class}"),
            &number(stones),
        );
        if let Some((name, _)) = PLAYERS.iter().find(|player| player.1 == class)
        {
            self.text(
                (x + size * 0.28, y - size * 0.26),
                "initial",
                &name[..1],
            );
        }
    }

    fn square(
        &mut self,
        (x, y): Point,
        size: f64,
        radius: f64,
        class: &str,
        text: &str,
    ) {
        let (left, top) = (x - size / 2.0, y - size / 2.0);
        self.0 += &format!(
            r#"<g class="{class}"><rect x="{left:.1}" y="{top:.1}" width="{size}" height="{size}" rx="{radius}"></rect>"#
        );
        self.text((x, y), "", text);
        self.0 += "</g>";
    }

    /// The finished element. At most 345 wide, it is full size on a phone.
    pub fn finish(self, (width, height): Point, alternative: &str) -> String {
        format!(
            r#"<svg viewBox="0 0 {width} {height}" style="--width:{width}" role="img" aria-label="{alternative}">{}</svg>"#,
            self.0
        )
    }
}

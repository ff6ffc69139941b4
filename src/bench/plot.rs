//! The time for a query as SVG: against the size of the list, or as bars for one workload.

use std::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::report::{PROGRAM_NOTE, duration, label, provenance};
use super::row::Row;
use crate::draw::escape;

/// It has a background of its own, so it can be read on any page.
const STYLE: &str = "\
text{font:13px sans-serif;fill:#212529}.page{fill:#fff}.grid{stroke:#dee2e6}\
@media(prefers-color-scheme:dark){text{fill:#e9ecef}.page{fill:#1a1b1e}.grid{stroke:#43474d}}";
/// They show on both backgrounds.
const COLOURS: [&str; 8] =
    ["#1c7ed6", "#e8590c", "#2f9e44", "#be4bdb", "#0ca678", "#f03e3e", "#b08900", "#868e96"];
const WIDTH: f64 = 780.0;
const MARGIN: f64 = 20.0;
const LINE: f64 = 20.0;
const LETTER: f64 = 7.0;
const MOST_LETTERS: usize = 40;

pub fn svg(rows: &[Row]) -> String {
    let mut plot = Plot { rows, body: String::new(), bottom: 0.0 };
    // Writing to a string cannot fail.
    let _ = plot.draw();
    let height = plot.bottom + MARGIN;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
         viewBox=\"0 0 {WIDTH} {height}\" role=\"img\">\n<title>The time for a query</title>\n\
         <style>{STYLE}</style>\n<rect class=\"page\" width=\"100%\" height=\"100%\"/>\n{}</svg>\n",
        plot.body
    )
}

/// A logarithmic axis over whole powers of ten.
struct Axis {
    powers: [i32; 2],
    places: [f64; 2],
}

impl Axis {
    fn over(values: impl Iterator<Item = f64> + Clone, places: [f64; 2]) -> Self {
        // The least value must not lie at the start, where a bar would have no length.
        let least = (values.clone().reduce(f64::min).unwrap_or(1.0).log10() - 0.05).floor();
        let most = values.reduce(f64::max).unwrap_or(1.0).log10().ceil();
        Self { powers: [least as i32, most as i32], places }
    }

    fn place(&self, value: f64) -> f64 {
        let [least, most] = self.powers.map(f64::from);
        let share = (value.log10() - least) / (most - least);
        (self.places[0] + share * (self.places[1] - self.places[0])).round()
    }

    fn ticks(&self) -> impl Iterator<Item = f64> + use<> {
        (self.powers[0]..=self.powers[1]).map(|power| 10_f64.powi(power))
    }
}

struct Plot<'a> {
    rows: &'a [Row],
    body: String,
    /// How far down it has been drawn.
    bottom: f64,
}

impl<'a> Plot<'a> {
    fn draw(&mut self) -> fmt::Result {
        match self.distinct(|row| &row.workload)[..] {
            [only] => self.bars(only)?,
            _ => self.curves()?,
        }
        self.bottom += LINE / 2.0;
        if self.rows.iter().any(|row| row.is_program) {
            self.line_of_text(MARGIN, PROGRAM_NOTE)?;
        }
        self.line_of_text(MARGIN, &provenance())
    }

    /// The first row with each key.
    fn distinct(&self, key: fn(&Row) -> &String) -> Vec<&'a Row> {
        let rows = self.rows;
        let is_first = |&(at, row): &(usize, &Row)| rows[..at].iter().all(|it| key(it) != key(row));
        rows.iter().enumerate().filter(is_first).map(|(_, row)| row).collect()
    }

    fn times(&self) -> impl Iterator<Item = f64> + Clone + use<'a> {
        self.rows.iter().filter_map(|row| Some(row.query?.median))
    }

    fn bars(&mut self, workload: &Row) -> fmt::Result {
        let Row { workload: name, words, .. } = workload;
        let title = format!("The time for a query on {}, {words} words (log scale)", clipped(name));
        self.line_of_text(MARGIN, &title)?;
        let longest = self.rows.iter().map(|row| name_of(row).width()).max().unwrap_or(0);
        let left = 1.5 * MARGIN + LETTER * longest as f64;
        let axis = Axis::over(self.times(), [left, WIDTH - 4.0 * MARGIN]);
        let top = self.bottom + LINE;
        self.bottom = top + 1.5 * LINE * self.rows.len() as f64;
        for tick in axis.ticks() {
            self.grid_line([axis.place(tick), top], [axis.place(tick), self.bottom])?;
            self.text([axis.place(tick), self.bottom + LINE], "middle", &duration(tick))?;
        }
        for (at, row) in self.rows.iter().enumerate() {
            let y = top + 1.5 * LINE * at as f64 + 5.0;
            self.text([left - 8.0, y + 15.0], "end", &name_of(row))?;
            let end = row.query.map_or(left, |query| axis.place(query.median));
            let (width, colour) = (end - left, COLOURS[at % COLOURS.len()]);
            writeln!(
                self.body,
                r#"<rect x="{left}" y="{y}" width="{width}" height="{LINE}" fill="{colour}"/>"#
            )?;
            let said = row.query.map_or_else(|| why_no_time(row), |query| duration(query.median));
            self.text([end + 6.0, y + 15.0], "start", &said)?;
        }
        self.bottom += LINE;
        Ok(())
    }

    fn curves(&mut self) -> fmt::Result {
        self.line_of_text(MARGIN, "The time for a query, by the words in the list (log scales)")?;
        let mut workloads = self.distinct(|row| &row.workload);
        workloads.sort_by_key(|row| row.words);
        let longest = workloads.iter().map(|row| clipped(&row.workload).width()).max().unwrap_or(0);
        let top = self.bottom + 2.0 * LINE + LETTER * longest as f64;
        self.bottom = top + 16.0 * LINE;
        let sizes = workloads.iter().map(|row| row.words.max(1) as f64);
        let across = Axis::over(sizes, [4.0 * MARGIN, WIDTH - 3.0 * MARGIN]);
        let up = Axis::over(self.times(), [self.bottom, top]);
        for tick in up.ticks() {
            self.grid_line([across.places[0], up.place(tick)], [across.places[1], up.place(tick)])?;
            self.text([across.places[0] - 8.0, up.place(tick) + 4.0], "end", &duration(tick))?;
        }
        for tick in across.ticks() {
            self.text([across.place(tick), self.bottom + LINE], "middle", &format!("{tick:.0}"))?;
        }
        // Names stand above their lines, and move right to keep clear of one another.
        let mut name_x = 0.0;
        for row in workloads {
            let x = across.place(row.words.max(1) as f64);
            name_x = x.max(name_x + 14.0);
            self.grid_line([x, self.bottom], [x, top])?;
            self.grid_line([x, top], [name_x, top - 8.0])?;
            let name = escape(&clipped(&row.workload));
            let place = format!("translate({} {}) rotate(-90)", name_x + 4.0, top - 10.0);
            writeln!(self.body, r#"<text transform="{place}">{name}</text>"#)?;
        }
        self.bottom += 1.5 * LINE;
        for (at, contender) in self.distinct(|row| &row.contender).into_iter().enumerate() {
            self.curve(contender, COLOURS[at % COLOURS.len()], [&across, &up])?;
        }
        Ok(())
    }

    /// Only the random lists are joined, because they alone differ in nothing but size.
    fn curve(&mut self, contender: &Row, colour: &str, [across, up]: [&Axis; 2]) -> fmt::Result {
        let mut rows =
            Vec::from_iter(self.rows.iter().filter(|row| row.contender == contender.contender));
        rows.sort_by_key(|row| row.words);
        let mut joined = String::new();
        let mut dots = vec![[MARGIN + 5.0, self.bottom + LINE - 4.0]];
        for row in &rows {
            let Some(query) = row.query else { continue };
            let [x, y] = [across.place(row.words.max(1) as f64), up.place(query.median)];
            dots.push([x, y]);
            if row.workload.starts_with("random-") {
                write!(joined, "{x},{y} ")?;
            }
        }
        writeln!(self.body, r#"<g stroke="{colour}" stroke-width="2" fill="none">"#)?;
        let dashes = if contender.is_program { "5 4" } else { "none" };
        writeln!(self.body, r#"<polyline points="{joined}" stroke-dasharray="{dashes}"/>"#)?;
        for [x, y] in dots {
            let fill = if contender.is_program { "none" } else { colour };
            writeln!(self.body, r#"<circle cx="{x}" cy="{y}" r="4" fill="{fill}"/>"#)?;
        }
        writeln!(self.body, "</g>")?;
        let missing = rows.iter().filter(|row| row.query.is_none()).count();
        let lack = if missing > 0 { format!(" (no time on {missing})") } else { String::new() };
        self.line_of_text(2.0 * MARGIN, &(name_of(contender) + &lack))
    }

    fn grid_line(&mut self, [x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> fmt::Result {
        writeln!(self.body, r#"<path class="grid" d="M{x1} {y1}L{x2} {y2}"/>"#)
    }

    fn text(&mut self, [x, y]: [f64; 2], anchor: &str, text: &str) -> fmt::Result {
        let text = escape(text);
        writeln!(self.body, r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{text}</text>"#)
    }

    fn line_of_text(&mut self, x: f64, text: &str) -> fmt::Result {
        self.bottom += LINE;
        self.text([x, self.bottom], "start", text)
    }
}

fn name_of(row: &Row) -> String {
    clipped(&label(row))
}

/// Commands and paths differ at their ends.
fn clipped(name: &str) -> String {
    match name.char_indices().rev().nth(MOST_LETTERS) {
        Some((start, _)) => format!("…{}", &name[start..]),
        None => name.to_owned(),
    }
}

fn why_no_time(row: &Row) -> String {
    match row.is_in_the_noise() {
        true => "too small to tell from the noise".to_owned(),
        false => row.verdict().split(':').next().unwrap_or_default().to_owned(),
    }
}

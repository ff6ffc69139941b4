//! Writes the graph of words for other tools.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::str::FromStr;

use super::centrality::{self, Centrality};
use super::sorted::Sorted;
use crate::error::{Error, ErrorKind, Result};
use crate::index::{Index, Section};
use crate::util::text::quote;
use crate::util::watch::{Stop, Watch};

/// What [`Index::export`] writes. Each is lines of text, with the words in lexicographic order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Export {
    /// `a<TAB>b` for each step, where `a` comes before `b`.
    #[default]
    Edges,
    /// `word<TAB>degree<TAB>component`, and its number if the list has numbers. Components count
    /// from 1, in the order of their first words.
    Words,
    /// Matrix Market's `coordinate pattern symmetric`: the lower triangle, with words from 1.
    MatrixMarket,
    /// `word<TAB>reach<TAB>eccentricity<TAB>farness`, as [`Index::centrality`] finds them.
    Centrality,
}

/// From `edges`, `words`, `mtx` or `centrality`.
impl FromStr for Export {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "edges" => Ok(Self::Edges),
            "words" => Ok(Self::Words),
            "mtx" => Ok(Self::MatrixMarket),
            "centrality" => Ok(Self::Centrality),
            _ => {
                let message = "format must be 'edges', 'words', 'mtx' or 'centrality'";
                Err(Error::new(ErrorKind::InvalidOption, message))
            }
        }
    }
}

impl Index {
    /// Writes the graph of the words that have this many letters, or of all words. Under
    /// [`Steps::Edit`](crate::Steps::Edit) it is always all.
    ///
    /// ```
    /// use wordladder::{Dictionary, Export, Index, Stop};
    ///
    /// let (index, mut text) = (Index::new(&Dictionary::new(["cord", "cold", "card"])?)?, Vec::new());
    /// index.export(None, Export::Edges, &mut text, Stop::NEVER)?;
    /// assert_eq!(text, b"card\tcord\ncold\tcord\n");
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::Io`], [`ErrorKind::InvalidWord`] before anything is written if a word has a tab
    /// or a line break, or as [`preload_until`](Self::preload_until).
    pub fn export(
        &self,
        letters: Option<usize>,
        what: Export,
        out: impl Write,
        stop: Stop,
    ) -> Result<()> {
        self.export_on(1, letters, what, out, stop)
    }

    /// As [`export`](Self::export), but shares the work of [`Export::Centrality`] among up to
    /// `threads` threads.
    ///
    /// # Errors
    /// As [`export`](Self::export).
    pub fn export_on(
        &self,
        threads: usize,
        letters: Option<usize>,
        what: Export,
        out: impl Write,
        stop: Stop,
    ) -> Result<()> {
        if what == Export::Words {
            self.provenance.check_doubt()?;
        }
        let watch = &mut Watch::start(stop)?;
        let sections = self.sections_of(letters, watch)?;
        let sorted = Sorted::new(&sections, watch)?;
        if what != Export::MatrixMarket {
            refuse_separators(&sorted)?;
        }
        let mut lines = Lines { out: BufWriter::with_capacity(64 << 10, out), watch };
        match what {
            Export::Edges => write_edges(&sorted, &mut lines),
            Export::Words => write_words(&sorted, self.has_numbers(), &mut lines),
            Export::MatrixMarket => write_matrix(&sorted, &mut lines),
            Export::Centrality => write_centrality(&sorted, threads, &mut lines),
        }?;
        lines.out.flush().map_err(Error::io)
    }

    /// As [`export_on`](Self::export_on), but to the file at `path`, which is replaced whole or not
    /// at all. A pipe or a device is simply written to.
    ///
    /// # Errors
    /// [`ErrorKind::WouldReplaceInput`] if the words were read from that file, or as
    /// [`export`](Self::export).
    pub fn export_to_file(
        &self,
        threads: usize,
        letters: Option<usize>,
        what: Export,
        path: impl AsRef<Path>,
        stop: Stop,
    ) -> Result<()> {
        let export = |out: &mut dyn Write| self.export_on(threads, letters, what, out, stop);
        self.provenance.files.write_with(path.as_ref(), export)
    }
}

/// Where the lines go, and what may stop them.
struct Lines<'a, 'w, W: Write> {
    out: BufWriter<W>,
    watch: &'a mut Watch<'w>,
}

impl<W: Write> Lines<'_, '_, W> {
    fn add(&mut self, write: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>) -> Result<()> {
        self.watch.spend(64)?;
        write(&mut self.out).map_err(Error::io)
    }
}

fn write_edges(sorted: &Sorted, lines: &mut Lines<impl Write>) -> Result<()> {
    sorted.each_step(|lesser, greater| {
        let [a, b] = [lesser, greater].map(|place| sorted.text(&sorted.words[place as usize]));
        lines.add(|out| [a, "\t", b, "\n"].iter().try_for_each(|it| out.write_all(it.as_bytes())))
    })
}

fn write_words(sorted: &Sorted, has_numbers: bool, lines: &mut Lines<impl Write>) -> Result<()> {
    // Each component's number, or 0, by its section and its first id.
    let zeros = |section: &&Section| vec![0_u32; section.adjacency.word_count()];
    let mut components = Vec::from_iter(sorted.sections.iter().map(zeros));
    let mut numbered = 0;
    for word in &sorted.words {
        let section = sorted.section(word);
        let first = section.components.around(word.id).start;
        let component = &mut components[word.section()][first as usize];
        if *component == 0 {
            numbered += 1;
            *component = numbered;
        }
        let degree = section.adjacency.degree(word.id);
        let number = match section.words.number(word.id) {
            Some(number) => format!("\t{number}"),
            None if has_numbers => "\t".to_owned(),
            None => String::new(),
        };
        lines.add(|out| writeln!(out, "{}\t{degree}\t{component}{number}", sorted.text(word)))?;
    }
    Ok(())
}

fn write_matrix(sorted: &Sorted, lines: &mut Lines<impl Write>) -> Result<()> {
    let size = sorted.words.len();
    let banner = "%%MatrixMarket matrix coordinate pattern symmetric";
    lines.add(|out| writeln!(out, "{banner}\n{size} {size} {}", sorted.degrees() / 2))?;
    sorted.each_step(|column, row| lines.add(|out| writeln!(out, "{} {}", row + 1, column + 1)))
}

fn write_centrality(sorted: &Sorted, threads: usize, lines: &mut Lines<impl Write>) -> Result<()> {
    for Centrality { word, reach, eccentricity, farness } in
        centrality::of_each(sorted, threads, lines.watch)?
    {
        lines.add(|out| writeln!(out, "{word}\t{reach}\t{eccentricity}\t{farness}"))?;
    }
    Ok(())
}

fn refuse_separators(sorted: &Sorted) -> Result<()> {
    let Some(word) = sorted.first_with(['\t', '\n', '\r']) else { return Ok(()) };
    let message = format!("{} has a tab or a line break, which would split it", quote(word));
    Err(Error::new(ErrorKind::InvalidWord, message))
}

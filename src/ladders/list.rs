//! Lists ladders through the emitter: as words, as lines and as JSON.

use std::io::{self, Write};

use bumpalo::Bump;
use bumpalo::collections::Vec as Page;

use super::Ladders;
use super::emit::Emitter;
use crate::arena::{Arena, Room};
use crate::error::Result;

impl Ladders {
    /// Emits all the ladders into `arena`, where they outlive this result. See [`Arena`].
    ///
    /// # Errors
    /// [`TooLarge`](crate::ErrorKind::TooLarge), at once, if they would pass the arena's limit.
    pub fn list_in<'a>(&self, arena: &'a Arena) -> Result<&'a [&'a [&'a str]]> {
        let Room { text, mut words, ladders } =
            arena.reserve(&self.count, self.length(), self.graph.text())?;
        let spell = |node, prefix: &mut Vec<_>| prefix.push(&text[self.graph.text_span(node)]);
        let mut emitter = Emitter::new(ladders.len() as u64, self.length());
        let mut end = 0;
        while let rows @ 1.. = emitter.rows(&self.graph) {
            end = emitter.fill(&self.graph, rows, &mut words, end, spell);
        }
        let rows = words.into_bump_slice().chunks(self.length().max(1));
        ladders.iter_mut().zip(rows).for_each(|(ladder, row)| *ladder = row);
        Ok(ladders)
    }

    /// Writes the first ladders, up to `limit` of them, a line each. It gives `out` a page of whole
    /// lines at a time, so it needs no buffer, and no more memory for more ladders.
    ///
    /// ```
    /// use wordladder::{Require, shortest_ladders};
    ///
    /// let mut text = Vec::new();
    /// shortest_ladders("hot", "dog", ["dot", "hog"], Require::None)?.write_lines(&mut text, 100)?;
    /// assert_eq!(text, b"hot dot dog\nhot hog dog\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_lines(&self, mut out: impl Write, limit: u64) -> io::Result<()> {
        let spell = |word: &str, line: &mut Vec<u8>| line.extend_from_slice(word.as_bytes());
        let write = &mut |page: &[u8]| out.write_all(page);
        self.write_pages(limit, (b"", b' ', b'\n'), spell, write)
    }

    /// Writes the first ladders, up to `limit` of them, as JSON arrays with commas between them.
    #[cfg(any(feature = "json", feature = "problems"))]
    pub(crate) fn write_arrays(&self, limit: u64, out: &mut dyn Write) -> io::Result<()> {
        // Writing to memory cannot fail.
        let spell = |word: &str, array: &mut Vec<u8>| drop(serde_json::to_writer(array, word));
        let mut is_first = true;
        self.write_pages(limit, (b",[", b',', b']'), spell, &mut |page| {
            let comma = usize::from(std::mem::take(&mut is_first));
            out.write_all(&page[comma..])
        })
    }

    /// Of a ladder of words like the first, with their marks. A page of such seldom has to grow.
    fn likely_bytes(&self) -> usize {
        if self.is_empty() { 0 } else { self.length() * (self.graph.word(0).len() + 4) }
    }

    fn write_pages(
        &self,
        limit: u64,
        (before, between, after): (&[u8], u8, u8),
        spell: impl Fn(&str, &mut Vec<u8>),
        write: &mut dyn FnMut(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let graph = &self.graph;
        let spell = |node, prefix: &mut Vec<u8>| {
            if node == 0 {
                prefix.extend_from_slice(before);
            }
            spell(graph.word(node), prefix);
            prefix.push(if node + 1 < graph.node_count() { between } else { after });
        };
        let limit = limit.min(self.count.to_u64().unwrap_or(u64::MAX));
        let mut emitter = Emitter::new(limit, self.likely_bytes());
        let arena = Bump::new();
        let mut page = Page::with_capacity_in(emitter.rows(graph) * self.likely_bytes(), &arena);
        while let rows @ 1.. = emitter.rows(graph) {
            let end = emitter.fill(graph, rows, &mut page, 0, spell);
            write(&page[..end])?;
        }
        Ok(())
    }
}

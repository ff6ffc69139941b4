//! JSON, written as it is found, because the ladders may not fit in memory.

use std::io::{self, Write};

use wordladder::Ladders;

/// The ladders in a JSON answer, unless `--limit` says otherwise.
pub const DEFAULT_LIMIT: u64 = 1000;

/// An array of ladders, written one at a time.
pub struct LadderArray<'a, W: Write + ?Sized> {
    out: &'a mut W,
    is_empty: bool,
}

impl<'a, W: Write + ?Sized> LadderArray<'a, W> {
    /// Opens the array as the last field of a query's answer.
    pub fn open_answer(
        out: &'a mut W,
        [begin, end]: [&str; 2],
        found: &Ladders,
    ) -> io::Result<Self> {
        let [begin, end] = [begin, end].map(serde_json::Value::from);
        write!(
            out,
            r#"{{"begin":{begin},"end":{end},"length":{},"count":"{}","ladders":["#,
            found.length(),
            found.count()
        )?;
        Ok(Self { out, is_empty: true })
    }

    pub fn push(&mut self, ladder: &[&str]) -> io::Result<()> {
        if !self.is_empty {
            self.out.write_all(b",")?;
        }
        self.is_empty = false;
        Ok(serde_json::to_writer(&mut *self.out, ladder)?)
    }

    pub fn push_first(&mut self, limit: u64, found: &Ladders) -> io::Result<()> {
        let mut cursor = found.cursor();
        for _ in 0..limit {
            let Some(ladder) = cursor.next_ladder() else { break };
            self.push(ladder)?;
        }
        Ok(())
    }

    /// Closes the array and the answer, and ends the line.
    pub fn close(self) -> io::Result<()> {
        writeln!(self.out, "]}}")
    }
}

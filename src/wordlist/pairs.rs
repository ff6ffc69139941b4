//! Reads a line of `batch`'s input.

use std::borrow::Cow;

use anyhow::{Result, bail};

use super::{fields, quote, word};

/// The line's two words in normal form, or `None` if it is blank or a comment.
pub fn parse(line: &str) -> Result<Option<[Cow<'_, str>; 2]>> {
    let plain =
        line.split_once(' ').and_then(|(begin, end)| word::plain(begin).zip(word::plain(end)));
    if let Some((begin, end)) = plain {
        return Ok(Some([begin.text, end.text]));
    }
    let mut fields = fields::split(line);
    match [fields.next(), fields.next(), fields.next()] {
        [None, ..] => Ok(None),
        _ if line.contains([char::REPLACEMENT_CHARACTER, '\0']) => {
            bail!("{} is malformed text; name its encoding with --pairs-encoding", quote(line))
        }
        [Some(begin), Some(end), None] => Ok(Some([word::typed(begin)?, word::typed(end)?])),
        _ => bail!(
            "{} is not two words, BEGIN END; to have a line ignored, start it with #",
            quote(line)
        ),
    }
}

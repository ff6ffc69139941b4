//! A `Dictionary` as a collection of words, and the fields that its queries share.

use std::borrow::Cow;
use std::rc::Rc;

use serde_json::json;
use wordladder::Rules;
use wordladder::wordlist::Words;

use super::handles::keep;
use crate::answer::{Answer, Outcome, Reply, reply};
use crate::request::{Request, Values};

export!(save, check_doubt, has, hides, number, entries, heap_size, word_set);

/// About what an avoided word holds.
const BYTES_TO_AVOID: usize = 48;

impl<'a> Request<'a> {
    /// What the words of its `avoid` take, once they are rules.
    pub fn avoided_bytes(&self) -> Outcome<usize> {
        Ok(self.get::<Option<Values>>("avoid")?.map_or(0, Iterator::count) * BYTES_TO_AVOID)
    }

    pub fn words(&self) -> Outcome<Rc<Words>> {
        self.object("dictionary")
    }

    pub fn typed(&self, name: &str, words: &Words) -> Outcome<Cow<'a, str>> {
        Ok(words.typed(self.text(name)?)?)
    }

    pub fn all_typed(&self, name: &str, words: &Words) -> Outcome<Vec<Cow<'a, str>>> {
        let given = self.get::<Option<Vec<&str>>>(name)?.unwrap_or_default();
        given.into_iter().map(|word| Ok(words.typed(word)?)).collect()
    }

    pub fn keys(&self, name: &str, words: &Words) -> Outcome<Vec<String>> {
        Ok(words.keys(self.get::<Option<Vec<&str>>>(name)?.unwrap_or_default())?)
    }

    pub fn rules(&self, words: &Words) -> Outcome<Rules> {
        let require = self.get::<Option<&str>>("require")?.map(str::parse).transpose()?;
        let rules = match self.get::<Option<usize>>("avoidSet")? {
            Some(_) => Rules::clone(&*self.object("avoidSet")?),
            None => Rules::new().avoid(self.keys("avoid", words)?),
        };
        let rules = rules.require(require.unwrap_or_default());
        Ok(rules.max_length(self.get::<Option<usize>>("maxLength")?.unwrap_or(usize::MAX)))
    }
}

pub fn as_strs<'a>(words: &'a [Cow<str>]) -> Vec<&'a str> {
    words.iter().map(AsRef::as_ref).collect()
}

fn save(request: &Request) -> Answer {
    let mut bytes = Vec::new();
    let words = request.words()?;
    match request.get("letters")? {
        Some(letters) => words.index().graph_of(letters)?.write_to(&mut bytes)?,
        None => words.index().write_to(&mut bytes)?,
    }
    Ok(Reply::Bytes(bytes))
}

fn check_doubt(request: &Request) -> Answer {
    request.words()?.check_doubt()?;
    Ok(0.into())
}

fn hides(request: &Request) -> Answer {
    let words = request.words()?;
    Ok(usize::from(words.index().hides(&words.key(request.text("word")?)?)?).into())
}

fn has(request: &Request) -> Answer {
    let words = request.words()?;
    Ok(usize::from(words.index().contains(&words.key(request.text("word")?)?)?).into())
}

fn number(request: &Request) -> Answer {
    let words = request.words()?;
    Ok(Reply::Number(words.index().number(&words.key(request.text("word")?)?)?.unwrap_or(f64::NAN)))
}

fn entries(request: &Request) -> Answer {
    let dictionary = request.words()?.index().dictionary()?;
    let mut words = Vec::from_iter(dictionary.words());
    wordladder::sort(&mut words);
    let numbered = if request.get("withNumbers")? { &words[..] } else { &[] };
    let numbers =
        Vec::from_iter(numbered.iter().map(|word| crate::answer::number(&dictionary, word)));
    reply(&(words, numbers))
}

fn heap_size(request: &Request) -> Answer {
    Ok(request.words()?.index().heap_size().into())
}

fn word_set(request: &Request) -> Answer {
    let handle = keep(request.rules(&*request.words()?)?)?;
    Ok(json!({"handle": handle, "bytes": request.avoided_bytes()?}).into())
}

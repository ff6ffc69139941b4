//! A `Dictionary` as a collection of words, and the fields that its queries share.

use std::borrow::Cow;
use std::rc::Rc;

use serde_json::json;
use wordladder::Rules;
use wordladder::wordlist::Words;

use crate::answer::{Answer, Outcome, Reply, numbers};
use crate::request::Request;

export!(save, check_doubt, has, hides, number, entries, heap_size);

impl<'a> Request<'a> {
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
        let rules =
            Rules::new().require(require.unwrap_or_default()).avoid(self.keys("avoid", words)?);
        Ok(rules.max_length(self.get::<Option<usize>>("maxLength")?.unwrap_or(usize::MAX)))
    }
}

pub fn as_strs<'a>(words: &'a [Cow<str>]) -> Vec<&'a str> {
    words.iter().map(AsRef::as_ref).collect()
}

fn save(request: &Request) -> Answer {
    let mut bytes = Vec::new();
    request.words()?.index().write_to(&mut bytes)?;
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
    words.sort_unstable();
    let numbers =
        if request.get("withNumbers")? { numbers(&dictionary, &words) } else { Vec::new() };
    Ok(json!({"words": words, "numbers": numbers}).into())
}

fn heap_size(request: &Request) -> Answer {
    Ok(request.words()?.index().heap_size().into())
}

//! The ways to make a `wordladder.Dictionary`.

use std::ffi::CString;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyMapping;
use wordladder::wordlist::{Message, Reader, Setting};
use wordladder::{DictionaryBuilder, Index, IndexBuilder, MAX_LETTERS, Steps, Stop};

use crate::convert::{
    IndexWarning, ListWarning, exception, file_exception, iterate, list_exception, parse, worded,
};
use crate::dictionary::Dictionary;
use crate::rules::thread_count;
use crate::waiting::interruptibly;

/// The word lengths that get labels, those that get tables, and the tables' budget in MiB.
struct Extras(Option<Vec<usize>>, Option<Vec<usize>>, usize);

impl Extras {
    fn build(
        self,
        py: Python,
        normalizes: bool,
        build: impl FnOnce(IndexBuilder, Stop) -> wordladder::Result<Index> + Send,
    ) -> PyResult<Dictionary> {
        let Self(labels, tables, budget) = self;
        let threads = if tables.is_some() { thread_count(None) } else { 1 };
        let (sender, notes) = mpsc::channel();
        let keep_note = |note: &str| drop(sender.send(note.to_owned()));
        let index = interruptibly(py, Stop::NEVER, |stop| {
            let builder = IndexBuilder::new()
                .threads(threads)
                .labels(labels.unwrap_or_default())
                .tables(tables.unwrap_or_default())
                .table_budget(budget.saturating_mul(1 << 20))
                .notes(&keep_note)
                .stop(stop);
            build(builder, stop)
        })?;
        for note in notes.try_iter() {
            PyErr::warn(py, &py.get_type::<IndexWarning>(), &CString::new(note)?, 1)?;
        }
        Ok(Dictionary { index: index.map_err(exception)?, normalizes })
    }
}

#[derive(FromPyObject)]
enum NameOrPlace {
    Name(String),
    Place(i64),
}

impl NameOrPlace {
    fn text(self) -> String {
        match self {
            Self::Name(name) => name,
            Self::Place(place) => place.max(0).to_string(),
        }
    }
}

fn reader_for(steps: &str, letters: Option<usize>) -> PyResult<Reader<'static>> {
    let steps: Steps = parse(steps)?;
    let reader = Reader::new().steps(steps);
    match letters {
        None => Ok(reader),
        Some(_) if steps.resizes() => {
            Err(PyValueError::new_err("the words of all lengths make one graph; leave out letters"))
        }
        Some(letters @ 1..=MAX_LETTERS) => Ok(reader.letters(letters)),
        Some(_) => Err(PyValueError::new_err(format!("letters must be from 1 to {MAX_LETTERS}"))),
    }
}

fn warn_of(py: Python, notes: &[Message]) -> PyResult<()> {
    for note in notes {
        PyErr::warn(py, &py.get_type::<ListWarning>(), &CString::new(worded(note))?, 1)?;
    }
    Ok(())
}

/// The list that `numbers_from` names, spelled as `reader` spells.
fn numbers_of(py: Python, reader: &Reader, list: &Path) -> PyResult<wordladder::Dictionary> {
    let read = interruptibly(py, Stop::NEVER, |stop| reader.clone().stop(stop).numbers_of(list))?;
    let read = read.map_err(|error| list_exception(error, list))?;
    warn_of(py, &read.notes)?;
    Ok(read.dictionary)
}

/// Adds words, or a mapping from words to numbers. They are spelled as `like` spells a query.
fn collect(
    mut builder: DictionaryBuilder,
    words: &Bound<PyAny>,
    like: &Dictionary,
) -> PyResult<DictionaryBuilder> {
    let numbers = words.cast::<PyMapping>().ok();
    for word in iterate(words)? {
        let word = word?;
        let given: PyBackedStr = word.extract()?;
        let text = like.typed(&given)?;
        if text.ends_with(['\n', '\r']) {
            let remedy = "to take words from a file, use Dictionary.read(path)";
            return Err(PyValueError::new_err(format!(
                "the word {} ends in a line break; {remedy}",
                word.repr()?
            )));
        }
        match numbers {
            Some(numbers) => builder.add_with_number(&text, numbers.get_item(&word)?.extract()?),
            None => builder.add(&text),
        }
        .map_err(exception)?;
        word.py().check_signals()?;
    }
    Ok(builder)
}

#[pymethods]
impl Dictionary {
    #[new]
    #[pyo3(signature = (
        words, *, normalize = false, numbers_from = None, steps = "change", labels = None, tables = None,
        table_budget = 256,
    ))]
    fn new(
        words: &Bound<PyAny>,
        normalize: bool,
        numbers_from: Option<PathBuf>,
        steps: &str,
        labels: Option<Vec<usize>>,
        tables: Option<Vec<usize>>,
        table_budget: usize,
    ) -> PyResult<Self> {
        let steps = parse(steps)?;
        let mut collected = DictionaryBuilder::new();
        if let Some(list) = numbers_from {
            collected.numbers_from(numbers_of(words.py(), &Reader::new(), &list)?);
        }
        let empty = Self { index: Index::lazy(&Default::default()), normalizes: normalize };
        let collected = collect(collected, words, &empty)?;
        Extras(labels, tables, table_budget).build(words.py(), normalize, |builder, stop| {
            builder.build(&collected.build_until(stop)?.with_steps(steps))
        })
    }

    /// Reads a word list as the command does, and then spells the words of each query as it spelled
    /// the list's: in lower case, for one thing. What it skips or guesses gets a ListWarning.
    ///
    /// The options are the command's. `format` is an extension such as "csv", columns count from 1,
    /// and `without` is the paths of lists whose words to leave out. `letters` keeps only the words
    /// of that length, which is quicker.
    #[staticmethod]
    #[pyo3(signature = (
        path, *, encoding = None, format = None, column = None, number_column = None, language = "en", allow = "",
        without = None, numbers_from = None, first_field = false, all_fields = false, strip = "",
        skip_capitalized = false, letters = None, steps = "change", labels = None, tables = None, table_budget = 256,
    ))]
    fn read(
        py: Python,
        path: PathBuf,
        encoding: Option<&str>,
        format: Option<&str>,
        column: Option<NameOrPlace>,
        number_column: Option<NameOrPlace>,
        language: &str,
        allow: &str,
        without: Option<Vec<PathBuf>>,
        numbers_from: Option<PathBuf>,
        first_field: bool,
        all_fields: bool,
        strip: &str,
        skip_capitalized: bool,
        letters: Option<usize>,
        steps: &str,
        labels: Option<Vec<usize>>,
        tables: Option<Vec<usize>>,
        table_budget: usize,
    ) -> PyResult<Self> {
        let column = column.map(NameOrPlace::text);
        let number_column = number_column.map(NameOrPlace::text);
        let given = [
            (Setting::AllFields, all_fields.then_some("true")),
            (Setting::Allow, Some(allow)),
            (Setting::Column, column.as_deref()),
            (Setting::Encoding, encoding),
            (Setting::FirstField, first_field.then_some("true")),
            (Setting::Format, format),
            (Setting::Language, Some(language)),
            (Setting::NumberColumn, number_column.as_deref()),
            (Setting::SkipCapitalized, skip_capitalized.then_some("true")),
            (Setting::Strip, Some(strip)),
        ];
        let mut reader = reader_for(steps, letters)?;
        for (setting, value) in given {
            if let Some(value) = value {
                reader = reader.set(setting, value).map_err(exception)?;
            }
        }
        if let Some(list) = numbers_from {
            let numbers = numbers_of(py, &reader, &list)?;
            reader = reader.numbers_from(numbers);
        }
        let (list, notes) = interruptibly(py, Stop::NEVER, |stop| {
            let mut reader = reader.stop(stop);
            let mut notes = Vec::new();
            for other in without.unwrap_or_default() {
                notes
                    .extend(reader.without(&other).map_err(|error| list_exception(error, &other))?);
            }
            reader
                .open(&path)
                .map(|list| (list, notes))
                .map_err(|error| list_exception(error, &path))
        })??;
        warn_of(py, &notes)?;
        warn_of(py, &list.notes)?;
        Extras(labels, tables, table_budget)
            .build(py, true, |builder, _| builder.build(&list.dictionary))
    }

    /// The built-in English list, in lower case. A word's number says how familiar it is, from 5
    /// down to 1, or 0 if it is coarse. `wordladder.NOTICES` has the list's copyright notice.
    ///
    /// With `normalize`, it spells the words of each query as a dictionary from `read` does.
    #[staticmethod]
    #[pyo3(signature = (*, normalize = false, letters = None, steps = "change", labels = None, tables = None, table_budget = 256))]
    fn english(
        py: Python,
        normalize: bool,
        letters: Option<usize>,
        steps: &str,
        labels: Option<Vec<usize>>,
        tables: Option<Vec<usize>>,
        table_budget: usize,
    ) -> PyResult<Self> {
        let reader = reader_for(steps, letters)?;
        let list =
            py.detach(|| reader.english()).map_err(|error| list_exception(error, Path::new("")))?;
        Extras(labels, tables, table_budget)
            .build(py, normalize, |builder, _| builder.build(&list.dictionary))
    }

    /// Reads and checks the whole of a saved index, from `save` or `wordladder index`.
    ///
    /// With `normalize`, it spells the words of each query as the command does. With `mmap`, all the
    /// processes that map the file share one copy. It may then be deleted, or replaced by `save` or
    /// a rename, but writing to it in place can crash them.
    #[staticmethod]
    #[pyo3(signature = (path, *, normalize = false, mmap = false))]
    #[allow(unsafe_code)]
    fn open(py: Python, path: PathBuf, normalize: bool, mmap: bool) -> PyResult<Self> {
        let opened = interruptibly(py, Stop::NEVER, |stop| {
            // SAFETY: `mmap=True` is the caller's word that nothing will change the file in place.
            let index = if mmap { unsafe { Index::map(&path) } } else { Index::open(&path) }?;
            // Forked processes share a file's position, so none of it may be left to read later.
            index.preload_until(stop).map(|()| Self { index, normalizes: normalize })
        })?;
        opened.map_err(|error| file_exception(error, &path))
    }

    /// A new dictionary, less the words of `remove` and with those of `add`, which may map words to
    /// numbers. Only the word lengths that change are built again. They lose their tables and
    /// labels, with an IndexWarning, unless `tables` or `labels` names them.
    #[pyo3(signature = (*, add = None, remove = None, labels = None, tables = None, table_budget = 256))]
    fn edited(
        &self,
        py: Python,
        add: Option<&Bound<PyAny>>,
        remove: Option<&Bound<PyAny>>,
        labels: Option<Vec<usize>>,
        tables: Option<Vec<usize>>,
        table_budget: usize,
    ) -> PyResult<Self> {
        let words = |words: Option<&Bound<PyAny>>| {
            words.map(|words| collect(DictionaryBuilder::new(), words, self)).transpose()
        };
        let add = words(add)?.unwrap_or_default();
        let remove = words(remove)?.unwrap_or_default();
        Extras(labels, tables, table_budget).build(py, self.normalizes, |builder, stop| {
            builder.edit(&self.index, &add.build_until(stop)?, &remove.build_until(stop)?)
        })
    }

    /// Those of `words` that are not listed, sorted: the ones that `edited` could not remove.
    fn missing(&self, words: &Bound<PyAny>) -> PyResult<Vec<String>> {
        let words = collect(DictionaryBuilder::new(), words, self)?.build();
        self.index.missing(&words).map_err(exception)
    }
}

//! The ways to make a `wordladder.Dictionary`.

use std::ffi::CString;
use std::path::{Path, PathBuf};

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyDict, PyMapping};
use wordladder::wordlist::{Message, Reader, Setting, Takes, Words};
use wordladder::{DictionaryBuilder, Index, IndexBuilder, MAX_LETTERS, Steps, Stop};

use crate::convert::{
    IndexWarning, ListWarning, exception, file_exception, iterate, list_exception, parse, worded,
};
use crate::dictionary::Dictionary;
use crate::rules::thread_count;
use crate::waiting::interruptibly;

const BUDGET: usize = IndexBuilder::DEFAULT_BUDGET_MIB;

/// The word lengths that get labels, those that get tables, and the tables' budget in MiB.
struct Extras(Option<Vec<usize>>, Option<Vec<usize>>, usize);

impl Extras {
    fn build(
        self,
        py: Python,
        like: &Dictionary,
        build: impl FnOnce(&IndexBuilder, Stop) -> wordladder::Result<Index> + Send,
    ) -> PyResult<Dictionary> {
        let Self(labels, tables, budget) = self;
        let threads = if tables.is_some() || labels.is_some() { thread_count(None) } else { 1 };
        let built = interruptibly(py, Stop::NEVER, |stop| {
            let builder = IndexBuilder::new()
                .threads(threads)
                .labels(labels.unwrap_or_default())
                .tables(tables.unwrap_or_default())
                .table_budget(budget.saturating_mul(1 << 20))
                .stop(stop);
            builder.with_notes(|builder| build(builder, stop))
        })?;
        let (index, notes) = built.map_err(exception)?;
        for note in notes {
            PyErr::warn(py, &py.get_type::<IndexWarning>(), &CString::new(note)?, 1)?;
        }
        Ok(like.with_index(index))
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
    match steps.check_letters(letters).map_err(exception)? {
        None => Ok(reader),
        Some(letters @ 1..=MAX_LETTERS) => Ok(reader.letters(letters)),
        Some(_) => Err(PyValueError::new_err(format!("letters must be from 1 to {MAX_LETTERS}"))),
    }
}

/// Gives `reader` one keyword argument.
fn set(reader: Reader<'static>, name: &str, value: &Bound<PyAny>) -> PyResult<Reader<'static>> {
    let unknown = |_| PyTypeError::new_err(format!("unexpected keyword argument '{name}'"));
    let setting: Setting = name.parse().map_err(unknown)?;
    match setting.about().takes {
        _ if value.is_none() => Ok(reader),
        Takes::Switch => reader.set(setting, &value.extract::<bool>()?.to_string()),
        Takes::Column => reader.set(setting, &value.extract::<NameOrPlace>()?.text()),
        Takes::List => reader.set_path(setting, value.extract::<PathBuf>()?),
        Takes::Lists => {
            let paths = value.extract::<Vec<PathBuf>>()?;
            paths.into_iter().try_fold(reader, |reader, path| reader.set_path(setting, path))
        }
        _ => reader.set(setting, value.extract()?),
    }
    .map_err(exception)
}

fn warn_of(py: Python, notes: &[Message]) -> PyResult<()> {
    for note in notes {
        PyErr::warn(py, &py.get_type::<ListWarning>(), &CString::new(worded(note))?, 1)?;
    }
    Ok(())
}

fn numbers_of(py: Python, list: &Path) -> PyResult<wordladder::Dictionary> {
    let read = interruptibly(py, Stop::NEVER, |stop| Reader::new().stop(stop).numbers_of(list))?;
    let read = read.map_err(list_exception)?;
    warn_of(py, &read.notes)?;
    Ok(read.dictionary)
}

impl Dictionary {
    /// Words that are to be looked for among its own.
    pub fn some_of(&self, words: &Bound<PyAny>) -> PyResult<wordladder::Dictionary> {
        let keys = self.keys(words)?;
        if !self.normalizes() {
            keys.iter().try_for_each(|key| Words::check_entry(key)).map_err(exception)?;
        }
        wordladder::Dictionary::new(keys).map_err(exception)
    }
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
        Words::check_entry(&text).map_err(exception)?;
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
        words, *, normalize = false, numbers_from = None, allow_coarse = false, steps = "change", labels = None, tables = None,
        table_budget = BUDGET,
    ))]
    fn new(
        words: &Bound<PyAny>,
        normalize: bool,
        numbers_from: Option<PathBuf>,
        allow_coarse: bool,
        steps: &str,
        labels: Option<Vec<usize>>,
        tables: Option<Vec<usize>>,
        table_budget: usize,
    ) -> PyResult<Self> {
        let steps = parse(steps)?;
        let mut collected = DictionaryBuilder::new();
        if let Some(list) = numbers_from {
            collected.numbers_from(numbers_of(words.py(), &list)?);
        }
        let empty = Self::empty(normalize);
        let collected = collect(collected, words, &empty)?;
        Extras(labels, tables, table_budget).build(words.py(), &empty, |builder, stop| {
            builder
                .build(&collected.build_until(stop)?.with_steps(steps).allow_coarse(allow_coarse))
        })
    }

    /// Reads a word list as the command does, and then spells the words of each query as it spelled
    /// the list's: in lower case, for one thing. What it skips gets a ListWarning.
    ///
    /// The `options` are the command's, with _ for -. `format` is an extension such as "csv", columns count from 1,
    /// and `without` is the paths of lists whose words to leave out. `letters` keeps only the words
    /// of that length, which is quicker.
    #[staticmethod]
    #[pyo3(signature = (
        path, *, letters = None, steps = "change", labels = None, tables = None, table_budget = BUDGET, **options,
    ))]
    fn read(
        py: Python,
        path: PathBuf,
        letters: Option<usize>,
        steps: &str,
        labels: Option<Vec<usize>>,
        tables: Option<Vec<usize>>,
        table_budget: usize,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Self> {
        let mut reader = reader_for(steps, letters)?;
        for (name, value) in options.into_iter().flatten() {
            reader = set(reader, name.extract()?, &value)?;
        }
        let list = interruptibly(py, Stop::NEVER, |stop| reader.stop(stop).open(&path))?;
        let list = list.map_err(list_exception)?;
        warn_of(py, &list.notes)?;
        let like = Self(Words::of_list(&list));
        Extras(labels, tables, table_budget)
            .build(py, &like, |builder, _| builder.build(&list.dictionary))
    }

    /// The built-in English list, in lower case. A word's number says how familiar it is, from 5
    /// down to 1, or 0 if a game hides it. `wordladder.NOTICES` has the list's copyright notice.
    ///
    /// It spells the words of each query as a dictionary from `read` does, unless `normalize` is false.
    #[staticmethod]
    #[pyo3(signature = (*, normalize = true, letters = None, steps = "change", labels = None, tables = None, table_budget = BUDGET))]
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
        let list = py.detach(|| reader.english()).map_err(list_exception)?;
        Extras(labels, tables, table_budget)
            .build(py, &Self::empty(normalize), |builder, _| builder.build(&list.dictionary))
    }

    /// Reads and checks the whole of a saved index, from `save` or `wordladder index`.
    ///
    /// It spells the words of each query as the command does, unless `normalize` is false. With `mmap`,
    /// all the processes that map the file share one copy. It may then be deleted, or replaced by `save` or
    /// a rename, but writing to it in place can crash them or give wrong answers.
    #[staticmethod]
    #[pyo3(signature = (path, *, normalize = true, mmap = false))]
    #[allow(unsafe_code)]
    fn open(py: Python, path: PathBuf, normalize: bool, mmap: bool) -> PyResult<Self> {
        let opened = interruptibly(py, Stop::NEVER, |stop| {
            // SAFETY: `mmap=True` is the caller's word that nothing will change the file in place.
            let index = if mmap { unsafe { Index::map(&path) } } else { Index::open(&path) }?;
            // Forked processes share a file's position, so none of it may be left to read later.
            index.preload_until(stop).map(|()| Self(Words::new(index, normalize)))
        })?;
        opened.map_err(|error| file_exception(error, &path))
    }

    /// A new dictionary, less the words of `remove` and with those of `add`, which may map words to
    /// numbers. If the list has numbers, a word that is added with none is hidden, with an IndexWarning.
    /// Only the word lengths that change are built again. They lose their tables and
    /// labels, with an IndexWarning, unless `tables` or `labels` names them.
    #[pyo3(signature = (*, add = None, remove = None, labels = None, tables = None, table_budget = BUDGET))]
    fn edited(
        &self,
        py: Python,
        add: Option<&Bound<PyAny>>,
        remove: Option<&Bound<PyAny>>,
        labels: Option<Vec<usize>>,
        tables: Option<Vec<usize>>,
        table_budget: usize,
    ) -> PyResult<Self> {
        let add = add.map(|words| collect(DictionaryBuilder::new(), words, self));
        let add = add.transpose()?.unwrap_or_default();
        let remove = remove.map(|words| self.some_of(words)).transpose()?.unwrap_or_default();
        Extras(labels, tables, table_budget).build(py, self, |builder, stop| {
            builder.edit(self.index(), &add.build_until(stop)?, &remove)
        })
    }

    /// Those of `words` that are not listed, sorted: the ones that `edited` could not remove.
    fn missing(&self, words: &Bound<PyAny>) -> PyResult<Vec<String>> {
        self.index().missing(&self.some_of(words)?).map_err(exception)
    }
}

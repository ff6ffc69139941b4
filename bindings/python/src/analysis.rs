//! The questions that a `wordladder.Dictionary` answers about its whole graph.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyDict, PyList, PyTuple};
use wordladder::{PuzzleMaker, Stop};

use crate::convert::{exception, file_exception, parse, seed_or_random};
use crate::dictionary::Dictionary;
use crate::rules::{thread_count, to_deadline};
use crate::waiting::{interruptibly, stop_at};

#[derive(FromPyObject)]
enum Lengths {
    One(usize),
    Between(usize, usize),
}

impl Dictionary {
    fn some_graph(&self, letters: Option<usize>) -> PyResult<Option<usize>> {
        self.index().steps().check_letters(letters).map_err(exception)
    }

    fn graph(&self, letters: Option<usize>) -> PyResult<usize> {
        self.0.one_graph(letters).map_err(exception)
    }
}

#[pymethods]
impl Dictionary {
    /// `n` random puzzles, each (begin, end, length), with no pair of words twice.
    ///
    /// `letters` is that of both ends. `length` is the words in a shortest ladder, or a tuple of the
    /// least and the most: (2, 8) unless given. `unique` asks for exactly one shortest ladder, and
    /// `min_number` for one whose words all have at least that number. With `clean`, no shortest
    /// ladder has a word that a Game hides. `detour` asks for so many more moves than the letters in
    /// which the ends differ. Both ends are among the words of `ends`, and with `no_plurals` neither
    /// is another word and an "s". `end` is one target for all, and `no_repeats` makes no other word
    /// an end twice. If the list has too few such puzzles, it raises ValueError.
    #[pyo3(signature = (
        n, *, letters = None, length = None, unique = false, min_number = None, end = None, no_repeats = false,
        clean = false, detour = None, no_plurals = false, ends = None, seed = None, timeout = None,
    ))]
    fn puzzles(
        &self,
        py: Python,
        n: usize,
        letters: Option<usize>,
        length: Option<Lengths>,
        unique: bool,
        min_number: Option<f64>,
        end: Option<&str>,
        no_repeats: bool,
        clean: bool,
        detour: Option<usize>,
        no_plurals: bool,
        ends: Option<&Bound<PyAny>>,
        seed: Option<u64>,
        timeout: Option<f64>,
    ) -> PyResult<Vec<(String, String, usize)>> {
        let mut maker = PuzzleMaker::new(seed_or_random(py, seed)?)
            .unique(unique)
            .no_repeats(no_repeats)
            .no_plurals(no_plurals)
            .clean(clean);
        if let Some(moves) = detour {
            maker = maker.detour(moves);
        }
        if let Some(ends) = ends {
            maker = maker.ends(self.some_of(ends)?);
        }
        if let Some(letters) = letters {
            maker = maker.letters(letters);
        }
        maker = match length {
            Some(Lengths::One(length)) => maker.lengths(length..=length),
            Some(Lengths::Between(shortest, longest)) => maker.lengths(shortest..=longest),
            None => maker,
        };
        if let Some(number) = min_number {
            self.need_numbers()?;
            maker = maker.min_number(number);
        }
        if let Some(end) = end {
            maker = maker.end(self.typed(end)?);
        }
        let made = interruptibly(py, stop_at(to_deadline(timeout)?), |stop| {
            let puzzles = maker.puzzles(self.index(), stop)?.take(n);
            puzzles
                .map(|puzzle| puzzle.map(|puzzle| (puzzle.begin, puzzle.end, puzzle.length)))
                .collect::<Result<_, _>>()
        })?;
        made.map_err(exception)
    }

    /// The size and shape of the graph of the words that have this many letters. `letters` is left
    /// out where there is just one graph.
    #[pyo3(signature = (letters = None))]
    fn statistics(&self, py: Python, letters: Option<usize>) -> PyResult<BTreeMap<&str, u64>> {
        let letters = self.graph(letters)?;
        let found = py.detach(|| self.index().statistics(letters)).map_err(exception)?;
        Ok(BTreeMap::from([
            ("words", found.words as u64),
            ("edges", found.edges),
            ("components", found.components as u64),
            ("isolated", found.isolated as u64),
            ("largest_component", found.largest_component as u64),
            ("max_degree", found.max_degree as u64),
            ("table_bytes", found.table_bytes),
            ("full_table_bytes", found.full_table_bytes),
        ]))
    }

    /// The steps in the longest shortest ladder, and its two ends; or None if there are no words.
    #[pyo3(signature = (letters = None, *, threads = None, timeout = None))]
    fn diameter(
        &self,
        py: Python,
        letters: Option<usize>,
        threads: Option<NonZero<usize>>,
        timeout: Option<f64>,
    ) -> PyResult<Option<(usize, String, String)>> {
        let letters = self.graph(letters)?;
        let stop = stop_at(to_deadline(timeout)?);
        let found = interruptibly(py, stop, |stop| {
            self.index().diameter_until(letters, thread_count(threads), stop)
        })?;
        Ok(found.map_err(exception)?.map(|found| {
            let [begin, end] = found.farthest_pair;
            (found.steps, begin, end)
        }))
    }

    /// For each length from 2, how many unordered pairs of words have a shortest ladder that long.
    #[pyo3(signature = (letters = None, *, threads = None, timeout = None))]
    fn pairs_by_length(
        &self,
        py: Python,
        letters: Option<usize>,
        threads: Option<NonZero<usize>>,
        timeout: Option<f64>,
    ) -> PyResult<BTreeMap<usize, u64>> {
        let letters = self.graph(letters)?;
        let stop = stop_at(to_deadline(timeout)?);
        let found = interruptibly(py, stop, |stop| {
            self.index().pairs_by_length(letters, thread_count(threads), stop)
        })?;
        found.map(BTreeMap::from_iter).map_err(exception)
    }

    /// `n` pairs of different words, each drawn independently and uniformly from all that have a
    /// ladder. They may repeat.
    #[pyo3(signature = (n, *, letters = None, seed = None))]
    fn uniform_pairs(
        &self,
        py: Python,
        n: usize,
        letters: Option<usize>,
        seed: Option<u64>,
    ) -> PyResult<Vec<(String, String)>> {
        let letters = self.some_graph(letters)?;
        let seed = seed_or_random(py, seed)?;
        let pairs =
            interruptibly(py, Stop::NEVER, |stop| self.index().uniform_pairs(letters, seed, stop))?;
        let pairs = pairs.map_err(exception)?.take(n);
        pairs.map(|pair| py.check_signals().map(|()| pair.into())).collect()
    }

    /// For each word in sorted order, (reach, eccentricity, farness): the other words that it
    /// reaches, the most steps to one, and the sum of the steps to all.
    #[pyo3(signature = (letters = None, *, threads = None, timeout = None))]
    fn centrality<'py>(
        &self,
        py: Python<'py>,
        letters: Option<usize>,
        threads: Option<NonZero<usize>>,
        timeout: Option<f64>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let letters = self.some_graph(letters)?;
        let found = interruptibly(py, stop_at(to_deadline(timeout)?), |stop| {
            self.index().centrality(letters, thread_count(threads), stop)
        })?;
        let all = found.map_err(exception)?.into_iter();
        all.map(|found| (found.word, (found.reach, found.eccentricity, found.farness)))
            .into_py_dict(py)
    }

    /// The sorted words, isolated ones included, and their graph as (data, indices, indptr):
    /// `scipy.sparse.csr_array(buffers, shape=(len(words), len(words)))`.
    #[pyo3(signature = (letters = None))]
    fn matrix<'py>(
        &self,
        py: Python<'py>,
        letters: Option<usize>,
    ) -> PyResult<(Bound<'py, PyList>, Bound<'py, PyTuple>)> {
        let letters = self.some_graph(letters)?;
        let (mut text, mut bounds) = (String::new(), vec![0]);
        let keep = |word: &str| {
            text.push_str(word);
            bounds.push(text.len());
        };
        let make = |stop: Stop| self.index().matrix_lending_words(letters, stop, keep);
        let matrix = interruptibly(py, Stop::NEVER, make)?.map_err(exception)?;
        let words = PyList::new(py, bounds.windows(2).map(|ends| &text[ends[0]..ends[1]]))?;
        let array = py.import("array")?.getattr("array")?;
        let integers =
            |numbers: &[u32]| array.call1(("i", PyBytes::new(py, bytemuck::cast_slice(numbers))));
        // Bytes would overflow as soon as scipy multiplied the matrix.
        let ones = array.call1(("i", [1]))?.mul(matrix.neighbors.len())?;
        let buffers = [ones, integers(&matrix.neighbors)?, integers(&matrix.starts)?];
        Ok((words, PyTuple::new(py, buffers)?))
    }

    /// Writes the graph to `path` as `wordladder export` prints it: "edges", "words", "mtx" or
    /// "centrality". The file is replaced whole or not at all. If the words were read from it, this
    /// raises FileExistsError.
    #[pyo3(signature = (path, *, format = "edges", letters = None))]
    fn export(
        &self,
        py: Python,
        path: PathBuf,
        format: &str,
        letters: Option<usize>,
    ) -> PyResult<()> {
        let what = parse(format)?;
        let letters = self.some_graph(letters)?;
        let written = interruptibly(py, Stop::NEVER, |stop| {
            self.index().export_to_file(thread_count(None), letters, what, &path, stop)
        })?;
        written.map_err(|error| file_exception(error, &path))
    }
}

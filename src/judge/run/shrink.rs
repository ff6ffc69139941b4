//! Makes a failing case smaller while it still fails.

use crate::judge::Test;
use crate::judge::formats::case::{Case, Pair, Token};
use crate::{Distances, Index, Require, Rules, Searcher, Stop};

/// Gives `None` when the time is up.
type Fails<'a, T = Case<'static>> = &'a mut dyn FnMut(&T) -> Option<bool>;

impl Test {
    /// A smaller valid test that still `fails`, as this one is taken to. When `fails` gives `None`,
    /// it stops at the smallest so far. It never gains anything [`unstated`](Self::unstated).
    #[must_use]
    pub fn shrink(mut self, mut fails: impl FnMut(&Self) -> Option<bool>) -> Self {
        // A fault that the judge would see is worth more than a difference from our own choice.
        if let Some(stated) = self.stated().filter(|_| self.unstated().is_some()) {
            match fails(&stated) {
                Some(true) => self = stated,
                Some(false) => {}
                None => return self,
            }
        }
        let silences = Vec::from_iter(self.silences());
        let mut fails = |test: &Self| {
            let is_alike = test.silences().all(|silence| silences.contains(&silence));
            Some(is_alike && test.is_usable() && fails(test)?)
        };
        let _ = drop_runs(&mut self, |test| &mut test.cases, &mut fails).and_then(|()| {
            (0..self.cases.len()).try_for_each(|at| {
                let (others, mut test) = (self.clone(), self.clone());
                shrink(&others, &mut self.cases[at], &mut |case| {
                    test.cases[at] = case.clone();
                    fails(&test)
                })
            })
        });
        self
    }
}

/// Drops pairs and words, and moves the ends inward, until none of that leaves a case that `fails`.
fn shrink(test: &Test, case: &mut Case<'static>, fails: Fails) -> Option<()> {
    loop {
        let size = case.pairs.len() + case.words.len();
        drop_runs(case, |case| &mut case.pairs, fails)?;
        if !case.pairs.is_empty() {
            keep_near_the_ladders(test, case, fails)?;
            drop_runs(case, |case| &mut case.words, fails)?;
            while move_an_end(test, case, fails)? {}
        }
        if case.pairs.len() + case.words.len() == size {
            return Some(());
        }
    }
}

fn take_if_failing<T>(failing: &mut T, smaller: T, fails: Fails<T>) -> Option<bool> {
    let is_failing = fails(&smaller)?;
    if is_failing {
        *failing = smaller;
    }
    Some(is_failing)
}

/// Most failures need only the words on the first pair's ladders or on slightly longer ones, and often
/// only those of a stretch of them. Cutting off layers from each end finds that in a few tries, where
/// dropping words at random would only break the ladder.
fn keep_near_the_ladders(test: &Test, case: &mut Case<'static>, fails: Fails) -> Option<()> {
    let test = test.with_case(case.clone());
    let found = test.ladders(&case.pairs[0], Require::None);
    let Some(ladder) = found.cursor().next() else { return Some(()) };
    let index = Index::lazy(&test.dictionary());
    let stretch = |case: &Case<'static>, first: usize, last: usize, extra_steps: usize| {
        let from =
            |at: usize| Searcher::new().distances(&index, ladder[at], &Rules::new(), Stop::NEVER);
        let mut smaller = case.clone();
        if let (Ok(begin), Ok(end)) = (from(first), from(last)) {
            let steps = |to: &Distances, word: &Token| to.length(&word.text).checked_sub(1);
            let through = |word: &Token| Some(steps(&begin, word)? + steps(&end, word)?);
            let most = last - first + extra_steps;
            smaller.words.retain(|word| through(word).is_some_and(|steps| steps <= most));
        }
        smaller.pairs[0] = [first, last].map(|layer| Token::new(ladder[layer])).into();
        smaller
    };
    let (mut first, mut last) = (0, ladder.len() - 1);
    let mut extra = 0;
    loop {
        let whole = stretch(case, first, last, extra);
        if whole.words.len() == case.words.len() || take_if_failing(case, whole, fails)? {
            break;
        } else if extra > case.words.len() {
            return Some(());
        }
        extra = (2 * extra).max(1);
    }
    for cut in (0..=ladder.len().ilog2()).rev().map(|power| 1 << power) {
        if first + cut < last
            && take_if_failing(case, stretch(case, first, last - cut, extra), fails)?
        {
            last -= cut;
        }
        if first + cut < last
            && take_if_failing(case, stretch(case, first + cut, last, extra), fails)?
        {
            first += cut;
        }
    }
    Some(())
}

/// Tries dropping all the items, then each half, each quarter, and so on down to each one.
fn drop_runs<T: Clone, Item>(
    failing: &mut T,
    items: fn(&mut T) -> &mut Vec<Item>,
    fails: Fails<T>,
) -> Option<()> {
    let mut run = items(failing).len().next_power_of_two();
    while run > 0 {
        let mut start = 0;
        while start < items(failing).len() {
            let mut smaller = failing.clone();
            let end = items(failing).len().min(start + run);
            items(&mut smaller).drain(start..end);
            if !take_if_failing(failing, smaller, fails)? {
                start = end;
            }
        }
        run /= 2;
    }
    Some(())
}

/// Dropping words cannot shorten a ladder that the failure needs, but this can.
fn move_an_end(test: &Test, case: &mut Case<'static>, fails: Fails) -> Option<bool> {
    for (side, Token { text: old, .. }) in Vec::from_iter(case.pairs[0].ends().cloned().enumerate())
    {
        let is_listed = case.words.iter().any(|word| word.text == old);
        for new in case
            .words
            .clone()
            .into_iter()
            .filter(|word| test.problem.steps.allows(&word.text, &old))
        {
            let mut smaller = case.clone();
            // The new end is listed only if the old one was.
            let dropped = if is_listed { &old } else { &new.text };
            smaller.words.retain(|word| word.text != *dropped);
            match &mut smaller.pairs[0] {
                Pair { begin: Some(begin), .. } if side == 0 => *begin = new,
                Pair { end, .. } => *end = new,
            }
            if take_if_failing(case, smaller, fails)? {
                return Some(true);
            }
        }
    }
    Some(false)
}

//! Makes a failing case smaller while it still fails.

use super::Test;
use super::case::Case;

type Fails<'a, E> = &'a mut dyn FnMut(&Case<'static>) -> Result<bool, E>;

impl Test {
    /// A smaller valid test that still `fails`, as this one is taken to.
    ///
    /// # Errors
    /// The first from `fails`.
    pub fn shrink<E>(self, mut fails: impl FnMut(&Self) -> Result<bool, E>) -> Result<Self, E> {
        let problem = self.problem;
        let case = shrink(self.case, &mut |case| {
            let test = Self { problem, case: case.clone() };
            Ok(test.is_usable() && fails(&test)?)
        })?;
        Ok(Self { problem, case })
    }
}

/// Drops pairs and words, and moves the ends inward, until none of that leaves a case that `fails`.
fn shrink<E>(mut case: Case<'static>, fails: Fails<E>) -> Result<Case<'static>, E> {
    loop {
        let size = case.pairs.len() + case.words.len();
        drop_runs(&mut case, |case| &mut case.pairs, fails)?;
        drop_runs(&mut case, |case| &mut case.words, fails)?;
        while move_an_end(&mut case, fails)? {}
        if case.pairs.len() + case.words.len() == size {
            return Ok(case);
        }
    }
}

/// Tries dropping all the items, then each half, each quarter, and so on down to each one.
fn drop_runs<T, E>(
    case: &mut Case<'static>,
    items: for<'a> fn(&'a mut Case<'static>) -> &'a mut Vec<T>,
    fails: Fails<E>,
) -> Result<(), E> {
    let mut run = items(case).len().next_power_of_two();
    while run > 0 {
        let mut start = 0;
        while start < items(case).len() {
            let (mut smaller, end) = (case.clone(), items(case).len().min(start + run));
            items(&mut smaller).drain(start..end);
            if !smaller.pairs.is_empty() && fails(&smaller)? {
                *case = smaller
            } else {
                start = end
            }
        }
        run /= 2;
    }
    Ok(())
}

/// Dropping words cannot shorten a ladder that the failure needs, but this can.
fn move_an_end<E>(case: &mut Case<'static>, fails: Fails<E>) -> Result<bool, E> {
    for side in [0, 1] {
        let old = case.pairs[0][side].text.clone();
        let is_listed = case.words.iter().any(|word| word.text == old);
        let is_near = |word: &str| crate::Steps::Change.allows(word, &old);
        for new in case.words.clone().into_iter().filter(|word| is_near(&word.text)) {
            let mut smaller = case.clone();
            smaller.words.retain(|word| word.text != *if is_listed { &old } else { &new.text });
            smaller.pairs[0][side] = new;
            if fails(&smaller)? {
                *case = smaller;
                return Ok(true);
            }
        }
    }
    Ok(false)
}

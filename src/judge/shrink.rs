//! Makes a failing case smaller while it still fails.

use anyhow::Result;

use super::problem::Case;

type Fails<'a> = &'a mut dyn FnMut(&Case<'static>) -> Result<bool>;

/// Drops pairs and words, and moves the ends inward, until none of that leaves a case that `fails`.
pub fn shrink(mut case: Case<'static>, fails: Fails) -> Result<Case<'static>> {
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
fn drop_runs<T>(
    case: &mut Case<'static>,
    items: for<'a> fn(&'a mut Case<'static>) -> &'a mut Vec<T>,
    fails: Fails,
) -> Result<()> {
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
fn move_an_end(case: &mut Case<'static>, fails: Fails) -> Result<bool> {
    for side in [0, 1] {
        let old = case.pairs[0][side].text.clone();
        let is_listed = case.words.iter().any(|word| word.text == old);
        let is_near =
            |word: &str| word.chars().zip(old.chars()).filter(|(a, b)| a != b).count() == 1;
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

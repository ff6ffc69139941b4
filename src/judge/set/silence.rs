//! The pairs about which a judge's statement says nothing, so that the right answer is our choice.

use crate::judge::Test;
use crate::judge::formats::case::{Case, Pair};
use crate::judge::formats::problem::Silence;

impl Silence {
    fn covers(self, case: &Case, pair: &Pair) -> bool {
        match self {
            Self::EqualEnds => pair.has_same_ends(),
            Self::UnlistedEnd => {
                !pair.ends().all(|end| case.words.iter().any(|word| word.text == end.text))
            }
        }
    }

    fn subject(self) -> &'static str {
        match self {
            Self::EqualEnds => "two ends that are the same word",
            Self::UnlistedEnd => "an end that is not in the list",
        }
    }
}

impl Test {
    /// What it has that the judge's statement does not cover, such as equal ends. Its right answer
    /// then rests on our own choice, and the judge may never ask such a thing.
    pub fn unstated(&self) -> Option<&'static str> {
        self.silences().next()
    }

    /// The test with only the pairs that the judge's statement covers, if it has any.
    pub fn stated(&self) -> Option<Self> {
        let mut stated = self.clone();
        let silences = self.problem.silences;
        for (case, whole) in stated.cases.iter_mut().zip(&self.cases) {
            case.pairs.retain(|pair| !silences.iter().any(|it| it.covers(whole, pair)));
        }
        stated.cases.retain(|case| !case.pairs.is_empty());
        (!stated.cases.is_empty()).then_some(stated)
    }

    pub(in crate::judge) fn silences(&self) -> impl Iterator<Item = &'static str> {
        let applies = |it: &&Silence| {
            self.cases.iter().any(|case| case.pairs.iter().any(|pair| it.covers(case, pair)))
        };
        self.problem.silences.iter().filter(applies).map(|silence| silence.subject())
    }
}

//! A workload's graph as a peer would want it, built without our engine.

use std::collections::BTreeSet;

use super::workload::Workload;

/// Words recoded to a byte a letter, and their adjacency in compressed sparse rows.
pub struct Graph {
    pub alphabet: Vec<u8>,
    letters: usize,
    /// With eight bytes of padding.
    codes: Vec<u8>,
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Graph {
    pub fn of(workload: &Workload) -> Self {
        let text = || workload.words.iter().flat_map(|word| word.chars());
        let alphabet = text().fold(BTreeSet::new(), |mut letters, letter| {
            letters.insert(letter);
            letters
        });
        let alphabet = Vec::from_iter(alphabet);
        let code = |letter| {
            u8::try_from(alphabet.binary_search(&letter).unwrap())
                .expect("the peers take alphabets of up to 256 letters")
        };
        let mut graph = Self {
            alphabet: (0..alphabet.len()).map(|code| code as u8).collect(),
            letters: workload.words[0].chars().count(),
            codes: text().map(code).chain([0; 8]).collect(),
            starts: vec![0; workload.words.len() + 1],
            targets: Vec::new(),
        };
        let mut edges: Vec<(u32, u32)> = Vec::new();
        for at in 0..graph.letters {
            let pattern = |&id: &u32| (&graph.word(id)[..at], &graph.word(id)[at + 1..]);
            let mut ids: Vec<u32> = (0..graph.len() as u32).collect();
            ids.sort_by_key(pattern);
            for group in ids.chunk_by(|a, b| pattern(a) == pattern(b)) {
                edges.extend(
                    group.iter().flat_map(|&a| {
                        group.iter().filter(move |&&b| a != b).map(move |&b| (a, b))
                    }),
                );
            }
        }
        edges.sort_unstable();
        edges.iter().for_each(|&(from, _)| graph.starts[from as usize + 1] += 1);
        (0..graph.len()).for_each(|id| graph.starts[id + 1] += graph.starts[id]);
        graph.targets = edges.into_iter().map(|(_, to)| to).collect();
        graph
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn word(&self, id: u32) -> &[u8] {
        &self.codes[id as usize * self.letters..][..self.letters]
    }

    pub fn neighbors(&self, id: u32) -> &[u32] {
        &self.targets[self.starts[id as usize] as usize..self.starts[id as usize + 1] as usize]
    }

    /// The heuristic for A*: how many letters differ. Short words take a few machine operations.
    #[inline]
    pub fn hamming(&self, a: u32, b: u32) -> u32 {
        if self.letters > 8 {
            return self.word(a).iter().zip(self.word(b)).filter(|(a, b)| a != b).count() as u32;
        }
        const LOW: u64 = 0x7F7F_7F7F_7F7F_7F7F;
        let load = |id: u32| {
            u64::from_le_bytes(*self.codes[id as usize * self.letters..].first_chunk().unwrap())
        };
        let differences = (load(a) ^ load(b)) << (64 - 8 * self.letters);
        let nonzero = (((differences & LOW) + LOW) | differences) & !LOW;
        ((nonzero >> 7).wrapping_mul(0x0101_0101_0101_0101) >> 56) as u32
    }
}

//! Small random word lists with two ends, dense enough to have ladders.

use fastrand::Rng;

/// Letters of one to four UTF-8 bytes.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const SCRIPTS: &str = "aéż語b🪜cяdßeфfあgקh";

#[derive(Debug)]
pub struct Random {
    /// In no order, and with repeats.
    pub words: Vec<String>,
    pub begin: String,
    pub end: String,
}

pub fn random(seed: u64) -> Random {
    let mut rng = Rng::with_seed(seed);
    // Few letters in many places give long ladders; many letters in few places give large groups.
    let (letters, alphabet, most) = rng
        .choice([
            (1, 5, 6),
            (2, 4, 12),
            (3, 3, 20),
            (3, 5, 60),
            (4, 3, 50),
            (6, 2, 60),
            (8, 2, 180),
            (2, 16, 70),
        ])
        .unwrap();
    let alphabet: Vec<char> =
        if rng.bool() { LETTERS } else { SCRIPTS }.chars().take(alphabet + 1).collect();
    let size = if rng.u8(..8) == 0 { rng.usize(..4) } else { rng.usize(most / 2..=most) };
    let mut word = |alphabet: &[char]| {
        (0..letters).map(|_| alphabet[rng.usize(..alphabet.len())]).collect::<String>()
    };
    let mut words: Vec<String> = (0..size).map(|_| word(&alphabet[1..])).collect();
    let mut ends = [word(&alphabet[1..]), word(&alphabet[1..])];
    for end in &mut ends {
        match rng.u8(..4) {
            // A letter that no listed word has.
            0 => {
                *end = end.replacen(
                    end.chars().nth(rng.usize(..letters)).unwrap(),
                    &alphabet[0].to_string(),
                    1,
                )
            }
            1 => {}
            _ => words.insert(rng.usize(..=words.len()), end.clone()),
        }
    }
    let [begin, end] = ends;
    Random { words, begin, end }
}

/// As [`random`], with words of several lengths.
#[allow(dead_code, reason = "not every user has steps that change a length")]
pub fn uneven(seed: u64) -> Random {
    let mut rng = Rng::with_seed(seed);
    let (longest, alphabet, most) = rng
        .choice([(3, 2, 10), (5, 2, 30), (7, 2, 70), (4, 3, 40), (2, 12, 40), (9, 1, 8)])
        .unwrap();
    let alphabet: Vec<char> =
        if rng.bool() { LETTERS } else { SCRIPTS }.chars().take(alphabet).collect();
    let size = rng.usize(..=most);
    let mut word = || {
        String::from_iter(
            (0..rng.usize(1..=longest)).map(|_| alphabet[rng.usize(..alphabet.len())]),
        )
    };
    let (mut words, begin, end) = (Vec::from_iter((0..size).map(|_| word())), word(), word());
    words.extend([begin.clone(), end.clone()].into_iter().filter(|_| rng.u8(..3) > 0));
    Random { words, begin, end }
}

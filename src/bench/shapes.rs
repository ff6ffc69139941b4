//! Word lists that break solvers, with answers known in closed form.

use num_bigint::BigUint;

#[derive(Debug)]
pub struct Shape {
    pub name: &'static str,
    pub words: Vec<String>,
    pub begin: String,
    pub end: String,
    pub length: usize,
    pub count: String,
}

fn shape(
    name: &'static str,
    words: Vec<String>,
    ends: [&str; 2],
    length: usize,
    count: BigUint,
) -> Shape {
    Shape {
        name,
        words,
        begin: ends[0].to_owned(),
        end: ends[1].to_owned(),
        length,
        count: count.to_string(),
    }
}

fn factorial(n: usize) -> BigUint {
    (1..=n).product()
}

/// Every word of `letters` letters from the first `alphabet` of a to z.
pub fn block(alphabet: usize, letters: usize) -> Vec<String> {
    let word = |n: usize| {
        (0..letters).rev().map(|place| letter(n / alphabet.pow(place as u32) % alphabet)).collect()
    };
    (0..alphabet.pow(letters as u32)).map(word).collect()
}

fn letter(rank: usize) -> char {
    char::from(b'a' + rank as u8)
}

/// Words of which only consecutive ones are one step apart: two odometers that take turns. A wheel
/// runs backward while the wheels above it show an odd number, so that only one turns at a time.
fn snake(words: usize) -> Vec<String> {
    let wheels = (words / 2).max(1).ilog(26) + 1;
    let odometer = |n: usize| {
        (0..wheels).map(move |wheel| {
            let turns = n / 26_usize.pow(wheel);
            letter(if (turns / 26).is_multiple_of(2) { turns % 26 } else { 25 - turns % 26 })
        })
    };
    (0..words).map(|n| odometer(n / 2).chain(odometer(n.div_ceil(2))).collect()).collect()
}

/// One ladder of `words` words.
pub fn chain(words: usize) -> Shape {
    let snake = snake(words);
    shape("chain", snake.clone(), [&snake[0], &snake[words - 1]], words, 1_u8.into())
}

/// `forks` two-way forks in a row: 2^forks ladders.
pub fn diamonds(forks: usize) -> Shape {
    let snake = snake(forks + 1);
    let near = |at: usize| at.saturating_sub(1)..=(at + 1).min(forks);
    let words: Vec<String> = (0..=forks)
        .flat_map(|a| near(a).map(move |b| (a, b)))
        .map(|(a, b)| format!("{}{}", snake[a], snake[b]))
        .collect();
    shape(
        "diamonds",
        words,
        [&snake[0].repeat(2), &snake[forks].repeat(2)],
        2 * forks + 1,
        BigUint::from(1_u8) << forks,
    )
}

/// All words of a and b: letters! ladders.
pub fn hypercube(letters: usize) -> Shape {
    shape(
        "hypercube",
        block(2, letters),
        [&"a".repeat(letters), &"b".repeat(letters)],
        letters + 1,
        factorial(letters),
    )
}

/// All words of a to z.
pub fn dense(letters: usize) -> Shape {
    shape(
        "dense",
        block(26, letters),
        [&"a".repeat(letters), &"z".repeat(letters)],
        letters + 1,
        factorial(letters),
    )
}

/// One real ladder, and 2^forks paths to nowhere from each end.
pub fn dead_ends(forks: usize) -> Shape {
    let maze = diamonds(forks);
    let snake = snake(forks + 1);
    let road = (0..=2 * forks).map(|n| format!("mm{}{}", snake[n / 2], snake[n.div_ceil(2)]));
    let mazes = ["aa", "zz"]
        .iter()
        .flat_map(|tag| maze.words.iter().map(move |word| format!("{tag}{word}")));
    let words =
        mazes.chain(road).chain([format!("am{}", maze.begin), format!("mz{}", maze.end)]).collect();
    shape(
        "dead-ends",
        words,
        [&format!("aa{}", maze.begin), &format!("zz{}", maze.end)],
        maze.length + 4,
        1_u8.into(),
    )
}

fn with_heads(heads: std::ops::Range<usize>, tail: &str) -> Vec<String> {
    heads.map(|head| format!("{}{tail}", char::from_u32(0x20000 + head as u32).unwrap())).collect()
}

/// A ladder crosses a wildcard group from each set of heads to the next, through any head of each
/// inner set. There are four copies in a square, which a ladder crosses by two steps at any time.
pub fn locks(sizes: &[usize]) -> Shape {
    let (snake, most) = (snake(sizes.len() + 1), sizes.iter().max().unwrap());
    let sizes = [&[1], sizes, &[1]].concat();
    // Sets that share a lock, or are two apart, share no head.
    let heads = |set: usize| set % 3 * most..set % 3 * most + sizes[set];
    let mut words = Vec::new();
    for copy in ["aa", "ab", "ba", "bb"] {
        for (lock, name) in snake.iter().enumerate() {
            words.extend(with_heads(heads(lock), &format!("{name}{copy}")));
            words.extend(with_heads(heads(lock + 1), &format!("{name}{copy}")));
        }
    }
    let words_in_a_copy = 2 * snake.len();
    let count =
        sizes.iter().copied().product::<BigUint>() * words_in_a_copy * (words_in_a_copy + 1);
    shape("locks", words.clone(), [&words[0], &words[words.len() - 1]], words_in_a_copy + 2, count)
}

/// Three wildcard groups of about `size` words in a row, over a huge alphabet.
pub fn bucket(size: usize) -> Shape {
    let words =
        [with_heads(0..size, "aa"), with_heads(2..size, "ab"), with_heads(0..size, "bb")].concat();
    shape(
        "bucket",
        words,
        [&with_heads(0..1, "aa")[0], &with_heads(1..2, "bb")[0]],
        5,
        (size - 2).into(),
    )
}

/// Ladders enter one wildcard group at any of `size` words and leave it at any of `size` others, so
/// the steps on shortest ladders are quadratic too.
pub fn crossing(size: usize) -> Shape {
    let (first, second) = (with_heads(0..size + 1, "aa"), with_heads(size + 1..2 * size + 2, "bb"));
    let words = [&first[..], &with_heads(1..2 * size + 1, "ab"), &second].concat();
    shape("crossing", words, [&first[0], &second[size]], 6, BigUint::from(size).pow(2))
}

/// Words of `letters` letters, which change one by one.
pub fn long_words(letters: usize) -> Shape {
    let words: Vec<String> =
        (0..=letters).map(|changed| format!("{:a<letters$}", "b".repeat(changed))).collect();
    shape("long-words", words.clone(), [&words[0], &words[letters]], letters + 1, 1_u8.into())
}

/// Two blocks of alphabet^4 words with no ladder between them.
pub fn disconnected(alphabet: usize) -> Shape {
    let words = block(alphabet, 4)
        .iter()
        .flat_map(|word| [format!("{word}aa"), format!("{word}bb")])
        .collect();
    shape("disconnected", words, ["aaaaaa", "aaaabb"], 0, 0_u8.into())
}

/// Begins in a block of alphabet^4 words, and ends down a chain of 1,000.
pub fn lopsided(alphabet: usize) -> Shape {
    let snake = snake(1000);
    let mut words: Vec<String> =
        block(alphabet, 4).iter().map(|word| format!("{word}{}", snake[0])).collect();
    words.extend(snake[1..].iter().map(|word| format!("aaaa{word}")));
    shape(
        "lopsided",
        words,
        [&format!("bbbb{}", snake[0]), &format!("aaaa{}", snake[999])],
        1004,
        factorial(4),
    )
}

/// A name, what makes the shape hard, and how it is made.
type Standard = (&'static str, &'static str, fn() -> Shape);

/// Each shape at a size that a naive solver cannot handle. These are named workloads too.
pub(super) const STANDARD: [Standard; 10] = [
    ("hypercube", "all 16-letter words of a and b, with 16! ladders", || hypercube(16)),
    ("diamonds", "200 forks in a row, with 2^200 ladders", || diamonds(200)),
    ("chain", "one ladder of 100,000 words", || chain(100_000)),
    ("dead-ends", "one ladder, and 2^100 paths to nowhere from each end", || dead_ends(100)),
    ("bucket", "three groups of 20,000 words that differ in one letter", || bucket(20_000)),
    ("crossing", "10^8 steps on shortest ladders, inside one such group", || crossing(10_000)),
    ("dense", "all four-letter words of a to z", || dense(4)),
    ("long-words", "words of 256 letters", || long_words(256)),
    ("disconnected", "two large components, with an end in each", || disconnected(18)),
    ("lopsided", "one end among 456,976 words, and the other down a chain", || lopsided(26)),
];

pub fn all() -> Vec<Shape> {
    STANDARD.iter().map(|(.., make)| make()).collect()
}

//! Word lists and pairs: neither where reads end nor passing over other lengths changes the words.

#![no_main]

use std::io::Read;

use wordladder::wordlist::{Encoding, Pairs, Reader, Spelling};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [flags, letters, cut, text @ ..] = data else { return };
    let is_set = |bit: u8| flags >> bit & 1 == 1;
    let name = ["a", "a.json", "a.csv", "a.py", "a.dic"][usize::from(letters >> 4) % 5];
    let (letters, cut) = (usize::from(letters & 15) + 1, usize::from(*cut).min(text.len()));
    let label = ["utf-8", "utf-16le", "windows-1250", "shift_jis"][usize::from(flags >> 6)];
    let encoding: Encoding = label.parse().unwrap();
    let bytes = |cut: usize| text[..cut].chain(&text[cut..]);

    let spelling = Spelling::new().language(if is_set(3) { "tr" } else { "en" }).unwrap();
    let spelling = spelling.allow(if is_set(4) { "'-." } else { "" }).unwrap();
    let mut reader = Reader::new().encoding(encoding).spelling(spelling);
    reader = reader.first_field(is_set(1)).skip_capitalized(is_set(2));
    if is_set(0) {
        reader = reader.column(if is_set(5) { "w" } else { "2" }.parse().unwrap());
    }
    let read = |reader: &Reader, cut| {
        let list = reader.read(name, bytes(cut)).ok()?.dictionary;
        let words = list.words().filter(|word| word.chars().count() == letters);
        Some(Vec::from_iter(words.map(|word| (list.number(&word), word))))
    };
    let whole = read(&reader, 0);
    assert_eq!(whole, read(&reader, cut));
    if let Some(whole) = whole {
        for (_, listed) in &whole {
            assert_eq!(spelling.normalize(listed).unwrap(), *listed);
        }
        assert_eq!(Some(whole), read(&reader.letters(letters), cut));
    }

    let read_pairs = |name, cut| {
        let (mut pairs, mut read) = (Pairs::new(name, bytes(cut), None, encoding), Vec::new());
        while let Some(lines) = pairs.next_lines().ok()? {
            read.extend(
                lines.into_iter().map(|line| format!("{} {:?}", line.number, line.words.ok())),
            );
        }
        Some(read)
    };
    read_pairs("a.csv", cut);
    if let (Some(whole), Some(in_two)) = (read_pairs("a", 0), read_pairs("a", cut)) {
        assert_eq!(whole, in_two);
    }
});

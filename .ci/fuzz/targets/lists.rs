//! Word lists and pairs: neither where reads end nor passing over other lengths changes the result.

#![no_main]

use std::io::{Cursor, Read};

use wordladder_fuzz::input::list::{self, Options};
use wordladder_fuzz::input::text::{Blocks, Stream};
use wordladder_fuzz::input::{pairs, word};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [flags, letters, cut, text @ ..] = data else { return };
    let (is_set, letters) = (|bit: u8| flags >> bit & 1 == 1, usize::from(*letters % 70) + 1);
    let encodings = [
        encoding_rs::UTF_8,
        encoding_rs::UTF_16LE,
        encoding_rs::WINDOWS_1250,
        encoding_rs::SHIFT_JIS,
    ];
    let encoding = encodings[usize::from(flags >> 6)];
    let stream = |cut: usize| {
        let (first, second) = text.split_at(cut.min(text.len()));
        let bytes = Box::new(Cursor::new(first.to_vec()).chain(Cursor::new(second.to_vec())));
        Stream { name: if is_set(0) { "a.json" } else { "a" }.into(), size: None, bytes }
    };

    let read = |cut, wanted| {
        let (first_field, skip_capitalized, keep_numbers) = (is_set(1), is_set(2), is_set(3));
        let options =
            Options { encoding, first_field, skip_capitalized, keep_numbers, letters: wanted };
        let list = list::read(stream(cut), options).map_err(|error| format!("{error:#}"))?;
        let words = list.dictionary.words().filter(|word| word.chars().count() == letters);
        let words: Vec<_> = words.map(|word| (list.dictionary.number(&word), word)).collect();
        Ok::<_, String>((words, list.notes, list.has_numbers))
    };
    let whole = read(0, None);
    assert_eq!(whole, read(usize::from(*cut), Some(letters)));
    for (_, listed) in whole.iter().flat_map(|(words, ..)| words) {
        assert_eq!(word::typed(listed).unwrap(), *listed);
    }

    let read_pairs = |cut| {
        let (mut blocks, mut read) = (Blocks::new(stream(cut), encoding), Vec::new());
        while let Some(block) = blocks.next_block().unwrap() {
            let parse = |line| pairs::parse(line).map_err(|error| error.to_string());
            read.extend(block.lines().map(|(number, line)| format!("{number} {:?}", parse(line))));
        }
        read
    };
    assert_eq!(read_pairs(0), read_pairs(usize::from(*cut)));
});

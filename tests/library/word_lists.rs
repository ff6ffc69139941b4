use std::collections::HashSet;
use std::io::Write;

use wordladder::wordlist::*;
use wordladder::{Dictionary, ErrorKind, Index};

type Entries = Vec<(String, Option<f64>)>;

fn entries(words: &Dictionary) -> Entries {
    let mut sorted = Vec::from_iter(words.words());
    sorted.sort();
    sorted.into_iter().map(|word| (word.clone(), words.number(&word))).collect()
}

fn read(reader: &Reader, name: &str, file: impl AsRef<[u8]>) -> (Entries, String) {
    let list = reader.read(name, file.as_ref()).unwrap_or_else(|error| panic!("{error}"));
    (entries(&list.dictionary), list.notes.iter().map(|note| format!("{note}\n")).collect())
}

fn gzip(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

fn cold_and_cord(numbers: [Option<f64>; 2]) -> Entries {
    ["cold", "cord"].map(String::from).into_iter().zip(numbers).collect()
}

#[test]
fn tables_and_records_give_their_words_and_numbers_with_no_note() {
    for (name, file) in [
        ("a.csv", "word,count\ncold,\"1,200.5\"\ncord,15\n"),
        ("a.csv", "sep=;\nMy words\n\nWort;Zahl\nCOLD;1.200,5\nCORD;15,00\n"),
        ("a.CSV", "\u{FEFF}word;count;note\r\ncold;1\u{A0}200,5;seen once\r\ncord;15;\r\n"),
        ("a.tsv", "cold\t1,200.5\ncord\t1.5e1\n"),
        ("a.txt", "cold 1.2005e+03\ncord 1.5e1\n"),
        ("a.json", r#"[{"word": "cold", "tags": [1], "n": 1200.5}, {"word": "cord", "n": 15}]"#),
        ("a", r#" [{"word": "cold", "n": 1200.5}, {"word": "cord", "n": 15}]"#),
    ] {
        let wanted = (cold_and_cord([Some(1200.5), Some(15.0)]), String::new());
        assert_eq!(read(&Reader::new(), name, file), wanted, "{file}");
        assert_eq!(read(&Reader::new(), &format!("{name}.gz"), gzip(file)), wanted, "{file}");
    }
}

#[test]
fn a_first_row_with_text_for_its_number_is_not_taken_for_a_header() {
    for above in ["word,count\ncold,many", ",Zahl\ncold,１２", "cold,#DIV/0!"] {
        let (words, notes) = read(&Reader::new(), "a.csv", format!("{above}\ncord,15\ncord,3\n"));
        assert_eq!(words, cold_and_cord([None, Some(15.0)]), "{above}");
        assert!(notes.contains("has text where its number should be"), "{notes}");
    }
}

#[test]
fn a_header_says_which_column_has_the_begins() {
    for file in ["From,To\ncold,warm\n", "end,begin\nwarm,cold\n", "cold,warm\n"] {
        let mut pairs = Pairs::new("a.csv", file.as_bytes(), None, Encoding::default());
        let lines = pairs.next_lines().unwrap().unwrap();
        assert_eq!(
            Vec::from_iter(lines.into_iter().map(|line| line.words.unwrap())),
            [["cold", "warm"]]
        );
    }
}

#[test]
fn pairs_come_from_their_own_columns_among_any_others_or_are_refused() {
    let mut refusals = 0;
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let ends =
            [["begin", "end"], ["Start Word", "target_word"], ["word1", "word2"], ["from", "to"]];
        let [begin, end] = ends[random.usize(..ends.len())];
        let mut columns = vec![(begin, ["cold", "ape"]), (end, ["warm", "man"])];
        let others = [("", ["0", "1"]), ("par", ["5", "6"]), ("level", ["easy", "hard"])];
        columns.extend(others.into_iter().filter(|_| random.bool()));
        random.shuffle(&mut columns);
        let has_header = random.bool();
        let place = |name| columns.iter().position(|column| column.0 == name);
        let is_reversed = !has_header && place(end) < place(begin);
        let separator = [",", ";", "\t"][random.usize(..3)];
        let row = |at: usize| {
            let cells = columns.iter().map(|&(name, [first, second])| [name, first, second][at]);
            Vec::from_iter(cells).join(separator) + "\r\n"
        };
        let file = String::from_iter((usize::from(!has_header)..3).map(row));

        let mut pairs = Pairs::new("a.csv", file.as_bytes(), None, Encoding::default());
        let read = pairs.next_lines();
        if !has_header && place("level").is_some() {
            assert!(read.unwrap_err().to_string().contains("name them begin and end"), "{file}");
            refusals += 1;
            continue;
        }
        let read =
            Vec::from_iter(read.unwrap().unwrap().into_iter().map(|line| line.words.unwrap()));
        let wanted = if is_reversed {
            [["warm", "cold"], ["man", "ape"]]
        } else {
            [["cold", "warm"], ["ape", "man"]]
        };
        assert_eq!(read, wanted, "{file}");
    }
    assert!(refusals > 30, "{refusals}");
}

#[test]
fn arrays_and_stems_give_only_their_words() {
    for (name, file) in [
        ("a", r#"["cold","cord"]"#),
        (
            "a.py",
            "\"\"\"Not 'these'.\"\"\"\nWORDS = [  # 'nor'\n  'cold',\n  \"cord\",\n]\nx = d['key']\n",
        ),
        (
            "a.ts",
            "import a from 'b';\nexport const words: string[] = [`cold`, /* 'no' */ 'c\\x6frd'];",
        ),
        ("a", "export default[\"cold\",\"cord\"];"),
        ("a.js", "const words = `cold\ncord`.trim().split('\\n')"),
        ("a.dic", "2\n\tcard is a comment\ncold/AB\ncord po:noun\n"),
    ] {
        assert_eq!(read(&Reader::new(), name, file).0, cold_and_cord([None; 2]), "{file}");
    }
}

#[test]
fn columns_are_chosen_by_name_or_place_and_rivals_are_refused() {
    let file = "kind,lemma,count,year\nnoun,cold,3,1990\nverb,cord,4,1991\n";
    let refusal = Reader::new().read("a.csv", file.as_bytes()).unwrap_err().to_string();
    assert!(refusal.contains(r#"column="kind"; or column="lemma""#), "{refusal}");
    for [words, numbers] in [["Lemma", "count"], ["2", "3"]] {
        let reader =
            Reader::new().column(words.parse().unwrap()).number_column(numbers.parse().unwrap());
        assert_eq!(read(&reader, "a.csv", file).0, cold_and_cord([Some(3.0), Some(4.0)]));
    }
    let error = Reader::new().column(Column::named("word")).read("a.csv", file.as_bytes());
    assert!(error.unwrap_err().to_string().contains("kind, lemma, count, year"));
}

#[test]
fn each_shape_of_json_gives_the_table_that_it_stands_for() {
    for file in [
        "{\"word\": \"cold\", \"n\": 3}\n\n{\"n\": 4, \"word\": \"cord\"}\n",
        r#"[{"pos": "adj", "Word": "cold", "n": 3}, {"pos": "noun", "Word": "cord", "n": 4}]"#,
        r#"{"version": 1, "words": {"cold": 3, "cord": 4}}"#,
        r#"{"word": ["cold", "cord"], "n": [3, 4]}"#,
        r#"[["word", "n"], ["cold", 3], ["cord", 4]]"#,
        r#"[{"unit": 1, "words": [["cold", 3]]}, {"unit": 2, "words": [["cord", 4]]}]"#,
        // What pandas writes, by orient: columns, index, split, table and values.
        r#"{"lemma": {"0": "cold", "1": "cord"}, "n": {"0": 3, "1": 4}}"#,
        r#"{"0": {"lemma": "cold", "n": 3}, "1": {"lemma": "cord", "n": 4}}"#,
        r#"{"columns": ["lemma", "n"], "index": [0, 1], "data": [["cold", 3], ["cord", 4]]}"#,
        r#"{"schema": {}, "data": [{"index": 0, "w": "cold", "n": 3}, {"index": 1, "w": "cord", "n": 4}]}"#,
        r#"[["cold", 3], ["cord", 4]]"#,
        // The same, where the words are its index.
        r#"{"cold": {"n": 3}, "cord": {"n": 4}}"#,
        r#"{"columns": ["n"], "index": ["cold", "cord"], "data": [[3], [4]]}"#,
        r#"{"name": "n", "index": ["cold", "cord"], "data": [3, 4]}"#,
    ] {
        let wanted = (cold_and_cord([Some(3.0), Some(4.0)]), String::new());
        assert_eq!(read(&Reader::new(), "a.json", file), wanted, "{file}");
    }
}

#[test]
fn a_table_gives_words_from_one_column_alone() {
    let ragged = "len_3,len_4\nmud,cold\n,cord\nbud,\n";
    let by_name = Reader::new().column(Column::named("len_4"));
    assert_eq!(read(&by_name, "a.csv", ragged), (cold_and_cord([None; 2]), String::new()));
    assert_eq!(
        words(&Reader::new().column(Column::named("len_3")), "a.csv", ragged.as_bytes()),
        "bud mud"
    );
    assert_eq!(words(&Reader::new(), "a", b"1\tcold\t9\n2\t4 card\t2\n3\tcord\t1\n"), "cold cord");
    for (name, header) in [("a.csv", "word,count\n"), ("a.csv", "Word\n"), ("a.json", "[]")] {
        let error = Reader::new().read(name, header.as_bytes()).unwrap_err();
        assert!(error.to_string().contains("no words"), "{error}");
    }
}

fn words(reader: &Reader, name: &str, file: &[u8]) -> String {
    Vec::from_iter(read(reader, name, file).0.into_iter().map(|(word, _)| word)).join(" ")
}

/// What the reader says of a file, and the words that it gave if it gave any.
fn outcome(reader: &Reader, name: &str, file: &[u8]) -> (Vec<Message>, Option<String>) {
    match reader.read(name, file) {
        Ok(list) => (list.notes, Some(words(reader, name, file))),
        Err(error) => (vec![error.message().clone()], None),
    }
}

type Save = fn(&[String]) -> Vec<u8>;

/// Ways to save some words that the defaults do not read wholly.
const AWKWARD: [(&str, Save); 16] = [
    ("a", |words| gzip(&words.join("\n"))),
    ("a", |words| joined(words, "\n", |word| format!("{word} is a word"))),
    ("a", |words| joined(words, "\r\n", |word| format!("{word}/AB  rough, [n]"))),
    ("a", |words| joined(words, "\n", |word| format!("{word}% 12"))),
    ("a", |words| joined(words, "\n", |word| format!("{word}{}", ["", "!", "*"][word.len() % 3]))),
    ("a", |words| Vec::from_iter(words.chunks(3).map(|row| row.join(" "))).join("\n").into()),
    ("a.csv", |words| Vec::from_iter(words.chunks(2).map(|row| row.join(";"))).join("\n").into()),
    ("a.csv", |words| joined(words, "\n", |word| format!("noun,{word},7"))),
    ("a.csv", |words| joined(words, "\n", |word| format!("{word} (n),7"))),
    ("a.jsonl", |words| joined(words, "\n", |word| format!(r#"{{"pos": "n", "w": "{word}"}}"#))),
    ("a.json", |words| format!(r#"{{"3": {words:?}, "4": ["x"]}}"#).into()),
    ("a.json", |words| format!(r#"{{"a": {:?}, "b": {:?}}}"#, &words[3..], &words[..3]).into()),
    ("a.java", |words| {
        format!("var a = {:?}; // not these\nvar b = {:?};", &words[3..], &words[..3]).into()
    }),
    ("a", |words| {
        [b"; not these\n", &*joined(words, "\n", |word| format!("{word}/5 -> x"))].concat()
    }),
    ("a", |words| {
        Vec::from_iter(words.chunks(6).map(|it| format!("{}\n{}", it[0], it[1..].join(" "))))
            .join("\n")
            .into()
    }),
    ("a.json", |words| {
        [b"{", &*joined(words, ",", |word| format!(r#""{word}": ["x"]"#)), b"}"].concat()
    }),
];

fn joined(words: &[String], between: &str, line: fn(&str) -> String) -> Vec<u8> {
    Vec::from_iter(words.iter().map(|word| line(word))).join(between).into()
}

#[test]
fn every_remedy_reads_its_file_and_one_of_them_reads_it_rightly() {
    for seed in 0..240 {
        let mut random = fastrand::Rng::with_seed(seed);
        let word = |at: usize| {
            format!(
                "{}{}",
                "ż".repeat(1 + at % 3),
                String::from_iter((0..4).map(|_| random.lowercase()))
            )
        };
        let mut wanted =
            Vec::from_iter((0..[6, 30, 900][seed as usize / AWKWARD.len() % 3]).map(word));
        let (name, save) = AWKWARD[seed as usize % AWKWARD.len()];
        let file = save(&wanted);
        wanted.sort();
        wanted.dedup();

        let (messages, _) = outcome(&Reader::new(), name, &file);
        let mut readings = Vec::new();
        for message in &messages {
            for remedy in message.remedies() {
                let value = remedy.value.as_deref().unwrap_or("true");
                let reader = Reader::new().set(remedy.setting, value).unwrap();
                let (after, reading) = outcome(&reader, name, &file);
                assert!(reading.is_some() && !after.contains(message), "{message}: {after:?}");
                let text = String::from_utf8_lossy(&file).replace("not these", "");
                let held = HashSet::<&str>::from_iter(text.split(|c: char| !c.is_alphanumeric()));
                let is_held =
                    |word: &str| held.contains(word) || wanted.iter().any(|it| it == word);
                assert!(
                    reading.iter().flat_map(|it| it.split(' ')).all(is_held),
                    "{message}: {remedy}"
                );
                readings.extend(reading);
            }
        }
        assert!(readings.contains(&wanted.join(" ")), "seed {seed}: {messages:?}");
    }
}

#[test]
fn the_remedies_about_spelling_give_the_words() {
    for (file, wanted) in [
        ("1033 5\n1733 2\n", "1033 1733"),
        ("м'ята\nп'ята\n", "м'ята п'ята"),
        ("SINIR\nSİNİR\n", "sinir sınır"),
    ] {
        let (messages, _) = outcome(&Reader::new(), "a", file.as_bytes());
        let remedy = messages.last().and_then(Message::remedy).unwrap();
        let reader = Reader::new().set(remedy.setting, remedy.value.as_ref().unwrap()).unwrap();
        assert_eq!(words(&reader, "a", file.as_bytes()), wanted);
    }
}

#[test]
fn text_that_does_not_decode_is_refused_and_no_encoding_is_guessed() {
    let utf16 =
        Vec::from_iter("café\ncold\n".replace('é', "e").encode_utf16().flat_map(u16::to_be_bytes));
    for (file, label, wanted) in
        [(&b"caf\xe9\ncold\n"[..], "latin1", "café cold"), (&utf16, "utf-16be", "cafe cold")]
    {
        let error = Reader::new().read("a", file).unwrap_err();
        let remedy = error.message().remedy().unwrap();
        assert_eq!((remedy.setting, &remedy.value), (Setting::Encoding, &None));
        assert_eq!(words(&Reader::new().encoding(label.parse().unwrap()), "a", file), wanted);
    }
    let cut_short = gzip("cold\ncord\n")[..15].to_vec();
    for (name, file) in [("a", &b"PK\x03\x04\xff"[..]), ("a.gz", &cut_short)] {
        let error = Reader::new().read(name, file).unwrap_err();
        assert_eq!((error.kind(), error.message().remedy()), (ErrorKind::BadList, None));
    }
}

#[test]
fn a_hunspell_list_has_the_encoding_that_its_affix_file_names() {
    let folder = tempfile::tempdir().unwrap();
    let stems = folder.path().join("a.dic");
    std::fs::write(&stems, b"1\n\xe1\xf0\xe0/A\n").unwrap();
    for (set, wanted) in [("microsoft-cp1251", "бра"), ("ISO8859-2", "áđŕ")] {
        std::fs::write(folder.path().join("a.aff"), format!("# SET KOI8-R\nSET {set}\r\n"))
            .unwrap();
        assert!(Reader::new().open(&stems).unwrap().dictionary.words().eq([wanted]));
    }
    let named = Reader::new().encoding("latin1".parse().unwrap());
    assert!(named.open(&stems).unwrap().dictionary.words().eq(["áðà"]));
}

#[test]
fn greek_has_one_sigma_if_it_is_named() {
    let greek = Reader::new().set(Setting::Language, "el").unwrap();
    assert_eq!(words(&greek, "a", "ΠΑΣ\nπας\nΠας\nΠΑΣΑ\n".as_bytes()), "πασ πασα");
    assert_eq!(words(&Reader::new(), "a", "ΠΑΣ\nΠΑΣΑ\n".as_bytes()), "πας πασα");
}

#[test]
fn a_shape_past_a_limit_is_refused_but_one_long_line_is_a_list() {
    let long = "a".repeat((1 << 20) + 1);
    for (name, file, limit) in [
        (
            "a.csv",
            format!("cold,1\ncord{}", ",".repeat(100_000)),
            "a.csv:2: the row has over 100,000",
        ),
        ("a.csv", format!("cold,1\ncord,\"{long}"), "a.csv:2: a cell"),
        ("a.csv", format!("cold,\"{}", "a\n".repeat(1 << 20)), "a.csv:1: a cell"),
        ("a", format!("cold\ncord\n{long}\n"), "a:3: the line is over 1 MiB"),
        ("a.json", "[".repeat(128), "over 127 deep"),
        ("a.js", "[".repeat(128), "over 127 deep"),
    ] {
        let error = Reader::new().read(name, file.as_bytes()).unwrap_err();
        assert!(
            error.kind() == ErrorKind::TooLarge && error.to_string().contains(limit),
            "{error}"
        );
    }
    let one_line = format!("{}cord", "cold,".repeat(220_000));
    assert_eq!(words(&Reader::new(), "a.csv", one_line.as_bytes()), "cold cord");
}

#[test]
fn lines_are_counted_across_blocks_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        for title in ["#", "##", "###", "####", "#####", "######"] {
            let file = format!("{title}{end}{}no way{end}", format!("cold{end}").repeat(30_000));
            let list = Reader::new().letters(4).read("a", file.as_bytes()).unwrap();
            assert_eq!(list.notes[0].line(), Some(30_002));
        }
    }
}

#[test]
fn the_words_of_another_list_are_left_out() {
    let banned = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&banned, "CARD\n").unwrap();
    let mut reader = Reader::new();
    assert_eq!(reader.without(&banned).unwrap(), []);
    assert_eq!(read(&reader, "a", "cold\ncard\ncord\n").0, cold_and_cord([None; 2]));
}

#[test]
fn an_index_keeps_the_spelling_of_its_list() {
    let spelling = Spelling::new().language("tr").unwrap().allow("'").unwrap();
    let list = Reader::new().spelling(spelling).read("a", "SINIR\nO'NUN\n".as_bytes()).unwrap();
    let index = Index::new(&list.dictionary).unwrap();
    assert_eq!(Spelling::of(&index), spelling);
}

#[test]
fn an_unlisted_word_keeps_its_capitals_only_among_words_in_capitals() {
    let spelled = |words: [&str; 2], typed| {
        let index = Index::new(&Dictionary::new(words).unwrap()).unwrap();
        Spelling::of(&index).normalize_for(&index, typed).unwrap().into_owned()
    };
    assert_eq!(spelled(["HOT", "DOT"], " HIT"), "HIT");
    // It has no neighbour, but it is a step from HIT.
    assert_eq!(spelled(["HOT", "DOT"], "HIX"), "HIX");
    assert_eq!(spelled(["ÉTÉ", "dot"], "E\u{301}TA"), "ÉTA");
    assert_eq!(spelled(["HOT", "dot"], "DOT"), "dot");
    assert_eq!(spelled(["Rome", "dot"], "HIT"), "hit");
    assert_eq!(spelled(["hot", "dot"], "HIT"), "hit");
    assert_eq!(spelled(["hot", "dot"], "Got"), "got");
    assert_eq!(spelled(["hot", "dot"], "ZZZ"), "zzz");
}

#[test]
fn a_row_that_starts_with_a_spreadsheets_error_is_no_comment() {
    let file = "level,begin,end\n#N/A,cold,warm\n#2,head,tail\n#REF!,ape,man\n";
    let mut pairs = Pairs::new("a.csv", file.as_bytes(), None, Encoding::default());
    let lines = pairs.next_lines().unwrap().unwrap();
    let read = Vec::from_iter(lines.into_iter().map(|line| line.words.unwrap()));
    assert_eq!(read, [["cold", "warm"], ["ape", "man"]]);

    let list = Reader::new().read("a.csv", &b"id,word\n#N/A,cold\n2,cord\n3,card\n"[..]).unwrap();
    assert!(list.dictionary.len() == 3 && list.dictionary.contains("cold"));
}

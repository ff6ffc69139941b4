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
        ("a.dic", "2\n\tcard is a comment\ncold/AB\ncord po:noun\n"),
    ] {
        assert_eq!(read(&Reader::new(), name, file).0, cold_and_cord([None; 2]), "{file}");
    }
}

#[test]
fn columns_are_chosen_by_name_or_place_and_a_guess_gets_a_note() {
    let file = "kind,lemma,count,year\nnoun,cold,3,1990\nverb,cord,4,1991\n";
    let notes = read(&Reader::new(), "a.csv", file).1;
    assert!(notes.contains("column=\"lemma\"") && notes.contains("number_column=\"count\""));
    for [words, numbers] in [["Lemma", "count"], ["2", "3"]] {
        let reader =
            Reader::new().column(words.parse().unwrap()).number_column(numbers.parse().unwrap());
        assert_eq!(read(&reader, "a.csv", file).0, cold_and_cord([Some(3.0), Some(4.0)]));
    }
    let error = Reader::new().column(Column::named("word")).read("a.csv", file.as_bytes());
    assert!(error.unwrap_err().to_string().contains("kind, lemma, count, year"));
}

#[test]
fn the_remedy_that_a_message_names_reads_the_whole_file() {
    let utf16 = Vec::from_iter("cold\ncord\n".encode_utf16().flat_map(u16::to_be_bytes));
    for (name, file, wanted) in [
        ("a", gzip("cold\ncord\n"), ["cold", "cord"]),
        ("a", utf16, ["cold", "cord"]),
        ("a", b"caf\xe9\ncold\n".into(), ["café", "cold"]),
        ("a", "cold not warm\ncord a rope\n".into(), ["cold", "cord"]),
        ("a", "{\n\"cold\": [],\n\"cord\": []\n}\n".into(), ["cold", "cord"]),
        ("a", "let a = [\n'cold', 'cord',\n];\n".into(), ["cold", "cord"]),
        ("a", "1033 5\n1733 2\n".into(), ["1033", "1733"]),
        ("a", "м'ята\nп'ята\n".into(), ["м'ята", "п'ята"]),
        ("a", "SINIR\nSİNİR\n".into(), ["sinir", "sınır"]),
    ] {
        let message = match Reader::new().read(name, &file[..]) {
            Ok(list) => list.notes.last().unwrap().clone(),
            Err(error) => error.message().clone(),
        };
        let remedy = message.remedy().unwrap_or_else(|| panic!("{message}"));
        let (reader, value) = (Reader::new(), remedy.value.as_deref().unwrap_or(""));
        let reader = match remedy.setting {
            Setting::Allow => reader.spelling(Spelling::new().allow(value).unwrap()),
            Setting::Language => reader.spelling(Spelling::new().language(value).unwrap()),
            Setting::Column => reader.column(value.parse().unwrap()),
            Setting::Encoding => reader.encoding(value.parse().unwrap()),
            Setting::Format => reader.format(value.parse().unwrap()),
            _ => reader.first_field(true),
        };
        assert!(read(&reader, name, &file).0.iter().map(|entry| &entry.0).eq(wanted), "{message}");
    }
}

#[test]
fn no_encoding_is_advised_where_none_can_help() {
    let cut_short = gzip("cold\ncord\n")[..15].to_vec();
    for (name, file) in [("a", &b"\xef\xbb\xbfcold\ncaf\xe9\n"[..]), ("a.gz", &cut_short)] {
        let error = Reader::new().read(name, file).unwrap_err();
        assert_eq!((error.kind(), error.message().remedy()), (ErrorKind::BadList, None));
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

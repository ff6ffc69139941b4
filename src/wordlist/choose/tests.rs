use super::*;
use crate::wordlist::{Format, Reader};

/// The layout in a few words, or the error.
fn chosen(name: &str, text: &str) -> String {
    let file = File { name, format: Format::of_name(name), reader: &Reader::new() };
    match layout(file, Sight { text, is_all: true }, &mut Vec::new()) {
        Ok(Some(Layout::Table(Table { rows_above, columns, .. }))) => {
            format!("Table from row {rows_above}: {} {:?}", columns.words, columns.numbers)
        }
        Ok(Some(Layout::Json(JsonLayout { words, .. }))) => {
            format!("Json {:?} {:?}", words.list, words.part)
        }
        Ok(layout) => format!("{:?}", layout.unwrap()),
        Err(error) => error.to_string(),
    }
}

#[test]
fn each_file_gets_its_layout() {
    for (name, text, wanted) in [
        ("a", "[Animals]\ncat\n", "Lines"),
        ("a", "cold ['kould]\ncord ['kord]\n", "Lines"),
        ("a", "# words\ncold, cord\n", "Fields { skips_numbers: false }"),
        ("a", "1\tcold\t9\n2\t4 cord\t2\n3\tcard\t1\n", "Table from row 0: 1 Some(2)"),
        ("a", "// words\nlet a = [\n'cold',\n];\n", "Code(List)"),
        ("a.dic", "# stems\n1\ncold/A\n", "Stems { count_line: Some(2) }"),
        ("a.csv", "cold,word,card\n", "Fields { skips_numbers: false }"),
        ("a.csv", "cold 5\ncord 7\n", "Lines"),
        ("a.csv", "Title\nnote,Word,n\nplain,cold,5\n", "Table from row 2: 1 Some(2)"),
        ("a.csv", "lemma,words\ncold,5\n", "Table from row 1: 0 Some(1)"),
        ("a.csv", "0,1,\ncold,cord\n", "Table from row 1: 0 None"),
        ("a.csv", "word,count\n,5\n", "Table from row 1: 0 Some(1)"),
        ("a.jsonl", "[\n\"cold\"\n]", "Json [] Whole"),
        ("a.js", "export default['cold']", "Code(List)"),
        ("a.js", "f('cold cord'.split(' '))", "Code(Split)"),
        ("a.py", "__all__ = ['W']\nW = {'cold': 'a', 'cord': 'b'}", "Code(Key)"),
        ("a.js", "a = [{word: 'cold'}]", "a.js: the brackets hold records"),
        ("a", r#"{"cold": ["a"], "word": ["b"]}"#, "Json [] Key"),
        ("a", r#"{"0": "cold", "1": "cord"}"#, "Json [] Whole"),
        ("a", r#"{"version": 1, "words": ["cold"]}"#, r#"Json [Member("words")] Whole"#),
        (
            "a",
            r#"{"a": ["x", "y", "z"], "b": ["x"]}"#,
            r#"a: the words could be in any of 2 members: "a", "b""#,
        ),
        ("a", "{\"pos\": \"n\", \"word\": \"cold\"}\n{}\n", r#"Json [] Member("word")"#),
    ] {
        assert!(chosen(name, text).starts_with(wanted), "{text}: {}", chosen(name, text));
    }
}

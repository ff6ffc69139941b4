use super::*;
use crate::wordlist::{Format, Reader};

/// The layout in a few words, or the error.
fn chosen(name: &str, text: &str) -> String {
    chosen_with("", name, Sight { text, is_all: true }).0
}

/// As [`chosen`], with a `setting=value`, and with the notes.
fn chosen_with(setting: &str, name: &str, sight: Sight) -> (String, String) {
    let mut reader = Reader::new();
    if let Some((setting, value)) = setting.split_once('=') {
        reader = reader.set(setting.parse().unwrap(), value).unwrap();
    }
    let file = File { name, format: Format::of_name(name), reader: &reader };
    let mut notes = Vec::new();
    let found = describe(layout(file, sight, &mut notes));
    (found, notes.iter().map(ToString::to_string).collect())
}

fn describe(layout: Result<Option<Layout>>) -> String {
    match layout {
        Ok(Some(Layout::Table(Table { rows_above, columns, .. }))) => {
            format!("Table from row {rows_above}: {} {:?}", columns.words, columns.numbers)
        }
        Ok(Some(Layout::Json(JsonLayout { words, .. }))) => {
            format!("Json {:?} {:?}", words.list, words.part)
        }
        Ok(Some(layout)) => format!("{layout:?}"),
        Ok(None) => "Undecided".to_owned(),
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

#[test]
fn a_file_near_the_edge_of_a_rule_gets_the_layout_on_its_side() {
    let titles = "My list\n".repeat(MOST_ROWS_ABOVE - 1);
    let under_titles = format!("{titles}w,n\n{}", "cold,5\n".repeat(30));
    let senses = r#"{"x": ["p"], "y": ["q"], "z": ["r"]}"#;
    let two_dictionaries = format!(r#"{{"a": {senses}, "b": {senses}}}"#);
    let members = String::from_iter((0..200).map(|at| format!(r#""w{at}": 1, "#)));
    let many_members = format!(r#"{{{members}"words": ["cold"]}}"#);
    for (name, text, wanted) in [
        ("a", "cold\t1\ncord\t2\ncard\nward\n", "Lines"),
        ("a", "cold\t1\ncord\t2\ncard\t3\nward\nwarm\n", "Table from row 0: 0 Some(1)"),
        ("a", "cold/A cord\n", "Fields"),
        ("a.dic", "cold/A\ncord/B\n", "Stems { count_line: None }"),
        ("a.dic", "2 cats\ncord/B\n", "Stems { count_line: None }"),
        ("a.dic", "2 # stems\ncord/B\n", "Stems { count_line: Some(1) }"),
        ("a.dic", "cold/A\n", "Stems"),
        ("a.dic", "cold cord\n", "Fields"),
        ("a.js", "f('cold cord card ward warm'.split(' ')); g(['a', 'b'])", "Code(Split)"),
        ("a.js", "f('a b'.split(' ')); g(['cold', 'cord'])", "Code(List)"),
        ("a.py", "cold\ncord\n", "Lines"),
        ("a.csv", &under_titles, "Table from row 20: 0 Some(1)"),
        ("a.csv", "2024\nw,n\ncold,5\ncord,3\n", "Table from row 2: 0 Some(1)"),
        ("a.csv", "Words,2024\nword,n\ncold,5\ncord,3\n", "Table from row 2: 0 Some(1)"),
        ("a.csv", "w,n\ncold,5\ncord,3\ncard,1\nward\nwarm\nworm\n", "Table from row 1"),
        ("a.csv", "Words\nword,pos\ncold,adj\ncord,noun\n", "Table from row 2: 0 None"),
        ("a.csv", "# a, b\nword,pos\ncold,adj\n", "Table from row 2: 0 None"),
        ("a.csv", "word\ncold,adj\ncord,noun\ncard\n", "Table from row 1: 0 None"),
        ("a.json", r#"[{"n": 1, "w": "ice cream"}]"#, r#"Json [] Member("w")"#),
        ("a.json", r#"[{"n": 1}]"#, "a.json: the records have no member of text"),
        ("a.json", r#"{"data": ["a"], "cold": ["b"]}"#, "Json [] Key"),
        ("a.json", r#"{"data": 1, "name": 2}"#, "Json [] Key"),
        ("a.json", r#"{"cold": ["a", "b"], "cord": ["c"]}"#, "Json [] Key"),
        ("a.json", r#"{"cold": [1]}"#, "Json [] Key"),
        ("a.json", r#"{"v": 1, "all": ["a", "b", "c"]}"#, r#"Json [Member("all")] Whole"#),
        ("a.json", &two_dictionaries, "a.json: the words could be in any of 2 members"),
        ("a.json", &many_members, "Json [] Key"),
        ("a.csv", "Ranks\n1,cold\n2,cord\n", "Table from row 0: 1 Some(0)"),
        ("a.json", r#"{"a": {"x": [1], "y": [2], "z": [3]}}"#, r#"Json [Member("a")] Key"#),
    ] {
        assert!(chosen(name, text).starts_with(wanted), "{text}: {}", chosen(name, text));
    }
}

#[test]
fn only_a_list_of_lines_is_chosen_from_its_start() {
    for (setting, name, text, wanted) in [
        ("", "a", "cold\ncord\n", "Lines"),
        ("", "a", "cold cord card", "Undecided"),
        ("", "a.json", r#"["cold", "co"#, "Undecided"),
        ("", "a.json", r#"["cold" "co"#, "a.json:1: this is not JSON"),
        ("all_fields=true", "a", "cold\ncord\n", "Undecided"),
    ] {
        let (found, _) = chosen_with(setting, name, Sight { text, is_all: false });
        assert!(found.starts_with(wanted), "{text}: {found}");
    }
}

#[test]
fn a_setting_changes_the_layout() {
    let two_lists = r#"{"a": [{"w": "x"}, {"w": "y"}, {"w": "z"}], "b": [{"w": "x"}]}"#;
    for (setting, name, text, wanted) in [
        ("all_fields=true", "a", "cold 1\ncord 2\n", "Fields { skips_numbers: true }"),
        ("all_fields=true", "a", "1033 1733\n3733\n", "Fields { skips_numbers: false }"),
        ("all_fields=true", "a", "cold 1033\n", "Fields { skips_numbers: false }"),
        ("column=2", "a.csv", "adj,cold\nnoun,cord\n", "Table from row 0: 1 None"),
        ("column=3", "a.csv", "adj,cold\nnoun,cord\n", "a.csv: the table has no column 3"),
        ("column=lemma", "a.csv", "Lemma\npos,lemma\nadj,cold\n", "Table from row 2: 1 None"),
        ("column=lemma", "a.csv", "Lemma\nn,pos,lemma\n1,adj,cold\n", "Table from row 2: 2"),
        ("column=lemma", "a.csv", "lemma\ncold\n", "Table from row 1: 0 None"),
        ("column=a", "a.json", two_lists, r#"Json [Member("a")] Member("w")"#),
    ] {
        let (found, _) = chosen_with(setting, name, Sight { text, is_all: true });
        assert!(found.starts_with(wanted), "{setting} {text}: {found}");
    }
}

#[test]
fn a_guess_gets_a_note_and_a_sure_choice_gets_none() {
    let doubtful = "cold,not warm\ncord,a rope\n";
    for (setting, name, text, wanted) in [
        ("", "a.csv", doubtful, r#"a.csv:1: "cold" was taken as a word"#),
        ("first_field=true", "a.csv", doubtful, ""),
        ("all_fields=true", "a.csv", doubtful, ""),
        ("", "a.csv", "cold\ncord\n", ""),
        ("", "a.csv", "cold,1\ncord,2\n", ""),
        ("", "a.json", r#"[["cold", "not warm"], ["cord", "a rope"]]"#, ""),
        ("", "a.csv", "word,in short\ncold,not warm\n", r#"a.csv:1: "word" was taken as a header"#),
        ("", "a.csv", "word,meaning\ncold,not warm\n", ""),
        (
            "",
            "a.csv",
            "not warm,cold,1\na rope,cord,2\n",
            "a.csv: the words were taken from column 2",
        ),
        ("", "a.json", r#"{"all": ["cold"]}"#, "a.json: the words were taken from inside"),
        ("", "a.json", r#"{"data": ["cold"]}"#, "a.json: the words were taken from inside"),
        ("", "a.json", r#"{"words": ["cold"]}"#, ""),
        ("", "a.csv", "cold;1,200\ncord;3\n", r#"a.csv:1: "1,200" was read as 1200"#),
        ("", "a.csv", "cold;1,200\ncord;3.5\n", ""),
    ] {
        let (_, notes) = chosen_with(setting, name, Sight { text, is_all: true });
        let is_as_wanted = notes.starts_with(wanted) && notes.is_empty() == wanted.is_empty();
        assert!(is_as_wanted, "{setting} {text}: {notes}");
    }
}

#[test]
fn quotes_are_plain_text_only_where_they_would_swallow_rows_of_tabs() {
    for (text, byte, has_quotes) in [
        ("cold\t5\n\"\t3\ncord\t2\n", b'\t', false),
        ("\"cold\"\t5\n\"cord\"\t2\n", b'\t', true),
        ("cold\t5\t\"not\nwarm\"\ncord\t2\t\"a\trope\"\n", b'\t', true),
        ("cold,5,\"not\n\twarm\"\ncord,2,\n", b',', true),
    ] {
        let file = File { name: "a.csv", format: Format::of_name("a.csv"), reader: &Reader::new() };
        assert_eq!(splitter(file, text), Splitter::Separator { byte, has_quotes }, "{text}");
    }
}

//! Each file is read by what it shows of itself, or refused with the options that would read it.

use wordladder::wordlist::{Reader, Spelling, Words};
use wordladder::{ErrorKind, Index, PuzzleMaker, Query, Searcher, Stop};

/// The sorted words with their numbers, or `!` and a refusal's remedies. A `+` stands for a note.
fn outcome(setting: &str, name: &str, file: impl AsRef<[u8]>) -> String {
    let mut reader = Reader::new();
    if let Some((setting, value)) = setting.split_once('=') {
        reader = reader.set(setting.parse().unwrap(), value).unwrap();
    }
    let list = match reader.read(name, file.as_ref()) {
        Ok(list) => list,
        Err(error) => {
            let remedies = error.message().remedies().map(|it| format!(" {it}").replace('"', ""));
            return format!("!{}", String::from_iter(remedies));
        }
    };
    let entry = |word: String| {
        list.dictionary.number(&word).map_or(word.clone(), |it| format!("{word}:{it}"))
    };
    let mut entries = Vec::from_iter(list.dictionary.words().map(entry));
    entries.sort();
    entries.join(" ") + &"+".repeat(list.notes.len())
}

#[track_caller]
fn assert_outcomes(cases: &[(&str, &str, &str, &str)]) {
    let wrong = cases.iter().filter_map(|&(setting, name, file, wanted)| {
        let found = outcome(setting, name, file);
        (found != wanted)
            .then(|| format!("{setting} {name} {file:.99?}: {found}, and not {wanted}\n"))
    });
    assert_eq!(String::from_iter(wrong), "");
}

#[test]
fn text_is_lines_unless_it_shows_a_table() {
    assert_outcomes(&[
        ("", "a", "[Animals]\ncat\ndog\n", "cat dog+"),
        ("", "a", "cold ['kould]\ncord ['kord]\n", "! first_field=true"),
        ("", "a", "# words\ncold, cord\n", "cold cord"),
        ("", "a", "cold\t1\ncord\t2\ncard\nward\n", "card cold:1 cord:2 ward"),
        ("", "a", "cold word card\nward warm bold\n", "! all_fields=true"),
        ("", "a", "word,pos,count\ncold,adj,5\ncord,noun,3\n", "cold:5 cord:3"),
        ("", "a", "cold 1,234.5\ncord 15\n", "cold:1234.5 cord:15"),
        ("", "a", "cold;0,5\ncord;1 234\n", "cold:0.5 cord:1234"),
        ("", "a", "cold 5\ncord 3 4\ncard\nward\n", "card cold:5 cord ward+"),
        ("first_field=true", "a", "cold 1 not warm\ncord a rope\n", "cold cord"),
        ("all_fields=true", "a", "1033 1733\n3733\n", "1033 1733 3733"),
        ("", "a.csv", "cold 5\ncord 7\n", "cold:5 cord:7"),
        ("", "a.csv", "cold,word,card\n", "card cold word"),
        ("", "a.py", "cold\ncord\n", "!"),
        ("", "a", "1) cold\n2) cord\n", "cold cord"),
        ("", "a.dic", "# stems\n2 # in all\ncold\ncord/B\n", "cold cord+"),
        ("", "a", "cold\tbig, old\ncord\ta rope, thin\n", "cold cord"),
        ("all_fields=true", "a", "cold 5\ncord 3\n", "cold cord"),
        ("first_field=true", "a", "cold 5\ncord 3\n", "cold:5 cord:3"),
        ("", "a", "word count\ncold 5\ncord 3\ncard 2\nward\n", "card:2 cold:5 cord:3 ward"),
        (
            "",
            "a",
            "cold 5\ncord 3\ncard 2\nward 1\nwarm not cold\n",
            "card:2 cold:5 cord:3 ward:1+",
        ),
        ("", "a", "w n\ncold 5\ncord 3\ncard\n", "card cold:5 cord:3+"),
    ]);
}

#[test]
fn a_table_has_the_separator_that_its_name_or_its_first_row_shows() {
    assert_outcomes(&[
        ("", "a.tsv", "cold\tbig, old, icy\ncord\ta, b, c\n", "cold cord"),
        ("", "a.csv", "word,alike\ncold,a;b;c\ncord,d;e;f\n", "cold cord"),
        ("", "a.csv", "Animals, mostly\nword;alike\ncold;a, b\ncord;c, d\n", "cold cord"),
        ("", "a.csv", "cold,1;a\ncord,2;b\n", "! separator=, separator=;"),
        ("separator=|", "a", "cold|5\ncord|3\n", "cold:5 cord:3"),
        ("", "a.tsv", "cold\t5\n\"\t3\ncord\t2\n", "cold:5 cord:2+"),
        ("", "a.csv", "word,note\ncold,\"not\nso warm\"\ncord,\n", "cold cord"),
        ("", "a.csv", "word,note\ncold,\"open\ncord,shut\n", "cold+"),
        ("", "a.csv", "cold\ncord\ncard;a b\n", "card cold cord"),
        ("", "a.csv", "cold;1,5\ncord;2,5\n", "cold:1.5 cord:2.5"),
        ("", "a.tsv", "\"cold\"\t\"not\nwarm\"\t5\n\"cord\"\t\"a\trope\"\t3\n", "cold:5 cord:3"),
        ("", "a", "word count\ncold 5\ncord 3\ncard,2 1\n", "cold:5 cord:3+"),
    ]);
}

#[test]
fn a_header_is_known_by_its_names_or_by_the_numbers_below_it() {
    assert_outcomes(&[
        ("", "a.csv", ",word\n0,cold\n1,cord\n", "cold cord"),
        ("", "a.csv", "\"\",\"x\"\n\"1\",\"cold\"\n\"2\",\"cord\"\n", "cold cord"),
        ("", "a.csv", ",0\n0,cold\n1,cord\n", "cold cord"),
        ("", "a.csv", "#,pos,word\n1,noun,cold\n2,noun,cord\n", "cold cord"),
        ("", "a.csv", "word,n\ncold,5\nword,n\ncord,3\n", "cold:5 cord:3"),
        ("", "a.csv", "w,n\ncold,5\nw,n\ncord,3\n", "cold:5 cord:3"),
        ("", "a.csv", "word,70\ncold,90\n", "cold:90 word:70"),
        ("", "a.csv", "Words\n2024\nw,n\ncold,5\ncord,3\n", "cold:5 cord:3"),
        ("", "a.csv", "lemma,words\ncold,5\n", "cold"),
        ("", "a.csv", "term\nteam\n", "team+"),
        ("", "a.csv", "cold,type\ncord,noun\n", "cord+"),
        ("", "a.csv", "cold,not warm\ncord,a rope\n", "! column=cold column=1"),
        ("column=1", "a.csv", "cold,not warm\ncord,a rope\n", "cold cord"),
        ("", "a.csv", "cold,noun\ncord,noun\n", "cold cord"),
        ("", "a", "\"rank\" \"freq\"\n\"cold\" 1 50\n\"cord\" 2 7\n", "cold:50 cord:7"),
        ("", "a.csv", "English,Definition\ncold,not warm\ncord,a rope\n", "cold cord+"),
        ("", "a.csv", "cold,note\ncord,note\ncard,rope\nward,note\n", "card cold cord ward"),
        ("", "a.csv", "English,Note\ncold,icy\nEnglish,Note\ncord,rope\n", "cold cord+"),
        ("", "a.csv", "0,1\ncold,5\ncord,3\n", "cold:5 cord:3"),
        ("", "a.csv", "cold,\ncord,a rope\ncard,stiff paper\n", "card cold cord"),
    ]);
}

#[test]
fn the_words_are_in_the_column_that_is_named_or_that_has_no_rival() {
    assert_outcomes(&[
        ("", "a.csv", "note,Word\nplain,cold\nodd,cord\n", "cold cord"),
        (
            "",
            "a.csv",
            "kind,entry\nnoun,cold\nnoun,cord\n",
            "! column=kind column=entry all_fields=true",
        ),
        (
            "",
            "a.csv",
            "en,fr,n\ncold,froid,5\ncord,corde,3\n",
            "! column=en column=fr all_fields=true",
        ),
        ("", "a.csv", "not warm,cold,5\na rope,cord,3\n", "cold:5 cord:3"),
        ("", "a.csv", "mud,cold\n,cord\n,card\n", "mud+"),
        ("column=3", "a.csv", "adj,cold\nnoun,cord\n", "!"),
        ("column=lemma", "a.csv", "Lemma\npos,lemma\nadj,cold\n", "cold"),
    ]);
}

#[test]
fn the_numbers_are_a_frequency_or_a_rank_and_never_a_rows_number() {
    let serials =
        String::from_iter(('a'..='j').zip(0..).map(|(word, id)| format!("{word} {id}\n")));
    assert_outcomes(&[
        ("", "a.csv", "word,freq,cumulative\ncold,9,0.1\ncord,3,0.2\n", "cold:9 cord:3"),
        ("", "a.csv", "word,log_freq,Frequency\ncold,2,9\ncord,1,3\n", "cold:9 cord:3"),
        ("", "a.csv", "word,freq_a,freq_b\ncold,2,9\ncord,1,3\n", "cold cord"),
        ("", "a.csv", "word,Frequency rank\ncold,1\ncord,5\n", "cold:5 cord:1"),
        ("", "a.csv", "word,freq,length\ncold,high,4\ncord,low,4\n", "cold cord"),
        ("", "a.csv", "rank,word,year\n0,cold,1990\n1,cord,1980\n", "cold:2 cord:1"),
        ("", "a.csv", "word,rank,news_rank\ncold,1,9\ncord,2,3\n", "cold cord"),
        ("", "a", "rank word\n1 cold\n2 cord\n", "cold:2 cord:1"),
        ("", "a.csv", "word,hits,id\ncold,9,0\ncord,3,1\n", "cold:9 cord:3"),
        ("", "a", "1 cold 9\n2 cord 3\n", "cold:9 cord:3"),
        ("", "a", "1. cold\n2. cord\n", "cold cord"),
        ("number_column=1", "a", "1. cold\n2. cord\n", "cold:1 cord:2"),
        ("", "a", "9 cold\n3 cord\n", "cold:9 cord:3"),
        ("", "a", &serials, "a b c d e f g h i j"),
        ("", "a.csv", "cold;1.200\ncord;950\n", "cold cord"),
        ("decimal=,", "a.csv", "cold;1.200\ncord;950\n", "cold:1200 cord:950"),
        ("", "a.csv", "cold;1,200\ncord;3.5\n", "cold:1200 cord:3.5"),
        ("", "a.csv", "word,word_id\ncold,9\ncord,3\n", "cold cord"),
        ("", "a.csv", "Unnamed: 0,word\n9,cold\n3,cord\n", "cold cord"),
        ("", "a", "5 cold\n5 cord\n5 card\n", "card:5 cold:5 cord:5"),
        ("", "a.csv", "cold,1.200\ncord,950\n", "cold:1.2 cord:950"),
        ("", "a.tsv", "cold\t1.200\ncord\t9.500\ncard\t\n", "card cold:1.2 cord:9.5"),
        ("", "a.tsv", "cold\t1.200\ncord\t950\n", "cold cord"),
        ("", "a.csv", "cold;1.200\ncord;9.500\n", "cold cord"),
        ("", "a", "1 cold\ncord 2\n", "cold:1 cord:2"),
        ("", "a.csv", "word,position\ncold,3\ncord,9\n", "cold cord"),
        ("", "a.csv", "word,letter_count\ncold,4\ncord,4\n", "cold cord"),
        ("", "a.csv", "word,Score,difficulty\ncold,3,1\ncord,9,2\n", "cold:3 cord:9"),
        ("rank_column=position", "a.csv", "word,position\ncold,3\ncord,9\n", "cold:7 cord:1"),
    ]);
}

#[test]
fn ranks_in_any_order_are_not_taken_for_frequencies() {
    let rows = String::from_iter((0..1009).map(|at| format!("w{at},{}\n", at * 31 % 1009 + 1)));
    let first = |setting, header| {
        let found = outcome(setting, "a.csv", format!("{header}\n{rows}"));
        found.split(' ').next().unwrap().to_owned()
    };
    assert_eq!(
        [first("", ""), first("", "word,rank"), first("rank_column=2", ""), first("", "word,freq")],
        ["w0", "w0:1009", "w0:1009", "w0:1"]
    );
}

#[test]
fn json_gives_its_keys_a_named_member_or_its_only_list() {
    let levels = r#"{"easy": ["cold"], "hard": ["cord"]}"#;
    let others = String::from_iter((0..30).map(|at| format!(r#""w{at}": ["cold"], "#)));
    let thesaurus = format!(r#"{{{others}"word": ["term"]}}"#);
    assert_outcomes(&[
        ("", "a.json", levels, "! column=easy column=hard all_fields=true first_field=true"),
        ("column=hard", "a.json", levels, "cord"),
        ("all_fields=true", "a.json", levels, "cold cord"),
        ("first_field=true", "a.json", levels, "easy hard"),
        (
            "",
            "a.json",
            &thesaurus,
            "! column=w0 column=w1 column=w2 column=w3 all_fields=true first_field=true",
        ),
        ("", "a.json", r#"{"cold": ["not warm"], "word": ["a unit"]}"#, "cold word"),
        (
            "",
            "a.json",
            r#"{"cold": ["icy"], "word": ["unit"]}"#,
            "! column=cold column=word all_fields=true first_field=true",
        ),
        (
            "",
            "a.json",
            r#"{"cold": ["not warm"], "cord": ["rope"]}"#,
            "! column=cord all_fields=true first_field=true",
        ),
        ("", "a.json", r#"{"word": ["cold"], "meaning": ["icy"]}"#, "cold"),
        ("", "a.json", r#"{"words": ["cold"], "banned": ["gore"]}"#, "cold"),
        ("", "a.json", r#"{"v": 1, "all": ["cold", "cord"]}"#, "cold cord"),
        ("", "a.json", r#"{"0": {"0": "cold", "1": "cord"}}"#, "cold cord"),
        ("", "a.json", r#"{"0": "cold", "1": "cord"}"#, "cold cord"),
        ("", "a.json", r#"{"data": 1, "name": 2}"#, "data:1 name:2"),
        (
            "",
            "a.json",
            r#"{"cold": {"id": 1, "freq": 9}, "cord": {"id": 2, "freq": 3}}"#,
            "cold:9 cord:3",
        ),
        (
            "",
            "a.json",
            r#"{"freq": {"cold": 9, "cord": 3}, "len": {"cold": 4, "cord": 4}}"#,
            "cold:9 cord:3",
        ),
        (
            "all_fields=true",
            "a.json",
            r#"{"a": {"x": 1, "y": 3, "z": 2}, "b": {"u": 5}}"#,
            "u:5 x:1 y:3 z:2",
        ),
        ("", "a.json", r#"[{"n": 1}]"#, "!"),
        ("", "a.jsonl", "[\n\"cold\"\n]", "cold"),
        ("", "a.json", r#"{"meta": {"v": 1}, "all": ["cold", "cord"]}"#, "cold cord"),
        ("", "a.json", r#"{"ok": true, "data": {"all": ["cold", "cord"]}}"#, "cold cord"),
        (
            "",
            "a.json",
            r#"{"v": 1, "units": [{"words": ["cold"]}, {"words": ["cord"]}]}"#,
            "cold cord",
        ),
        ("", "a.json", r#"{"cold": {"alike": ["icy"]}, "cord": {"alike": ["rope"]}}"#, "cold cord"),
        ("", "a.json", r#"{"word": {"n": 3}, "cold": {"n": 4}}"#, "cold:4 word:3"),
        (
            "",
            "a.json",
            r#"{"columns": ["len", "freq"], "index": ["cold"], "data": [[4, 9]]}"#,
            "cold:9",
        ),
        ("all_fields=true", "a.json", r#"[{"en": "cold", "fr": "froid"}]"#, "cold froid"),
        (
            "all_fields=true",
            "a.json",
            r#"{"en": ["cold"], "fr": ["froid"], "n": [3]}"#,
            "cold froid",
        ),
        ("column=b", "a.json", r#"{"b": 1, "all": [{"a": "icy", "b": "cold"}]}"#, "cold"),
    ]);
}

#[test]
fn a_large_object_is_a_dictionary_though_a_few_of_its_senses_are_single_words() {
    let others = String::from_iter((0..30).map(|at| format!(r#""w{at}": ["a sense"], "#)));
    let file = format!(r#"{{{others}"cold": ["icy"], "word": ["term"]}}"#);
    let found = outcome("", "a.json", file);
    assert!(found.starts_with("cold w0 ") && found.ends_with(" w9 word"), "{found}");
}

#[test]
fn only_a_list_of_lines_is_judged_by_its_start() {
    let long = |start: &str, piece: &str, end: &str| [start, &piece.repeat(20_000), end].concat();
    assert_outcomes(&[
        ("", "a.json", &long("[", r#""cold", "#, r#""cord"]"#), "cold cord"),
        ("", "a", &long("word;count\n", "cold;1.200\n", "cord;0,5\n"), "cold:1200 cord:0.5"),
        ("", "a", &long("", "cold ", "cord"), "cold cord"),
        ("all_fields=true", "a", &long("", "1033 1733\n", "3733"), "1033 1733 3733"),
        ("", "a.js", &long("", "// words\n", "a = ['cold']"), "cold"),
    ]);
}

#[test]
fn code_gives_its_only_list_or_the_one_that_is_named() {
    let two = "export const BANNED: string[] = ['gore'];\nconst words = new Set(['cold', 'cord']);";
    assert_outcomes(&[
        ("", "a.ts", two, "! column=BANNED column=words all_fields=true"),
        ("column=words", "a.ts", two, "cold cord"),
        ("all_fields=true", "a.ts", two, "cold cord gore"),
        ("column=hard", "a.js", "x = {easy: ['cold'], hard: ['cord'], by: 'me'}", "cord"),
        ("", "a.js", "f('cold cord'.split(' ')); if (a == 'b') g(['x.js'])", "cold cord"),
        ("", "a.py", "__all__ = ['W']\nW = {'cold': 'a', 'cord': 'b'}", "cold cord"),
        (
            "",
            "a.py",
            "W = [('cold', 'adj'), ('cord', 'noun')]",
            "! first_field=true all_fields=true",
        ),
        ("first_field=true", "a.py", "W = [('cold', 'adj'), ('cord', 'noun')]", "cold cord"),
        ("", "a.js", "a = [{word: 'cold'}]", "!"),
        ("", "a.js", "a = ['cold', 'cord']; b = ['not warm', 'a rope', 'icy']", "cold cord"),
        ("", "a.js", "a = ['cold']; b = [{title: 'My words'}]", "cold"),
        ("column=3", "a.js", "a = ['cold']; b = ['cord']", "! column=a column=b"),
    ]);
}

#[test]
fn malformed_utf_16_is_an_error_after_a_byte_order_mark_too() {
    assert_eq!(outcome("", "a", b"\xFF\xFEa\0\n\0b\0\n\0\x00\xD8\n\0"), "! encoding");
}

#[test]
fn a_call_that_needs_numbers_names_the_columns_that_could_give_them() {
    let list =
        Reader::new().read("a.csv", &b"word,fiction,news\ncold,9,1\ncord,3,2\n"[..]).unwrap();
    let index = Index::new(&list.dictionary).unwrap();
    let query = Query::new("cold", "cord");
    let found = Searcher::new().solve(&index, &query).unwrap();
    let reason = Words::of_list(&list).need_numbers().unwrap_err().to_string();
    assert!(reason.ends_with(r#"rank_column="fiction"; or rank_column="news""#), "{reason}");
    assert!(reason.contains(r#"number_column="fiction"; or number_column="news""#), "{reason}");
    for error in [
        found.picker(Stop::NEVER).common(&index).unwrap_err(),
        found.picker(Stop::NEVER).familiar(&list.dictionary).unwrap_err(),
        Searcher::new().cheapest_by_rarity(&index, &query).unwrap_err(),
        PuzzleMaker::new(1).min_number(1.0).make(&index, 1).unwrap_err(),
    ] {
        assert_eq!((error.kind(), &error.to_string()), (ErrorKind::InvalidOption, &reason));
    }
}

#[test]
fn another_list_that_is_refused_gets_advice_that_works_for_it() {
    let file = tempfile::Builder::new().suffix(".csv").tempfile().unwrap();
    for (text, advice) in [
        ("mud,cold\n,cord\n,card\n", "one word a line"),
        ("word,a,b\ncold,1,2\n", "word and frequency"),
    ] {
        std::fs::write(&file, text).unwrap();
        let error =
            Reader::new().without(&file).and_then(|_| Reader::new().numbers_of(&file)).unwrap_err();
        assert!(
            error.message().remedy().is_none() && error.to_string().ends_with(advice),
            "{error}"
        );
    }
}

#[test]
fn an_index_remembers_that_case_is_kept() {
    let reader = Reader::new().spelling(Spelling::new().keep_case(true));
    let list = reader.read("a", &b"bO\nbo\nBe\n"[..]).unwrap();
    assert_eq!((list.dictionary.len(), list.notes.len()), (3, 0));
    let index = Index::from_bytes(&crate::bytes_of(&Index::lazy(&list.dictionary))).unwrap();
    assert_eq!(Words::new(index, true).typed(" bE\u{301}").unwrap(), "bÉ");
}

#[test]
fn each_language_has_its_own_comments_quotes_and_lists() {
    assert_outcomes(&[
        ("", "a.py", "HALF = 10 // 2; WORDS = [u'cold', u'cord']", "cold cord"),
        ("", "a.js", "class A { #words = ['cold', 'cord'] }", "cold cord"),
        (
            "",
            "a.java",
            r#"class A { char q = '"'; String[] w = new String[] { // All
            "cold", "cord"}; void f() { print("no", "way"); } }"#,
            "cold cord",
        ),
        (
            "",
            "a.java",
            r#"var w = List.of("cold", "cord"); int at = w.indexOf("no");"#,
            "cold cord",
        ),
        ("", "a.kt", r#"val w = setOf("cold", /* "no", */ "cord")"#, "cold cord"),
        ("", "a.go", r#"var w = map[string]bool{"cold": true, "cord": true}"#, "cold cord"),
        ("", "a.go", "var w = `cold\ncord\n`\nvar usage = `Say\nit again\n`", "cold cord"),
        ("", "a.rs", r#"fn w<'a>() -> Vec<&'a str> { vec!["cold", "cord"] }"#, "cold cord"),
        (
            "column=b",
            "a.rs",
            r#"const A: [&str; 1] = ["no"]; const B: [&str; 1] = ["cold"];"#,
            "cold",
        ),
        ("", "a.dart", "final w = <String>['cold', 'cord'];", "cold cord"),
        ("", "a.swift", r#"let w = ["cold": "icy", "cord": "rope"]"#, "cold cord"),
        ("", "a.swift", r#"return (w.first ?? "hello")"#, "!"),
        (
            "column=w",
            "a.c",
            "#include \"no.h\"\nchar w[][5] = {\"cold\"}, *x[] = {\"no\"};",
            "cold",
        ),
        ("", "a.cs", r#"var w = new List<string> { "cold", "cord" };"#, "cold cord"),
        ("", "a.php", "<?php # 'no'\n$w = array('cold' => 'icy', 'cord' => 'rope');", "cold cord"),
        ("", "a.lua", "--[[ {'no'} ]] return { 'cold', -- 'no'\n 'cord' }", "cold cord"),
        ("", "a.lua", "local w = [[\ncold,cord\ncard\n]]", "card cold cord"),
    ]);
}

#[test]
fn advice_is_given_only_if_it_works_and_makes_no_false_word() {
    assert_outcomes(&[
        (
            "",
            "a.json",
            r#"{"a 1": [{"x": "cold", "y": "warm"}], "a 2": [{"x": "at", "y": "it"}]}"#,
            "!",
        ),
        ("", "a", "ice cream;50\nhot dog;40\ncane;50\n", "!"),
        ("", "a", "ice cream 50\nhot dog 40\nbig red bus 3\ncane 50\n", "!"),
        ("", "a", "// my own\ncold cord\ncard ward\n", "!"),
        ("", "a", "; Made today\ncold/5 -> colds\ncord/2 -> cords\n", "! first_field=true"),
        ("first_field=true", "a", "; Made today\ncold/5 -> colds\ncord/2 -> cords\n", "cold cord+"),
        ("", "a.db", "SQLite format 3\0\x10\0\x01\x01\0\0", "!"),
    ]);
    let advice = |file: &str| {
        let list = Reader::new().read("a", file.as_bytes()).unwrap();
        list.notes[0].to_string()
    };
    assert!(advice("animals\ncat cot dot\nweather\ncold cord\n").ends_with("all_fields=true"));
    assert!(advice("cold\ncord\nward\nice cream\n").ends_with("in all"));
    assert!(advice(&format!("cold\ncord\n{}\n", "a".repeat(257))).contains("over 256 letters"));
}

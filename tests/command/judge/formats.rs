use super::{CASE, VIA_DOT, VIA_LOT};
use crate::shell::Shell;

#[test]
fn each_format_gives_its_judges_output_whatever_the_line_ends() {
    let edges = &format!("{CASE}\"a\"\n\"b\"\n[]\n\"a\" \"a\" []\n");
    let both = format!("[{VIA_DOT},{VIA_LOT}]");
    let pasted =
        "Input: beginWord =\n\"hit\", endWord =\n\"dot\", wordList =\n[\"hot\", \"d\\u006ft\"]\n";
    let shell = Shell::new();
    for (format, input, wanted) in [
        ("leetcode-127", &edges[..], "5\n0\n0\n"),
        ("leetcode-127", pasted, "3\n"),
        (
            "leetcode-127",
            "Example 1:\n\nInput: start = 'a', end: 'b', dict = {'b'}\nOutput: 2\nExplanation: end is \"b\".\nExample 2:\nInput: start = 'a', end = 'b', dict = []\n",
            "2\n0\n",
        ),
        (
            "leetcode-127",
            "输入：wordList[] = [“b”]\nstartWord = “a”, targetWord = “b”\n输出：2\n",
            "2\n",
        ),
        ("leetcode-127", "Input\n[\"b\"]\n\"a\"\n\"b\"\nOutput\n2\n", "2\n"),
        (
            "geeksforgeeks-1",
            "Input:\nwordList = {\"b\"}\nstartWord = \"a\", targetWord= \"b\",\nOutput:\n2\n",
            "2\n",
        ),
        (
            "geeksforgeeks-1",
            "Input: words[] = [\"b\"], s = \"a\", e = \"b\"\nOutput: 2\nExplanation: a -> b\nInput: words[] = [\"c\"], s = \"a\", e = \"b\"\n",
            "2\n0\n",
        ),
        (
            "leetcode-127",
            "beginWord\u{A0}=\u{A0}\"a\"，endWord = \"b\"，\u{A0}wordList = [\"c\"，\"b\"]\n",
            "2\n",
        ),
        (
            "leetcode-127",
            "Wrong Answer\n12 / 51 testcases passed\nInput\nbeginWord =\n\"a\"\nendWord =\n\"b\"\nwordList =\n[\"b\"]\nUse Testcase\nOutput\n0\nExpected\n2\n\"a\"\n\"c\"\n[\"b\"]\n",
            "2\n0\n",
        ),
        ("interviewbit-1", "Input 1:\n A = \"a\"\n B = \"b\"\n C = [\"c\"]\n", "2\n"),
        ("codingninjas-1102319", edges, "5\n-1\n-1\n"),
        ("kamacoder-110", "2\naa bb\nab\ncc\n", "3\n"),
        ("programmers-43163", edges, "4\n0\n0\n"),
        ("spoj-ppath", "3\n1009 1019\n1009 1009\n1009 1010\n", "1\n0\nImpossible\n"),
        (
            "kth-ordkedjor",
            "aaaå\naaaa\nbbbb\n#\naaaa aaaå\naaaa bbbb\naaaa\nbbbb\n",
            "aaaa aaaå: 2 ord\naaaa -> aaaå\naaaa bbbb: ingen lösning\naaaa: 2 ord\naaaå -> aaaa\nbbbb: 1 ord\nbbbb\n",
        ),
        ("leetcode-126", edges, &format!("{both}\n[]\n[]\n")),
        ("leetcode-433", edges, "4\n-1\n0\n"),
        ("lintcode-120", edges, "5\n2\n1\n"),
        ("lintcode-121", edges, &format!("{both}\n[[\"a\",\"b\"]]\n[[\"a\"]]\n")),
        (
            "uva-429",
            "2\n\nhot\ndot\ndog\nat\n*\nhot dog\nat at\n\na\n*\na b\n",
            "hot dog 2\nat at 0\n\na b -1\n",
        ),
        (
            "uva-10150",
            "hot\nhog\ndot\ndog\nat\n\nhot dog\nhot at\nat at\n",
            "hot\ndot\ndog\n\nNo solution.\n\nat\n",
        ),
    ] {
        for input in [
            input,
            input.trim_end(),
            &input.replace('\n', " \r\n"),
            &format!("\u{FEFF}{input}\n\n"),
        ] {
            assert_eq!(
                shell.feed(&format!("judge solve {format}"), input).ok(),
                wanted,
                "{format}: {input:?}"
            );
        }
    }
}

#[test]
fn malformed_input_gets_its_line_and_column() {
    let shell = Shell::new();
    for (format, input, place) in [
        ("leetcode-127", &b""[..], "1:1"),
        ("leetcode-127", b"\"a\"\n\"b\"\n[\"c\" \"d\"]", "3:6"),
        ("leetcode-126", b"\"a\"\r\n\"\"\r\n[]", "2:1"),
        ("lintcode-120", b"\"a\" \"\xff\" []", "1:6"),
        ("leetcode-127", b"\"a\" \"b\" [\"b\"]\nstray\n", "2:1"),
        ("leetcode-127", b"end = \"a\", end = \"b\", []", "1:12"),
        ("kth-ordkedjor", b"aaaa\n", "2:1"),
        ("spoj-ppath", b"2\n1009 1019\n", "3:1"),
        ("uva-429", b"1\n\nhot\nhot dog\n", "4:1"),
        ("uva-10150", b"hot\n\nhot\n", "3:1"),
        ("uva-10150", b"\xef\xbf\xbd\nh\xff", "2:2"),
    ] {
        shell.feed(&format!("judge solve {format}"), input).says(2, &format!("stdin:{place}: "));
        shell.feed(&format!("judge validate {format}"), input).says(3, &format!("stdin:{place}: "));
    }
}

#[test]
fn validate_accepts_input_at_each_limit_and_refuses_it_one_past() {
    let words = |count: usize| crate::shapes::dense(4).words[..count].to_vec();
    let json = |count| format!("\"aaaa\" \"zzzz\" {:?}", words(count));
    let lines = |count, divider| format!("{}\n{divider}\naaaa aaaa\n", words(count).join("\n"));
    let of =
        |letters| format!("\"{}\" \"{1}\" [\"{1}\"]", "a".repeat(letters), "b".repeat(letters));
    let shell = Shell::new();
    for (format, fits, past, reason) in [
        ("leetcode-127", json(5000), json(5001), "5001 words"),
        ("leetcode-126", json(500), json(501), "501 words"),
        ("lintcode-120", json(5000), json(5001), "5001 words"),
        ("leetcode-127", of(10), of(11), "11 letters"),
        ("leetcode-126", of(5), of(6), "6 letters"),
        ("leetcode-127", CASE.into(), CASE.replace("lot", "dot"), "twice"),
        ("leetcode-127", CASE.into(), CASE.replace("lot", "Lot"), "has a letter"),
        ("leetcode-127", CASE.into(), CASE.replace("hit", "cog"), "must differ"),
        (
            "uva-429",
            format!("1\n\n{}", lines(200, "*")),
            format!("1\n\n{}", lines(201, "*")),
            "201 words",
        ),
        ("uva-429", "1\n\naa\nab\n*\naa ab".into(), "1\n\naa\nbb\n*\naa bb".into(), "no ladder"),
        ("lintcode-121", CASE.into(), CASE.replace("lot", "lots"), "the first word has 3"),
        ("uva-10150", "a\n\na a".into(), "A\n\na a".into(), "has a letter"),
        ("uva-10150", lines(25_143, ""), lines(25_144, ""), "25144 words"),
    ] {
        for (flag, accepted, refused) in [("", 0, 3), ("--icpc", 42, 43)] {
            shell.feed(&format!("judge validate {format} {flag}"), &fits).says(accepted, "");
            shell.feed(&format!("judge validate {format} {flag}"), &past).says(refused, reason);
        }
    }
}

#[test]
fn a_fault_in_a_paste_is_quoted_as_it_was_typed() {
    let input = "Input: beginWord = \"a\", endWord = \"b\",\nwordList = [\"b\" \"c\"]\n";
    let ran = Shell::new().feed("judge solve leetcode-127", input);
    assert!(ran.err.contains("\"c\"]") && !ran.err.contains('\\'), "{ran:?}");
    ran.says(2, "stdin:2:");
    let second = "Input: s = \"a\", e = \"b\", words = []\nOutput: 0\nInput: s = \"a\", e = \"b\"\nOutput: 0";
    Shell::new()
        .feed("judge solve leetcode-127", second)
        .says(2, "3:8: this case has no word list");
}

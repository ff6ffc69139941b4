//! Cases as people paste them with a statement around them, and in GeeksforGeeks' own form.

use crate::shell::Shell;

const STATEMENT: &str = r#"# [127. Word Ladder](https://example.com/word-ladder)
Hard

Go from `beginWord` to `endWord`, as "hit" goes to "hot", in a list [beginWord, s1, ..., sk].

* beginWord != endWord

**Example 1:**

"#;

#[test]
fn a_statement_and_its_markup_are_passed_over() {
    let shell = Shell::new();
    for example in [
        r#"Input: start = "mat", target = "net", arr[] = ["met", "net"]"#,
        "**Input:** beginWord = \"mat\", endWord = \"net\", wordList = \\[\"met\",\"net\"\\]\n**Output:** 3",
        "> **Input**: `beginWord = \"mat\"`, `endWord = \"net\"`, `wordList = [\"met\",\"net\"]`",
        "```\nInput: beginWord = \"mat\", endWord = \"net\", wordList = [\"met\",\"net\"]\n```",
        "<pre><strong>Input:</strong> beginWord = &quot;mat&quot;, endWord = &quot;net&quot;, wordList = [&quot;met&quot;,&quot;net&quot;]\n<strong>Output:</strong> 3\n</pre>",
        "For Input:\n3\nmat met net\nmat\nnet\nYour Output:\n0\nExpected Output:\n3",
        "1\r\n3\r\nmat\r\nmet\r\nnet\r\nmat\r\nnet",
    ] {
        for before in ["", "127. Word Ladder\n", STATEMENT] {
            let ran = shell.feed("judge solve geeksforgeeks-1", format!("{before}{example}\n"));
            assert_eq!(ran.ok(), "3\n", "{before}{example}");
        }
    }
}

#[test]
fn a_broken_case_is_not_taken_for_part_of_the_statement() {
    let good = r#"Input: beginWord = "a", endWord = "b", wordList = ["b"]"#;
    for broken in [
        r#"first = "a", last = "b", all = ["b"]"#,
        "3\nmat met\nmat\nnet",
        "2\nmat met net\nmat net",
    ] {
        let ran = Shell::new().feed("judge solve geeksforgeeks-1", format!("{broken}\n{good}\n"));
        assert_eq!(ran.says(2, "stdin:"), "", "{broken}");
    }
}

#[test]
fn geeksforgeeks_own_input_gets_a_ladder_a_line() {
    let shell = Shell::new();
    let square = "3\nab ba bb\naa\nbb\n";
    shell.write("in", format!("3\n{square}{square}1\nbb\naa\nbb\n"));
    let answer = shell.run("judge solve geeksforgeeks-2 in").ok();
    assert_eq!(answer, "aa ab bb\naa ba bb\n".repeat(2) + "-1\n");
    shell.write("answer", &answer);
    for (output, status) in [
        (answer.replace('\n', " \r\n"), 0),
        (answer.replacen("aa ab bb\naa ba bb", r#"[["aa","ba","bb"],["aa","ab","bb"]]"#, 1), 0),
        (answer.replace("-1", "aa bb"), 1),
        (answer.replacen("aa ab bb\naa ba bb", "-1", 1), 1),
    ] {
        shell.write("out", &output);
        let ran = shell.run("judge check geeksforgeeks-2 --testlib in out answer");
        assert_eq!(ran.status, status, "{output}: {ran:?}");
    }
}

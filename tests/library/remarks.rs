//! What is said of the answers that are pasted with a case.

use wordladder::judge::{Problem, Text};

const CASE: &str = r#"Input: beginWord = "aa", endWord = "bb", wordList = ["ab","ba","bb"]"#;
const BARE: &str = "\"aa\"\n\"bb\"\n[\"ab\",\"ba\",\"bb\"]\n";
const RIGHT: &str = r#"[["aa","ba","bb"],["aa","ab","bb"]]"#;

/// The findings, with a bar between cases.
fn findings(problem: &str, input: &str) -> String {
    let cases = Problem::named(problem).unwrap().remarks(&Text::new("case", input)).unwrap();
    let of_case = |remarks: &Vec<wordladder::judge::Remark>| {
        Vec::from_iter(remarks.iter().map(|remark| format!("{:?}", remark.kind))).join(" ")
    };
    Vec::from_iter(cases.iter().map(of_case)).join("|")
}

#[test]
fn ladders_are_read_however_they_were_printed() {
    for (output, finding) in [
        (RIGHT, "Matches"),
        ("[['aa', 'ab', 'bb'],\n ['aa', 'ba', 'bb']]", "Matches"),
        ("[[aa, ab, bb], [aa, ba, bb]]", "Matches"),
        ("[[aa ab bb] [aa ba bb]]", "Matches"),
        (r#"`\[\["aa","ab","bb"\],\["aa","ba","bb"\]\]`"#, "Matches"),
        ("\naa ab bb\naa ba bb\nExplanation\nThere are two", "Matches"),
        ("\naa ab bb\naa ba bb\nab bb", "Differs"),
        (r#"[["aa","ab","bb"],["aa","ab","bb"]]"#, "Differs"),
        ("[]", "Differs"),
        ("[[]]", "Differs"),
        (r#"["aa","ab","bb"]"#, "Unreadable"),
        (r#"[["aa","ab","bb"],["aa","b"#, "Unreadable"),
        ("null", "Unreadable"),
        ("", "Unreadable"),
        ("3", "OtherProblem(leetcode-127)"),
        ("2", "OtherProblem(leetcode-433)"),
        ("9", "OtherProblem(leetcode-127)"),
    ] {
        let input = format!("{CASE}\nOutput: {output}");
        assert_eq!(findings("leetcode-126", &input), finding, "{output}");
    }
}

#[test]
fn each_answer_goes_with_its_own_case() {
    for (input, found) in [
        (format!("{CASE}\nExplanation: so the output is 5\nStdout\n7"), ""),
        (format!("{CASE} Output: 3 Explanation: aa ab bb"), "Matches"),
        (format!("{CASE}\n**Output:** 3\n{CASE}\n输出：4"), "Matches|Differs"),
        (format!("{CASE}\n{CASE}\nOutput: 4"), "|Differs"),
        (format!("{BARE}Output\n0\nExpected\n3"), "Differs Matches"),
        (format!("{BARE}Output\nExpected\n3"), "Unreadable Matches"),
        (format!("{BARE}{BARE}Output\n3\n0\n"), "Matches|Differs"),
        (format!("{BARE}Output\n3\n0\n"), "Unreadable"),
        (format!("{BARE}{BARE}Example Output\nOutput 1:\n0\nOutput 2:\n3"), "Differs|Matches"),
        (
            format!("{BARE}Your Code's output is:\n3.0\nIt's Correct output is:\n3"),
            "Unreadable Matches",
        ),
        (format!("{BARE}Output: {RIGHT}"), "OtherProblem(leetcode-126)"),
    ] {
        assert_eq!(findings("leetcode-127", &input), found, "{input}");
    }
}

#[test]
fn a_word_is_odd_only_beside_the_others() {
    for (words, found) in [
        (r#""AA" "BB" ["AB","BB"]"#, ""),
        (r#""AA" "BB" ["ab","BB"]"#, "OddWord"),
        (r#""aa" "bb" ["ab ","Bb","abb","abc"]"#, "OddWord OddWord OddWord"),
    ] {
        assert_eq!(findings("leetcode-127", words), found, "{words}");
    }
}

//! Files as authors keep them, each of which shows what it was given in its answer.

use super::tools::{can_run, judge};

const ECHO: &str = r#"[["hit","cog","6"]]"#;

#[track_caller]
fn answers(format: &str, extension: &str, source: impl AsRef<[u8]>, answer: &str) {
    if can_run(extension) {
        let ran = judge(&format!("run {format} case"), extension, source);
        assert!(
            ran.status == 1 && ran.out.starts_with(&format!("its answer:   {answer}\n")),
            "{ran:?}"
        );
    }
}

#[test]
fn python_has_the_sites_names_and_modules() {
    let source = "from dataclasses import dataclass
@dataclass
class Box:
    size: 'Optional[int]'
class Solution:
    def ladderLength(self, a, b, c):
        return Box(len(copy.copy(c))).size + bisect.bisect([1], 1) + median([pow(2, 3, 5)]) + add(1, 0)";
    answers("leetcode-127", "py", source, "11");
}

#[test]
fn a_web_pages_spaces_and_a_comment_in_another_encoding_do_no_harm() {
    let source = "def ladder_length(a, b, c):\n\u{A0}\u{A0}return\u{A0}9\n\u{200B}\n# ";
    answers("leetcode-127", "py", [source.as_bytes(), b"\xB5\xA5\xB4\xCA"].concat(), "9");
}

#[test]
fn java_may_have_a_package_any_class_name_and_the_sites_pair() {
    let source = "/* package no; */ package java.graphs;
import javafx.util.Pair;
public class WordLadder {
    class Solution {
        public int ladderLength(String a, String b, List<String> c) {
            Set<Pair<String, BigInteger>> set = new HashSet<>();
            for (String word : c) set.add(new Pair<>(word.substring(2), BigInteger.ONE));
            return set.size();
        }
    }
}";
    answers("leetcode-127", "java", source, "2");
}

#[test]
fn the_last_of_several_solutions_is_run_and_that_is_said() {
    let java = "public class Solution { int ladderLength(String a, String b, List<String> c) { return N; } }\n";
    let cpp = "class Solution { public: int ladderLength(string a, string b, vector<string> c) { return N + a.contains('{'); } };\n";
    let javascript = "const ladderLength = () => N;\n";
    for (extension, one) in [("java", java), ("cpp", cpp), ("js", javascript)] {
        if can_run(extension) {
            let source = one.replace('N', "1") + &one.replace('N', "5");
            judge("run leetcode-127 case", extension, source).says(0, "the last is the one");
        }
    }
}

#[test]
fn javascripts_queues_agree_with_arrays() {
    let source = r#"import { Deque } from "@datastructures-js/deque";
const { deepEqual } = require("assert").strict;
class Stack { size = 7; }
export default function ladderLength() {
  const [deque, queue, least] = [new Deque(), Queue.fromArray([]), new MinPriorityQueue()];
  const greatest = new MaxPriorityQueue((item) => item.value);
  const [ends, line, sorted] = [[], [], []];
  for (let turn = 1, value = 1; turn < 2000; turn++) {
    value = (value * 75) % 65537;
    if (value % 5 < 3) {
      value % 2 ? (deque.pushFront(value), ends.unshift(value)) : (deque.pushBack(value), ends.push(value));
      queue.enqueue(value), line.push(value);
      least.push(value), greatest.enqueue({ value: -value }), sorted.push(value), sorted.sort((a, b) => a - b);
    } else {
      deepEqual(value % 2 ? deque.popFront() : deque.popBack(), (value % 2 ? ends.shift() : ends.pop()) ?? null);
      deepEqual(queue.dequeue(), line.shift() ?? null);
      deepEqual([least.dequeue() ?? 0, Math.abs(greatest.pop()?.value ?? 0)], Array(2).fill(sorted.shift() ?? 0));
    }
  }
  deepEqual([deque.clone().toArray(), queue.back(), least.back()], [ends, line.at(-1), sorted.at(-1)]);
  deepEqual(least.remove((value) => value % 2), sorted.filter((value) => value % 2));
  deepEqual([...least], sorted.filter((value) => value % 2 === 0));
  for (_ of [1]) return new Stack().size + new globalThis.Stack([1, 2]).peek();
}"#;
    answers("leetcode-127", "js", source, "9");
}

#[test]
fn lodash_is_used_if_it_is_installed_and_its_lack_is_not_the_solutions_fault() {
    if can_run("js") {
        let ran = judge(
            "run leetcode-127 case",
            "js",
            "var ladderLength = (a, b, c) => _.tail(c).length",
        );
        if ran.status != 0 {
            assert!(std::env::var_os("ALL_LANGUAGES").is_none(), "{ran:?}");
            ran.says(2, "npm install lodash");
        }
    }
}

#[test]
fn typescript_needs_no_declarations() {
    let source = "export function findLadders(a: string, b: string, c: string[]): string[][] {
        const size: number = new Queue<string>(c).size();
        return [[a, b, `${size}`]];
    }";
    answers("leetcode-126", "ts", source, ECHO);
}

#[test]
fn go_needs_no_package_or_imports() {
    let source = "// package strings.Nothing
package leetcode
type heap struct{ Size int }
func FindLadders(a string, b string, c map[string]struct{}) [][]string {
    list := heap{len(c)}
    return [][]string{{a, b, strconv.Itoa(list.Size)}}
}
func main() {}";
    answers("lintcode-121", "go", source, ECHO);
    let none = "func findLadders(a, b string, c []string) [][]string { return nil }";
    answers("leetcode-126", "go", none, "[]");
}

#[test]
fn rust_may_declare_its_solution_or_not() {
    let method = "impl Solution {
        fn find_ladders(a: String, b: String, c: Vec<String>) -> Vec<Vec<String>> {
            vec![vec![a, b, c.len().to_string()]]
        }
    }";
    for start in ["", "//! A crate.\nstruct Solution;\nfn main() {}", "use crate::all::Solution;"] {
        answers("leetcode-126", "rs", format!("{start}\n{method}"), ECHO);
    }
}

#[test]
fn programs_for_older_judges_compile() {
    for (extension, source) in [
        ("c", "main() { puts(\"0 0 0\"); }"),
        ("c", "#include <cstdio>\nint main() { std::puts(\"0 0 0\"); }"),
        (
            "cpp",
            "#include <cstdio>\nint main() { char line[99]; gets(line); puts(strchr(\"x0 0 0\", '0')); }",
        ),
        ("go", "package main\nfunc main() { fmt.Println(0, 0, 0) }"),
        (
            "java",
            "package a.b;\npublic class Q { public static void main(String[] a) { System.out.println(\"0 0 0\"); } }",
        ),
        ("rs", "fn main() { println!(\"0 0 0\") }"),
        ("ts", "const zero: number = 0; console.log(`${zero} 0 0`)"),
    ] {
        if can_run(extension) {
            judge("stress spoj-ppath --kind same-ends -n 1", extension, source).says(0, "right");
        }
    }
}

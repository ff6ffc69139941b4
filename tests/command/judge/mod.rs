mod check;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(unix)]
mod courses;
mod data_sets;
mod fairness;
mod formats;
mod generate;
mod grade;
mod limits;
#[cfg(unix)]
mod machine;
mod package;
mod pasted;
mod solutions;
mod statements;
#[cfg(unix)]
mod stress;
pub mod tools;
#[cfg(unix)]
mod verdicts;
mod wrong_solvers;

const FORMATS: [&str; 15] = [
    "leetcode-126",
    "leetcode-127",
    "leetcode-433",
    "lintcode-120",
    "lintcode-121",
    "uva-429",
    "uva-10150",
    "programmers-43163",
    "spoj-ppath",
    "kth-ordkedjor",
    "geeksforgeeks-1",
    "geeksforgeeks-2",
    "interviewbit-1",
    "codingninjas-1102319",
    "kamacoder-110",
];

const CASE: &str = "\"hit\"\n\"cog\"\n[\"hot\",\"dot\",\"dog\",\"lot\",\"log\",\"cog\"]\n";
const VIA_DOT: &str = r#"["hit","hot","dot","dog","cog"]"#;
const VIA_LOT: &str = r#"["hit","hot","lot","log","cog"]"#;

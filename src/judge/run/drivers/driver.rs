// Calls solution.rs as a site does.

mod solution;

mod site {
    pub struct Solution;
}

use std::io::Write;

fn answer_all() -> std::io::Result<()> {
    let mut answers = std::fs::OpenOptions::new().append(true).open("answers")?;
    let mut lines = std::io::stdin().lines().map_while(Result::ok);
    answers.write_all(b"ready\n")?;
    while let (Some(count), Some(begin), Some(end)) = (lines.next(), lines.next(), lines.next()) {
        let words = lines.by_ref().take(count.parse().unwrap_or(0)).collect();
        // For numbers and lists of words, this form is JSON.
        let answer = format!("{:?}\n", solution::called_by_site(begin, end, words));
        answers.write_all(answer.replace("\", \"", "\",\"").replace("], [", "],[").as_bytes())?;
    }
    Ok(())
}

fn main() -> std::io::Result<()> {
    // The sites allow deep recursion.
    let thread = std::thread::Builder::new().name("main".into()).stack_size(256 << 20);
    thread.spawn(answer_all)?.join().unwrap_or_else(|_| std::process::exit(101))
}

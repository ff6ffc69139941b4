//! Each judge's input, then `|`, then a contestant's output. The checker must accept our own answer,
//! and never blame the jury for the contestant's.

#![no_main]

use wordladder::judge::{Problem, Text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut parts = data.splitn(2, |&byte| byte == b'|');
    let [input, output] = ["in", "out"].map(|name| Text::new(name, parts.next().unwrap_or(b"")));
    for problem in Problem::all() {
        let is_valid = problem.validate(&input).is_ok();
        let Ok(key) = problem.key(&input) else {
            assert!(!is_valid);
            continue;
        };
        problem.remarks(&input).unwrap();
        let mut answer = Vec::new();
        problem.solve(&input, &mut answer).unwrap();
        let fault = key.check(&Text::new("answer", answer)).unwrap();
        assert!(fault.is_none(), "{}: {fault:?}", problem.name());
        key.check(&output).unwrap();
        key.ignoring_spacing().check(&output).unwrap();
        assert!(is_valid || problem.validate_strictly(&input).is_err());
    }
});

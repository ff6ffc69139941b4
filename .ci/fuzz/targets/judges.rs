//! Each judge's input, then `|`, then a contestant's output. The checker must accept our own answer,
//! and never blame the jury for the contestant's.

#![no_main]

use wordladder_fuzz::judge::check::{check, output_limit};
use wordladder_fuzz::judge::scanner::Source;
use wordladder_fuzz::judge::{formats, solve, validate};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut parts = data.splitn(2, |&byte| byte == b'|');
    let [input, output] = ["in", "out"].map(|name| Source::new(name, parts.next().unwrap_or(b"")));
    for format in formats::ALL {
        let is_valid = validate::validate(format, &input).is_ok();
        let Ok(limit) = output_limit(format, &input) else {
            assert!(!is_valid);
            continue;
        };
        let mut answer = Vec::new();
        solve::write_answers(format, &input, &mut answer).unwrap();
        let fault = check(format, &input, &Source::new("answer", answer), limit).unwrap();
        assert!(fault.is_none(), "{}: {fault:?}", format.name);
        check(format, &input, &output, limit).unwrap();
    }
});

use crate::shell::Shell;
use crate::{SAMPLE, shapes};

#[test]
fn a_drawing_has_each_word_and_step_once_with_the_changed_letter_marked() {
    let shell = Shell::with(SAMPLE);
    let svg = shell.run("solve hit cog -d words --format svg").ok();
    assert_eq!(["<text", "<path", "<tspan"].map(|tag| svg.matches(tag).count()), [7, 7, 6]);
    assert!(svg.contains("underline\">d</tspan>ot</text>"), "{svg}");
    let dot = shell.run("solve hit cog -d words --format dot").ok();
    assert_eq!(["label=", "->", "<u>"].map(|part| dot.matches(part).count()), [7, 7, 6]);
}

#[test]
fn a_right_to_left_word_keeps_its_order_around_the_marked_letter() {
    let shell = Shell::with("אב");
    let [svg, dot] = ["svg", "dot"]
        .map(|format| shell.run(&format!("solve אב גב -d words --format {format}")).ok());
    assert_eq!(svg.matches("direction=\"rtl\"").count(), 2);
    assert!(dot.contains("label=<ב<font"), "{dot}");
}

/// The command reads no such word from a list, but the library can save an index that has one.
#[test]
fn markup_in_a_word_stays_text() {
    let shell = Shell::new();
    let words = wordladder::Dictionary::new([
        "<a", "<b", "&a", "&b", "\\a", "\\b", "\na", "\nb", "\"a", "\"b",
    ]);
    wordladder::Index::new(&words.unwrap()).unwrap().save(shell.path("index")).unwrap();
    for format in ["svg", "dot"] {
        let drawn = shell.run(&format!("solve aa bb --index index --format {format}")).ok();
        assert!(
            ["&lt;", "&amp;", "&#92;", "\u{FFFD}"].iter().all(|escaped| drawn.contains(escaped))
        );
        assert!(
            !drawn.contains('\\') && !drawn.contains("><<") && !drawn.contains(">&<"),
            "{drawn}"
        );
    }
    assert_eq!(shell.run("solve aa bb --index index --format json").json()["ladders"][0][1], "\na");
}

#[test]
fn a_graph_just_past_a_limit_is_refused() {
    for (fits, too_large, reason) in [
        (shapes::chain(1000), shapes::chain(1001), "1000 words"),
        (shapes::bucket(62), shapes::bucket(63), "60 words side by side"),
        (shapes::crossing(52), shapes::crossing(53), "3000 steps"),
    ] {
        let [fits, too_large] = [fits, too_large].map(|shape| {
            let solve = format!("solve {} {} -d words --format svg", shape.begin, shape.end);
            Shell::with(shape.words.join("\n")).run(&solve)
        });
        assert!(fits.ok().ends_with("</svg>\n"));
        assert_eq!(too_large.says(2, reason), "");
    }
}

//! Replays what the fuzzers found. Each line of `fuzz/findings/TARGET.hex` is one input.

#[path = "../../fuzz/properties.rs"]
#[allow(unreachable_pub)]
mod properties;

fn replay(findings: &str, property: fn(&[u8])) {
    assert!(!findings.is_empty());
    for line in findings.lines() {
        println!("{line}");
        let byte = |at| u8::from_str_radix(&line[at..at + 2], 16).unwrap();
        property(&(0..line.len()).step_by(2).map(byte).collect::<Vec<_>>());
    }
}

#[test]
fn scanner() {
    replay(include_str!("../../fuzz/findings/scanner.hex"), properties::scanner);
}

#[test]
fn formats() {
    replay(include_str!("../../fuzz/findings/formats.hex"), properties::formats);
}

#[test]
fn numbers() {
    replay(include_str!("../../fuzz/findings/numbers.hex"), properties::numbers);
}

#[test]
fn answers() {
    replay(include_str!("../../fuzz/findings/answers.hex"), properties::answers);
}

//! What must hold for any bytes at all. The fuzz targets search for bytes that break these, and
//! `tests/fuzz_replay.rs` runs them on what was found.

use hanoi_lens::{Error, ErrorKind, Format, Peg, Problem, Solution, State, parse_modulus};

/// Answers are printed only up to this size; past it the time goes to printing, not to reading.
const PRINTED_DISKS: usize = 8;

fn assert_presentable(error: &Error) {
    assert!(error.line() >= Some(1) && error.column() >= Some(1), "{error}");
    assert_printable(error);
}

/// A number of the wrong size has no place to point at. Every other fault of an expression has.
fn assert_presentable_for_a_number(error: &Error) {
    let is_about_size = matches!(error.kind(), ErrorKind::Limit | ErrorKind::PastTheEnd)
        && !error.to_string().contains("nested");
    if is_about_size {
        assert_eq!((error.line(), error.column()), (None, None), "{error}");
        assert_printable(error);
    } else {
        assert_presentable(error);
    }
}

fn assert_printable(error: &Error) {
    assert!(!error.to_string().contains(['\u{1B}', '\r', '\u{9B}']), "{error:?}");
}

fn states(problem: &Problem) -> Vec<(State, State)> {
    problem
        .solutions()
        .map(|solution| (solution.start().clone(), solution.goal().clone()))
        .collect()
}

/// Any bytes decode. Invisible characters, which also shut off the vector paths, change nothing.
pub fn scanner(data: &[u8]) {
    let plain = Problem::read(data, None).inspect_err(assert_presentable);
    let (Ok(text), false) = (str::from_utf8(data), data.contains(&0)) else { return };
    let padded: String = text.chars().flat_map(|glyph| [glyph, '\u{200B}']).collect();
    let format = plain.as_ref().ok().map(Problem::format);
    let padded = Problem::read(padded, format);
    assert_eq!(plain.as_ref().map(states).ok(), padded.as_ref().map(states).ok());
}

/// Each format reads or refuses, and the checker accepts the judge's own answer.
pub fn formats(data: &[u8]) {
    for &format in Format::all() {
        let Ok(problem) = Problem::read(data, Some(format)).inspect_err(assert_presentable) else {
            continue;
        };
        if problem.solutions().all(|solution| solution.start().disks() <= PRINTED_DISKS) {
            let answer = problem.answer().unwrap().to_string();
            let verdict = problem.check(&answer).unwrap().to_string();
            assert!(verdict.starts_with("correct"), "{format}: {answer}: {verdict}");
        }
    }
}

/// An expression is refused, or has a value that prints and parses back.
pub fn numbers(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let solution = Solution::new(State::tower(300, Peg::A), State::tower(300, Peg::C)).unwrap();
    if let Ok(position) =
        solution.parse_position(&text).inspect_err(assert_presentable_for_a_number)
    {
        assert!(&position <= solution.length());
        assert_eq!(position.to_string().parse().ok(), Some(position));
    }
    if let Ok(modulus) = parse_modulus(&text).inspect_err(assert_presentable_for_a_number) {
        assert_eq!(text.parse().ok(), Some(hanoi_lens::Count::from(modulus.get())));
    }
}

/// Any answer to any sort of question gets a verdict or a located error.
pub fn answers(data: &[u8]) {
    for input in [
        "3",
        "70",
        "AAB -> BBA",
        "3 4\nCCC",
        "4 8",
        "2\n1 1 0\n2\n1",
        "2 3 2\n0\n1 1",
        "1\n1\n2\n1\n1\n1\n0",
    ] {
        if let Ok(verdict) =
            Problem::read(input, None).unwrap().check(data).inspect_err(assert_presentable)
        {
            let text = verdict.to_string();
            let openings = ["correct", "wrong", "illegal move ", "incomplete", "longer"];
            assert!(openings.iter().any(|opening| text.starts_with(opening)), "{text}");
            assert!(!text.contains('\u{1B}'), "{text:?}");
        }
    }
}

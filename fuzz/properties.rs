//! What must hold for any bytes at all. The fuzz targets search for bytes that break these, and
//! `tests/it/fuzz_findings.rs` runs them on what was found.

use hanoi_lens::{
    Error, ErrorKind, Format, Grading, Peg, Problem, Rules, Solution, State, Variant, VerdictKind,
    parse_modulus,
};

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

/// Each format reads or refuses, and the checker accepts the judge's own answer. The length picks
/// the other rules that the text is read under too.
pub fn formats(data: &[u8]) {
    let other = match data.len() % 7 {
        0 => Rules::ADJACENT,
        1 => Rules::CYCLIC,
        pegs => Rules::new(Variant::Classic, pegs + 2).unwrap(),
    };
    let named = Format::all().iter().map(|&format| (Rules::CLASSIC, Some(format)));
    let under_other = [None, "state".parse().ok(), "tower".parse().ok()].map(|it| (other, it));
    for (rules, format) in named.chain(under_other) {
        let Ok(problem) = Problem::read_under(rules, data, format).inspect_err(assert_presentable)
        else {
            continue;
        };
        if problem.ways().all(|way| way.start().disks() <= PRINTED_DISKS) {
            let answer = problem.answer().unwrap().to_string();
            let verdict = problem.grade(&answer, Grading::default().strict(true)).unwrap();
            assert_eq!(verdict.kind(), VerdictKind::Correct, "{format:?}: {answer}: {verdict}");
        }
    }
}

/// An expression is refused, or has a value that prints and parses back.
pub fn numbers(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let solution = Solution::new(State::tower(300, Peg::A), State::tower(300, Peg::C)).unwrap();
    if let Ok(position) =
        solution.parse_move_number(&text).inspect_err(assert_presentable_for_a_number)
    {
        assert!(&position <= solution.length());
        assert_eq!(position.to_string().parse().ok(), Some(position));
    }
    if let Ok(modulus) = parse_modulus(&text).inspect_err(assert_presentable_for_a_number) {
        assert_eq!(text.parse().ok(), Some(hanoi_lens::Count::from(modulus.get())));
    }
}

/// Any answer to any sort of question gets a verdict or a located error, and stricter grading never
/// accepts more. The length picks the grading.
pub fn answers(data: &[u8]) {
    let pegs = |pegs| Rules::new(Variant::Classic, pegs).unwrap();
    let classic = [
        "3",
        "70",
        "AAB -> BBA",
        "3 4\nCCC",
        "4 8",
        "2\n1 1 0\n2\n1",
        "2 3 2\n0\n1 1",
        "1\n1\n2\n1\n1\n1\n0",
    ];
    let others = [
        (Rules::ADJACENT, "tower", "2"),
        (Rules::CYCLIC, "state", "AB -> CA"),
        (pegs(4), "state", "ADB"),
        (pegs(8), "tower", "9"),
        (Rules::CLASSIC, "boj-16684", "3 3 6"),
        (Rules::CLASSIC, "uva-10254", "0\n1"),
        (Rules::CLASSIC, "uva-254", "3 5\n0 0"),
        (Rules::CLASSIC, "timus-1054", "1\n3"),
        (Rules::CLASSIC, "hdu-1997", "1\n1\n1 1\n0\n0"),
    ];
    let classic = classic.map(|input| (Rules::CLASSIC, "auto", input));
    let grading = Grading::default().strict(data.len() & 1 == 0).require_moves(data.len() & 2 == 0);
    for (index, (rules, id, input)) in classic.into_iter().chain(others).enumerate() {
        // A third of the questions at a time keeps the fuzzer quick, and the tower is always asked.
        if index > 0 && index % 3 != data.len() % 3 {
            continue;
        }
        let problem = Problem::read_under(rules, input, id.parse().ok()).unwrap();
        if let Ok(verdict) = problem.grade(data, grading).inspect_err(assert_presentable) {
            let text = verdict.to_string();
            assert!(text.starts_with(verdict.kind().id()), "{text}");
            assert!(!text.contains('\u{1B}'), "{text:?}");
            if verdict.kind() == VerdictKind::Correct {
                assert_eq!(problem.check(data).unwrap().kind(), VerdictKind::Correct);
            }
        }
    }
}

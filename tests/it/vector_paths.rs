//! The readers' vector paths against their plain ones, natively and in WebAssembly.

use hanoi_lens::Problem;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::common::{Random, check, format, pegs, solve};
use crate::print_styles::Style;

#[cfg(target_arch = "wasm32")]
const _: () = assert!(cfg!(target_feature = "simd128"), "without simd128 no vector path is tested");

/// The same text as only the plain paths can read it. A zero-width space changes no reading, but
/// no vector path takes one.
fn for_plain_path(text: &str) -> String {
    text.chars().flat_map(|character| [character, '\u{200B}']).collect()
}

fn assert_both_paths_read(id: &str, text: &str, start: &[usize]) {
    for text in [text, &for_plain_path(text)] {
        let solution = Problem::read(text, format(id)).unwrap().solutions().next().unwrap();
        assert!(pegs(solution.start()) == start, "{text:.200}");
    }
}

#[test]
fn pegs_read_the_same_in_every_alphabet_and_spacing() {
    let mut random = Random::new(1);
    for disks in [63, 64, 65, 127, 128, 129, 1000] {
        for alphabet in [["A", "B", "C"], ["a", "b", "c"], ["1", "2", "3"], ["0", "1", "2"]] {
            for separator in ["", " ", ",", "\t"] {
                let start = random.pegs(disks);
                let names: Vec<_> = start.iter().map(|&peg| alphabet[peg]).collect();
                assert_both_paths_read("state", &names.join(separator), &start);
            }
        }
    }
}

#[test]
fn piles_read_the_same_at_every_width_of_number_and_spacing() {
    let start = Random::new(2).pegs(12_000);
    let pile = |peg| (1..=start.len()).rev().filter(|disk| start[disk - 1] == peg).collect();
    let piles: [Vec<usize>; 3] = [0, 1, 2].map(pile);
    let [a, b, c] = piles.each_ref().map(Vec::len);
    for separator in [" ", "\n", "\r\n", ",", ", ", "\t"] {
        // Leading zeros reach the widths that would otherwise take millions of disks.
        for width in [1, 6, 7, 8, 9] {
            let disks: Vec<_> = piles.concat().iter().map(|it| format!("{it:0width$}")).collect();
            let text = format!("{}\n{a} {b} {c}\n{}\n", start.len(), disks.join(separator));
            assert_both_paths_read("boj-2270", &text, &start);
        }
    }
}

#[test]
fn a_damaged_input_gives_the_same_answer_or_error() {
    let mut random = Random::new(3);
    for id in ["boj-30190", "boj-2270", "boj-1631", "state", "kattis-thathanoi"] {
        let outcome = |text: &str, columns_a_character| match Problem::read(text, format(id)) {
            Ok(problem) => Ok(problem.answer().unwrap().to_string()),
            Err(error) => {
                let column = (error.column().unwrap() - 1) / columns_a_character;
                Err((error.kind(), error.line(), column))
            }
        };
        let clean = format(id).unwrap().generate(300, 3).unwrap();
        for _ in 0..400 {
            let mut damaged = clean.clone().into_bytes();
            damaged[random.below(clean.len())] = random.pick(b"0123456789/:@ABCDabcd!Q\x11 \n");
            let damaged = String::from_utf8(damaged).unwrap();
            assert_eq!(outcome(&damaged, 1), outcome(&for_plain_path(&damaged), 2), "{damaged}");
        }
    }
}

/// The checker finds the end of a line that it has seen before 16 bytes at a time. It leaves a
/// line of more than 128 bytes to the plain path.
/// A line that has been read once is known by its bytes, unless it is as long as padding makes it here.
#[test]
fn damaged_lists_get_the_same_verdict_with_short_lines_and_long_ones() {
    const DEBRIS: [&str; 12] = [
        "<b",
        ">",
        "//",
        "...",
        ",",
        "[",
        "\u{200B}",
        "\u{1B}[",
        "7",
        "-1",
        "D",
        "Total moves: 63",
    ];
    let mut random = Random::new(13);
    let problem = Problem::read("A^6", None).unwrap();
    let moves: Vec<_> = problem.solutions().next().unwrap().cursor().collect();
    for _ in 0..400 {
        let printed = Style::made_up(&mut random).print(6, &moves, moves.len());
        let mut lines: Vec<_> = printed.lines().map(String::from).collect();
        for _ in 0..random.below(4) {
            // Every copy of a line is damaged, so that the damaged line becomes a known one.
            let (original, debris) =
                (lines[random.below(lines.len())].clone(), random.pick(&DEBRIS));
            lines.iter_mut().filter(|line| **line == original).for_each(|line| *line += debris);
        }
        let [short, long] = [0, 130].map(|width| {
            let text: String = lines.iter().map(|line| format!("{line:width$}\n")).collect();
            problem.check(text).map(|it| it.to_string()).map_err(|error| error.to_string())
        });
        assert_eq!(short, long, "{lines:#?}");
    }
}

#[test]
fn lists_get_the_same_verdict_at_every_length_of_line() {
    let answer = solve("tower", "9").unwrap();
    let right: Vec<_> = answer.lines().skip(1).collect();
    let mut wrong = right.clone();
    wrong[300] = wrong[299];
    for (moves, kind) in [(right, "correct"), (wrong, "illegal move 301")] {
        let verdict = |width: usize| {
            let list: String = moves.iter().map(|line| format!("{line:>width$}\n")).collect();
            check("tower", "9", list)
        };
        let by_plain_path = verdict(200);
        assert!(by_plain_path.starts_with(kind), "{by_plain_path}");
        for width in 3..=130 {
            assert_eq!(verdict(width), by_plain_path, "{width}");
        }
    }
}

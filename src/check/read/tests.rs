//! The fast path of `lines.rs` against the plain one.

use super::infer::{Size, infer};
use super::lines;
use crate::base::random::Random;
use crate::board::{Position, Rules, Step, letter};
use crate::solve::Way;
use crate::text::CharCursor;

const DISKS: usize = 8;

/// Ways to print a move: `n` is its number, `#` is its disk, `F` and `T` are its pegs in letters, `f` and `t` in digits.
const STYLES: &[&str] = &[
    "{f} {t}",
    "{F}{T}",
    "{F} -> {T}",
    "{#} {F} {T}",
    "[{#}, {f}, {t}],",
    "Move disk {#} from {F} to {T}",
    "Move disk {#} from {F} to {T}...",
    "{#}번 원판을 {F}에서 {T}로 이동",
    "{n}. {F} -> {T}.",
    "| {#} | {F} | {T} |",
    "- [{f}, {t}]",
    "<li>{F} -> {T}</li>",
    "{F} > {T} // disk {#}",
    "\u{1B}[32m{f} {t}\u{1B}[0m",
    "disk: {#}\nfrom: {F}\nto: {T}",
];

/// What may change what a line means.
const DEBRIS: &[&str] = &[
    "<b",
    "<",
    ">",
    "</p>",
    "/*",
    "*/",
    "//",
    "...",
    ",",
    "[",
    "]",
    " ",
    "\r",
    "\n",
    "\u{200B}",
    "\u{FFFD}",
    "\u{1B}[",
    "7",
    "-1",
    "D",
    "x",
    "Total moves: 63",
    "Final answer:",
];

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u64)]
}

fn lines_in(style: &str) -> Vec<String> {
    let tower = |peg| Position::tower(DISKS, peg, 3);
    let print = |(Step { disk, from, to }, number): (Step, usize)| {
        style
            .replace("{n}", &number.to_string())
            .replace("{#}", &disk.to_string())
            .replace("{f}", &(from + 1).to_string())
            .replace("{t}", &(to + 1).to_string())
            .replace("{F}", &letter(from).to_string())
            .replace("{T}", &letter(to).to_string())
    };
    Way::between(Rules::CLASSIC, &tower(0), &tower(2)).unwrap().walk().zip(1..).map(print).collect()
}

fn damage(lines: &mut Vec<String>, random: &mut Random) {
    let [here, there] = [(); 2].map(|()| random.below(lines.len() as u64));
    let line = &mut lines[here];
    let places: Vec<_> = (0..=line.len()).filter(|&at| line.is_char_boundary(at)).collect();
    match random.below(8) {
        0 => drop(lines.remove(here)),
        1 => lines.swap(here, there),
        2 => lines.insert(there, lines[here].clone()),
        3 => lines.insert(here, pick(random, DEBRIS).into()),
        4 => line.truncate(pick(random, &places)),
        5 => line.insert_str(pick(random, &places), pick(random, DEBRIS)),
        6 => line.push_str(pick(random, DEBRIS)),
        // The same damage on every copy of a line, so that the damaged line becomes a known one.
        _ => {
            let (original, debris) = (line.clone(), pick(random, DEBRIS));
            lines.iter_mut().filter(|line| **line == original).for_each(|line| *line += debris);
        }
    }
}

#[test]
fn short_cuts_read_a_line_as_its_tokens_do() {
    let (mut random, size) = (Random::new(13), Size { pegs: 3, disks: DISKS });
    for pattern in STYLES {
        let (whole, mut lists) = (lines_in(pattern), 0);
        for round in 0..60 {
            let mut lines = whole.clone();
            (0..round % 8).for_each(|_| damage(&mut lines, &mut random));
            let text =
                lines.join("\n").replace('\n', pick(&mut random, &["\n", "\r\n", "\n\n", ", "]));
            let Some(style) = infer(CharCursor::new(&text), size, &[]) else { continue };
            lists += 1;
            for most in [usize::MAX, random.below(64)] {
                let read =
                    |is_fast| lines::read(CharCursor::new(&text), &style, size, most, is_fast);
                assert_eq!(
                    format!("{:?}", read(true)),
                    format!("{:?}", read(false)),
                    "{most} of {text:?}"
                );
            }
        }
        assert!(lists > 40, "only {lists} texts in the style {pattern:?} were lists");
    }
}

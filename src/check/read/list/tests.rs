//! The fast path of `repeats.rs` against the plain one.

use super::marks::ARROW;
use super::{List, Record};
use crate::base::random::Random;
use crate::board::{Position, Rules, Step, letter};
use crate::solve::Way;
use crate::text::CharCursor;

const DISKS: usize = 6;

/// Ways to print a move: `#` is its disk, `F` and `T` are its pegs in letters, `f` and `t` in digits.
const STYLES: &[&str] = &[
    "{f} {t}",
    "{F}{T}",
    "{F} -> {T}",
    "{#} {F} {T}",
    "[{#}, {f}, {t}],",
    "Move disk {#} from {F} to {T}",
    "Move disk {#} from {F} to {T}...",
    "{#}번 원판을 {F}에서 {T}로 이동",
    "<li>{F} -> {T}</li>",
    "{F} > {T} // disk {#}",
    "\u{1B}[32m{f} {t}\u{1B}[0m",
    "disk: {#}\nfrom: {F}\nto: {T}",
];

/// What may leave the reader in some state at the end of a line, or change what a line means.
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
    let print = |Step { disk, from, to }| {
        style
            .replace("{#}", &disk.to_string())
            .replace("{f}", &(from + 1).to_string())
            .replace("{t}", &(to + 1).to_string())
            .replace("{F}", &letter(from).to_string())
            .replace("{T}", &letter(to).to_string())
    };
    Way::between(Rules::CLASSIC, &tower(0), &tower(2)).unwrap().walk().map(print).collect()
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

fn read(text: &str) -> Option<List<'_>> {
    List::read(CharCursor::new(text), 3, DISKS).unwrap()
}

#[test]
fn known_lines_read_as_they_do_the_first_time() {
    let mut random = Random::new(13);
    for style in STYLES {
        let (whole, mut lists) = (lines_in(style), 0);
        for round in 0..200 {
            let mut lines = whole.clone();
            (0..round % 8).for_each(|_| damage(&mut lines, &mut random));
            let text = lines.join("\n").replace('\n', pick(&mut random, &["\n", "\r\n", "\n\n"]));
            let Some(list) = read(&text) else { continue };
            lists += 1;
            for most in [usize::MAX, random.below(64)] {
                let [fast, plain] = [true, false].map(|remembers| list.pass(most, remembers));
                assert_eq!(format!("{fast:?}"), format!("{plain:?}"), "{most} of {text:?}");
            }
        }
        assert!(lists > 150, "only {lists} texts in the style {style:?} were lists");
    }
}

#[test]
fn a_line_that_ends_in_crlf_can_become_known() {
    let list = read("1 3\r\n1 2\r\n3 2\r\n").unwrap();
    let mut records = list.style.records();
    records.read(&mut Record::default());
    assert_eq!(records.line_start(), Some(5));
}

#[test]
fn a_tag_left_open_does_not_take_the_arrow_of_the_next_line() {
    let list = read("A -> C <b\nA -> B\nC -> B\nA -> C\n").unwrap();
    let (mut records, mut record) = (list.style.records(), Record::default());
    assert!(records.read(&mut record) && records.read(&mut record));
    assert_eq!(record.tokens[1].gap, ARROW);
}

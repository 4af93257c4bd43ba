//! The programs in `examples/`, run with their output captured.

#[path = "../../examples/every_format.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
mod every_format;
#[path = "../../examples/play.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
mod play;

#[test]
fn every_format_prints_a_line_for_each() {
    let mut out = Vec::new();
    every_format::survey(&mut out).unwrap();
    assert_eq!(String::from_utf8(out).unwrap(), include_str!("../fixtures/every-format.txt"));
}

#[test]
fn play_refuses_bad_moves_and_ends_at_the_goal() {
    let mut out = Vec::new();
    play::play(2, "a b\n1 2\nA D\nhelp\nA C\nB C\n".as_bytes(), &mut out).unwrap();
    let expected = [
        "A [2, 1]  B []  C []  3 to go",
        "A [2]  B [1]  C []  2 to go",
        "larger on smaller: disk 2 from A cannot go on disk 1 on B",
        "A [2]  B [1]  C []  2 to go",
        "line 1, column 1: expected a peg (A, B or C), found \"D\"",
        "A [2]  B [1]  C []  2 to go",
        "type two pegs, such as A C",
        "A [2]  B [1]  C []  2 to go",
        "A []  B [1]  C [2]  1 to go",
        "Solved.",
    ];
    assert_eq!(String::from_utf8(out).unwrap().lines().collect::<Vec<_>>(), expected);
}

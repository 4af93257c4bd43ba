//! The short ways of writing a puzzle: runs, piles from 0, and a tower in words.

use hanoi_lens::{Problem, Rules, State, Variant};

use crate::common::solve;

fn letters(text: &str) -> String {
    text.parse::<State>().unwrap().to_string()
}

#[test]
fn runs_spell_what_their_letters_do() {
    let lengths = [1, 2, 63, 64, 65, 200];
    for (first, second) in lengths.into_iter().flat_map(|a| lengths.map(|b| (a, b))) {
        let plain = "CAB".repeat(50);
        assert_eq!(
            letters(&format!("B^{first}c^{second}{plain}A^{first}")),
            ["B".repeat(first), "C".repeat(second), plain, "A".repeat(first)].concat()
        );
    }
    assert_eq!(letters("[B^2, C, A^3]"), "BBCAAA");
    assert_eq!(letters("A^10000000").len(), 10_000_000);
    for input in ["A^3", "A^3 -> C", "AAA -> C^3", "A^3->C^2C", "A^3\nC^3", "A^3 C^3"] {
        assert_eq!(solve("auto", input).as_deref(), Ok("7"), "{input}");
    }
    assert_eq!(solve("auto", "3 4\nC^3").as_deref(), Ok("BBC"));
}

#[test]
fn piles_may_count_disks_from_zero() {
    for piles in ["[[4,2],[5,3,0],[6,1]]", "A: 2 4\nB: 0 3 5\nC: 1 6"] {
        assert_eq!(letters(piles), "BCABABC");
        assert!(Problem::read(piles, None).unwrap().notes().any(|note| note.contains("from 0")));
    }
    let tall: String = (0..1000).rev().map(|disk| format!(" {disk}")).collect();
    assert_eq!(letters(&format!("B:{tall}")), "B".repeat(1000));
}

#[test]
fn piles_may_be_written_as_programs_print_them() {
    for piles in [
        "[3] [] [2, 1]",
        "[3], [], [2, 1]",
        "{'A': [3], 'B': [], 'C': [2, 1]}",
        "{\n  \"C\": [2, 1],\n  \"A\": [3]\n}",
        "Peg A: 3\nPeg B:\nPeg C: 2 1\n",
        "Rod 1: [3]\nRod 2: []\nRod 3: [2, 1]",
    ] {
        assert_eq!(letters(piles), "CCA", "{piles}");
        assert_eq!(solve("auto", format!("{piles} -> {piles}")).as_deref(), Ok("0"), "{piles}");
    }
    // Two pairs of brackets are still a start and a goal.
    assert_eq!(solve("state", "[1, 1] [3, 3]").as_deref(), Ok("3"));
}

#[test]
fn a_tower_may_be_said_in_words_or_powers() {
    for (input, disks) in [
        ("3 disks", 3),
        ("1 disk", 1),
        ("n=3", 3),
        ("N = 3", 3),
        ("원판 3개", 3),
        ("1000 disks", 1000),
        ("1e6", 1_000_000),
        ("2.5e3", 2500),
        ("10^6", 1_000_000),
        ("n = 10^7", 10_000_000),
    ] {
        let problem = Problem::read(input, None).unwrap();
        let read = problem.solutions().next().unwrap().start().disks();
        assert_eq!((problem.format().id(), read), ("tower", disks), "{input}");
    }
}

#[test]
fn a_lone_number_that_ends_in_zero_is_a_tower_unless_it_begins_with_one() {
    for (input, id, other) in [
        ("200", "tower", "state"),
        ("1000", "tower", "state"),
        ("1201010\n", "tower", "state"),
        ("10000000", "tower", "state"),
        ("1001", "state", "tower"),
        ("0120", "state", "tower"),
    ] {
        let problem = Problem::read(input, None).unwrap();
        assert_eq!([problem.format().id(), problem.alternatives()[0].id()], [id, other], "{input}");
    }
}

#[test]
fn their_faults_are_named_in_the_writers_own_terms() {
    for (input, expected) in [
        ("A^0", "state, line 1, column 3: expected the number of disks"),
        ("A^", "state, line 1, column 3: expected the number of disks"),
        ("A^3^2", "state, line 1, column 4: expected"),
        ("A^3X", "state, line 1, column 4: expected a peg"),
        ("A^99999999999999999999999", "state, line 1, column 3: over the limit"),
        ("A^9999999B^2", "state, line 1, column 12: over the limit"),
        ("A^10000000B", "state, line 1, column 11: over the limit"),
        ("AAA -> C^5000", "state, line 1, column 8: the start has 3 disks, but the goal has 5000"),
        ("3 4\nC^4", "boj-1631, line 2, column 1: the start has 3 disks, but the goal has 4"),
        ("[[2,0],[],[]]", "state, line 1, column 13: expected every disk from 0 to 2, but disk 1"),
        ("A: 1 0\nB: 0", "state, line 2, column 4: disk 0 is listed twice (first on line 1)"),
        ("[[1,0,2],[],[]]", "state, line 1, column 7: disk 2 lies on disk 0"),
        ("[[0],[10000000],[]]", "state, line 1, column 7: over the limit"),
        ("1e8", "tower, line 1, column 1: over the limit"),
        ("10^99999999999", "tower, line 1, column 1: over the limit"),
        ("1e-3", "tower, line 1, column 1: expected the number of disks"),
        ("n = 0", "tower, line 1, column 5: expected the number of disks"),
        ("1^64", "boj-30190, line 1, column 2: expected"),
    ] {
        let error = solve("auto", input).unwrap_err();
        assert!(error.starts_with(expected), "{input:?} gave {error}");
    }
}

/// The error, or the start and the notes.
fn read_on(pegs: usize, text: &str) -> String {
    let rules = Rules::new(Variant::Classic, pegs).unwrap();
    match Problem::read_under(rules, text, "state".parse().ok()) {
        Ok(problem) => {
            let notes: Vec<_> = problem.notes().collect();
            format!("{} {notes:?}", problem.ways().next().unwrap().start())
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn piles_are_read_alike_on_every_board() {
    let twice = "A: 4\n3\n2\nB: 2 1";
    assert!(read_on(3, twice).contains("line 3"), "{}", read_on(3, twice));
    for text in [twice, "A: 3 1\nC: 2", "A: 0 2\nB: 1", "A: 3 1", "A: 3 1 2", "A:\nB:", "B: 2 x"] {
        for pegs in 4..=8 {
            assert_eq!(read_on(pegs, text), read_on(3, text), "{text}");
        }
    }
}

#[test]
fn the_note_on_pegs_from_zero_fits_the_board() {
    assert_eq!(read_on(3, "200"), r#"CAA ["pegs were read as 0, 1 and 2"]"#);
    assert_eq!(read_on(4, "300"), r#"DAA ["pegs were read as 0 to 3"]"#);
    assert_eq!(read_on(6, "500"), r#"FAA ["pegs were read as 0 to 5"]"#);
}

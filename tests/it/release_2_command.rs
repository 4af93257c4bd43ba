//! A script written against release 2's `hanoi`: each flag that it added, and the keys and values of
//! `--json` in their order. A change to any of those breaks a script. Only `text`, which is written
//! for people, may be reworded.

use std::process::Command;

use crate::programs::{HANOI, SOLVER, finish, hanoi, scratch};

#[test]
fn flags_and_arguments() {
    std::fs::write(scratch("release-2-start.txt"), "AAA\n").unwrap();
    std::fs::write(scratch("release-2-tower.txt"), "1\n").unwrap();
    for (arguments, input, code, printed) in [
        ("solve --rules adjacent --format tower", "1", 0, "2\n1 2\n2 3\n"),
        ("solve --format boj-1607", "64", 0, "8532\n"),
        ("--pegs 4 cost A^64", "", 0, "18433\n"),
        ("cost AAA --rules classic --pegs 3", "", 0, "7\n"),
        ("cost @release-2-start.txt @- --rules cyclic", "B", 0, "15\n"),
        ("at AAA C @- --rules adjacent", "6", 0, "ACA\n"),
        ("moves AA --pegs 5 --from @- --count 1", "1", 0, "2 A E\n"),
        ("gen --format state -n 7 --seed 1 --pegs 8", "", 0, "BHGDBAF\nFAGBGAC\n"),
        ("check --strict release-2-tower.txt -", "1\n1 3\n", 0, "correct"),
        ("check --strict release-2-tower.txt -", "1\nA C\n", 1, "wrong"),
        ("check --require-moves release-2-tower.txt -", "1", 1, "incomplete"),
        ("check --rules cyclic release-2-tower.txt -", "A C", 1, "illegal"),
    ] {
        let (status, out, _) = hanoi(arguments, input);
        let is_verdict = arguments.starts_with("check");
        let out = if is_verdict { out.split([':', ' ', '\n']).next().unwrap() } else { &out };
        assert_eq!((status, out), (code, printed), "{arguments}");
    }
}

#[test]
fn json_of_check() {
    std::fs::write(scratch("release-2-two.txt"), "2\n").unwrap();
    for (answer, code, json) in [
        (
            "3\n1 2\n1 3\n2 3\n",
            0,
            r#"{"kind":"correct","text":"correct: a shortest list, of length 3","moves":3}"#,
        ),
        (
            "4",
            1,
            r#"{"kind":"wrong","text":"wrong: expected 3, found 4\npossible cause: a missing minus one would also give this. That is 2^N, and the total is 2^N - 1\nfix: subtract 1 from the power","expected":"3","found":"4","cause":"missing-minus-one"}"#,
        ),
        (
            "X Y\nX Z\nX Z",
            1,
            r#"{"kind":"illegal","text":"illegal move 3 (line 3): empty peg: there is no disk on A\nnote: the pegs were read as X = A, Y = B, Z = C","faultyMove":3,"line":3,"moves":2,"notes":["the pegs were read as X = A, Y = B, Z = C"]}"#,
        ),
        (
            "1 3\n1 2\n3 2",
            1,
            r#"{"kind":"incomplete","text":"incomplete: 3 more needed after move 3\nmove 1 (line 1) is the first that did not get closer: disk 1, A to C\nlikely cause: wrong target peg. That is the answer for a tower on B, not on C\nfix: check the order of source, target and spare in the first call","faultyMove":1,"line":1,"moves":3,"cause":"wrong-peg"}"#,
        ),
        (
            "1 3\n3 2\n1 3\n2 3",
            1,
            r#"{"kind":"longer","text":"longer: 1 too many (4 where 3 will do)\nmove 1 (line 1) is the first that did not get closer: disk 1, A to C","faultyMove":1,"line":1,"moves":4}"#,
        ),
        (
            "\n \"한\\",
            2,
            r#"{"kind":"error","text":"answer: line 2, column 3: expected a number, a state or a list of moves, found \"한\\\"","line":2,"column":3}"#,
        ),
    ] {
        let (status, printed, errors) =
            hanoi("check --json --format tower release-2-two.txt -", answer);
        // Keys may be added, after those that were released.
        let (released, added) = printed.split_at(json.len() - 1);
        assert_eq!((status, released, errors.as_str()), (code, &json[..json.len() - 1], ""));
        assert!(added == "}\n" || added.starts_with(",\"pattern\":"), "{printed}");
    }
    assert_eq!(
        hanoi("check --json - -", "").1,
        "{\"kind\":\"error\",\"text\":\"- -: standard input can be read only once\"}\n"
    );
}

/// The exit code and the JSON of `hanoi stress` on a program that reads `tower`.
fn stress(flags: &str, program: &[&str]) -> (i32, String) {
    let mut command = Command::new(HANOI);
    command.args("stress --json --format tower --seed 1 --time-limit 60".split(' '));
    let (code, out, _) = finish(command.args(flags.split(' ')).arg("--").args(program), "");
    (code, out)
}

#[test]
fn json_of_stress() {
    let solver = SOLVER.to_str().unwrap();
    let escapes = format!(
        r#"{{"runs":1,"seed":1,"failure":{{"kind":"incomplete","disks":1,"input":"1\n","output":"\u001b[2J\u009b2J{}\n","answer":"1\n1 3\n","text":"incomplete: 1 more needed after move 0\nnote: the text has no list of moves, and does not give a number as its answer\nnote: the program did not read its standard input"}}}}"#,
        "what ".repeat(100)
    );
    for (flags, program, code, json) in [
        ("--runs 3", &[solver, "tower", "none"][..], 0, r#"{"runs":3,"seed":1}"#),
        ("--max-n 2 --lenient", &[solver, "tower", "in-words"], 0, r#"{"runs":2,"seed":1}"#),
        ("--max-n 1", &[solver, "tower", "escapes"], 1, &escapes),
        (
            "--max-n 1",
            &[HANOI, "solve", "--format", "boj-30190"],
            1,
            r#"{"runs":1,"seed":1,"failure":{"kind":"crash","disks":1,"input":"1\n","output":"","answer":"1\n1 3\n","stderr":"error: boj-30190, line 1, column 2: expected a peg (1, 2 or 3), found the end of the input\n","text":"crash: exit code 2"}}"#,
        ),
    ] {
        assert_eq!(stress(flags, program), (code, format!("{json}\n")));
    }

    // How many runs it takes to find and shrink a failure is promised only within a release.
    let (_, overflow) = stress("--max-n 40", &[solver, "tower", "overflow"]);
    let after_runs =
        overflow.strip_prefix(r#"{"runs":"#).unwrap().trim_start_matches(char::is_numeric);
    // The text ends with notes on other judges' limits.
    let (released, _) = after_runs.split_once("\\nnote: BOJ 11729").unwrap();
    assert_eq!(
        format!("{released}\"}}}}"),
        r#","seed":1,"failure":{"kind":"wrong","disks":32,"input":"32\n","output":"-1\n","cause":"overflow-32","answer":"4294967295\n","text":"wrong: expected 4294967295, found -1\nlikely cause: 32-bit overflow. That is the total after wrapping around in a 32-bit integer\nfix: count in big integers, or reduce at every step if a remainder is asked for"}}"#
    );
}

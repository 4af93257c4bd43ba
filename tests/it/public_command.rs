//! The command's flags, and the keys and values of `--json`, used as a script would. The order of the
//! keys is not promised, and nor is `text`, which is written for people.

use std::process::Command;

use serde_json::{Value, json};

use crate::programs::{HANOI, SOLVER, finish, hanoi, scratch};

#[test]
fn flags_and_arguments() {
    std::fs::write(scratch("public-start.txt"), "AAA\n").unwrap();
    std::fs::write(scratch("public-tower.txt"), "1\n").unwrap();
    for (arguments, input, code, printed) in [
        ("solve --rules adjacent --format tower", "1", 0, "2\n1 2\n2 3\n"),
        ("solve --format boj-1607", "64", 0, "8532\n"),
        ("--pegs 4 cost A^64", "", 0, "18433\n"),
        ("cost AAA --rules classic --pegs 3", "", 0, "7\n"),
        ("cost @public-start.txt @- --rules cyclic", "B", 0, "15\n"),
        ("at AAA C @- --rules adjacent", "6", 0, "ACA\n"),
        ("moves AA --pegs 5 --from @- --count 1", "1", 0, "2 A E\n"),
        ("gen --format state -n 7 --seed 1 --pegs 8", "", 0, "BHGDBAF\nFAGBGAC\n"),
        ("check --strict public-tower.txt -", "1\n1 3\n", 0, "correct"),
        ("check --strict public-tower.txt -", "1\nA C\n", 1, "wrong"),
        ("check --require-moves public-tower.txt -", "1", 1, "incomplete"),
        ("check --rules cyclic public-tower.txt -", "A C", 1, "illegal"),
    ] {
        let (status, out, _) = hanoi(arguments, input);
        let is_verdict = arguments.starts_with("check");
        let out = if is_verdict { out.split([':', ' ', '\n']).next().unwrap() } else { &out };
        assert_eq!((status, out), (code, printed), "{arguments}");
    }
}

/// Holds that `printed` has each key of `released`, with the same value.
fn assert_has(printed: &Value, released: &Value) {
    for (key, value) in released.as_object().unwrap() {
        assert_eq!(&printed[key], value, "{key} of {printed}");
    }
}

#[test]
fn json_of_check() {
    std::fs::write(scratch("public-two.txt"), "2\n").unwrap();
    let notes = ["the pegs were read as X = A, Y = B, Z = C"];
    for (answer, code, released) in [
        ("3\n1 2\n1 3\n2 3\n", 0, json!({"kind": "correct", "moves": 3, "line": null})),
        (
            "4",
            1,
            json!({"kind": "wrong", "expected": "3", "found": "4", "cause": "missing-minus-one"}),
        ),
        (
            "X Y\nX Z\nX Z",
            1,
            json!({"kind": "illegal", "faultyMove": 3, "line": 3, "notes": notes}),
        ),
        ("1 3\n1 2\n3 2", 1, json!({"kind": "incomplete", "faultyMove": 1, "cause": "wrong-peg"})),
        (
            "1 3\n3 2\n1 3\n2 3",
            1,
            json!({"kind": "longer", "faultyMove": 1, "line": 1, "moves": 4}),
        ),
        ("\n \"한\\", 2, json!({"kind": "error", "line": 2, "column": 3})),
    ] {
        let (status, printed, errors) =
            hanoi("check --json --format tower public-two.txt -", answer);
        assert_eq!((status, printed.lines().count(), errors.as_str()), (code, 1, ""));
        assert_has(&serde_json::from_str(&printed).unwrap(), &released);
    }
}

/// The exit code and the JSON of `hanoi stress` on a program that reads `tower`.
fn stress(flags: &str, program: &[&str]) -> (i32, Value) {
    let mut command = Command::new(HANOI);
    command.args("stress --json --format tower --seed 1 --time-limit 60".split(' '));
    let (code, out, _) = finish(command.args(flags.split(' ')).arg("--").args(program), "");
    (code, serde_json::from_str(&out).unwrap())
}

#[test]
fn json_of_stress() {
    let solver = SOLVER.to_str().unwrap();
    assert_eq!(stress("--runs 3", &[solver, "tower", "none"]), (0, json!({"runs": 3, "seed": 1})));
    assert_eq!(stress("--max-n 2 --lenient", &[solver, "tower", "in-words"]).0, 0);
    let refusal = "error: boj-30190, line 1, column 2: expected a peg (1, 2 or 3), found the end of the input\n";
    for (program, released) in [
        (
            &[HANOI, "solve", "--format", "boj-30190"][..],
            json!({"kind": "crash", "disks": 1, "input": "1\n", "output": "", "stderr": refusal}),
        ),
        (
            &[solver, "tower", "overflow"],
            json!({"kind": "wrong", "output": "-1\n", "answer": "4294967295\n", "cause": "overflow-32"}),
        ),
    ] {
        let (code, printed) = stress("--max-n 40", program);
        assert_eq!(code, 1);
        assert_has(&printed["failure"], &released);
    }
}

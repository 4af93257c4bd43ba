//! The `hanoi` command as a shell sees it.

use std::io::{BufRead, BufReader};
use std::process::Command;

use crate::common::cases;
use crate::programs::{HANOI, finish, hanoi, scratch, spawn};

#[test]
fn results_go_to_standard_output() {
    for (arguments, input, expected) in [
        ("solve --format boj-30190", "7 3\n2 3 1 2 1 2 3", "47\n"),
        ("cost BCABABC", "", "47\n"),
        ("cost BCABABC a --mod 2^3-1", "", "6\n"),
        ("cost AAB BBA", "", "5\n"),
        ("at AAA C 4", "", "BBC\n"),
        ("at AAA CCC 100%", "", "CCC\n"),
        ("moves AA C", "", "1 A B\n2 A C\n1 B C\n"),
        ("moves AAA C --from 3 --count 2", "", "3 A C\n1 B A\n"),
        ("moves AA C --from 2 --count 1e30", "", "1 B C\n"),
        ("gen --format tower -n 1e3 --seed 1", "", "1000\n"),
    ] {
        assert_eq!(hanoi(arguments, input), (0, expected.into(), String::new()), "{arguments}");
    }
}

#[test]
fn the_reading_and_a_chosen_seed_are_notes() {
    assert_eq!(
        hanoi("solve", "2 1\n1 1"),
        (0, "0\n".into(), "note: read as boj-30190; also fits state\n".into())
    );
    let (_, input, note) = hanoi("gen --format state -n 40", "");
    let seed = note.trim().strip_prefix("note: seed ").unwrap();
    assert_eq!(hanoi(&format!("gen --format state -n 40 --seed {seed}"), "").1, input);
}

#[test]
fn check_exits_by_its_verdict() {
    std::fs::write(scratch("two.txt"), "2").unwrap();
    for (answer, code, start) in
        [("1 2\n1 3\n2 3", 0, "correct"), ("1 2\n1 2", 1, "illegal move 2"), ("?", 2, "")]
    {
        let (status, verdict, _) = hanoi("check two.txt -", answer);
        assert_eq!((status, verdict.starts_with(start)), (code, true), "{verdict}");
    }
}

#[test]
fn bad_input_exits_2_and_says_where() {
    for (arguments, input, expected) in [
        ("solve", "5 1\n1 2 4 1 2", "boj-30190, line 2, column 5"),
        ("solve no-such-file", "", "no-such-file: "),
        ("solve --format boj", "", "possible values: auto, boj-30190"),
        ("cost ABX", "", "START: line 1, column 3"),
        ("cost ABC ABX", "", "GOAL: line 1, column 3"),
        ("cost 123 100", "", "GOAL: line 1, column 2: expected a peg (1, 2 or 3)"),
        ("cost 012 113", "", "GOAL: line 1, column 3: expected a peg (0, 1 or 2)"),
        ("cost ABC AB", "", "the start has 3 disks, but the goal has 2"),
        ("cost ABC --mod 0", "", "--mod: outside the limits"),
        ("cost ABC --mod 2^5000", "", "--mod: outside the limits"),
        ("cost ABC --mod 7x", "", "--mod: line 1, column 2"),
        ("at AAA C 2^5000", "", "M: that move is past the end"),
        ("at AAA C 9^9999999999", "", "M: over the limit"),
        ("at AAA C 8", "", "M: that move is past the end: the total is 7"),
        ("at AAA C -1", "", "M: line 1, column 1"),
        ("gen --format tower -n 0", "", "1 or more"),
    ] {
        let (code, out, error) = hanoi(arguments, input);
        assert_eq!((code, out.as_str(), error.contains(expected)), (2, "", true), "{error}");
    }
}

#[test]
fn escape_codes_are_never_echoed_raw() {
    let code = "\u{1B}]0;x\u{7}\u{9B}2J";
    for arguments in [
        "solve @",
        "solve --format @",
        "cost @",
        "at A C @",
        "@",
        "gen --format tower -n 1 --seed @",
    ] {
        let (status, out, error) = hanoi(&arguments.replace('@', code), "");
        assert_eq!(status, 2);
        assert!(!(out + &error).contains(['\u{1B}', '\u{7}', '\u{9B}']), "{error:?}");
    }
    assert!(hanoi("solve", code).2.contains(r"\u{1b}"));
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    let mut child = spawn(Command::new(HANOI).args(["moves", &"A".repeat(100), "C"]));
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (first.as_str(), output.status.code(), output.stderr),
        ("1 A B", Some(0), Vec::new())
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_claimed_size_is_refused_within_256_mib_of_address_space() {
    for (arguments, input) in [
        ("solve --format boj-30190", "4000000000 1\n1"),
        ("solve --format boj-2270", "4000000000\n4000000000 0 0\n1"),
        ("solve --format boj-1631", "99999999999999999999999 1\nA"),
        ("solve --format state", "[[4000000000],[],[]]"),
        ("solve --format tower", "10000001"),
        ("solve --format boj-23250", "4000000000 1"),
        ("solve --format uva-10795", "4000000000\n1\n1\n0"),
        ("solve --format luogu-p1242", "4000000000\n1 1"),
        ("solve --format kattis-thathanoi", "4000000000 1"),
        ("solve", "4000000000 1\n1"),
        ("at AAA C 9^9999999999", ""),
        ("cost AAA --mod 9^9999999999", ""),
        ("gen --format state -n 4000000000", ""),
    ] {
        let script = format!("ulimit -v 262144 && exec \"$0\" {arguments}");
        let (code, _, error) = finish(Command::new("sh").args(["-c", &script, HANOI]), input);
        assert_eq!((code, error.contains("over the limit of")), (2, true), "{arguments}: {error}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn large_inputs_read_the_same_by_name_redirection_and_pipe() {
    let script = r#"cd "$1" && "$0" gen --format boj-30190 -n 200000 --seed 1 > large.txt &&
        (echo skipped; cat large.txt) > headed.txt &&
        "$0" solve large.txt && "$0" solve < large.txt && cat large.txt | "$0" solve &&
        (read -r line; "$0" solve) < headed.txt"#;
    let (code, out, _) =
        finish(Command::new("sh").args(["-c", script, HANOI, env!("CARGO_TARGET_TMPDIR")]), "");
    assert_eq!((code, out.lines().count()), (0, 4));
    assert!(out.lines().all(|answer| out.starts_with(answer)), "{out}");

    let endless = r#"ulimit -v 262144 && yes | "$0" solve"#;
    let (code, _, error) = finish(Command::new("sh").args(["-c", endless, HANOI]), "");
    assert_eq!((code, error.contains("128 MiB")), (2, true), "{error}");
}

#[test]
fn fixtures_print_their_output_first() {
    for row in cases("commands") {
        let (code, out, _) = hanoi(&row["args"], &row["input"]);
        assert_eq!((code, out.lines().next()), (0, Some(row["output"].as_str())), "{row:?}");
    }
}

#[test]
fn start_goal_and_m_may_come_from_files() {
    let write = |name: &str, bytes: &[u8]| {
        std::fs::write(scratch(name), bytes).unwrap();
    };
    let wide: Vec<u8> = "\u{FEFF}111\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    write("start.txt", &wide);
    write("m.txt", "\u{FEFF}4\r\n".as_bytes());
    write("long.txt", ("C".repeat(200_000) + "\n").as_bytes());
    for (arguments, input, expected) in [
        ("cost @start.txt @-", "000\n", "7\n"),
        ("at @start.txt C @m.txt", "", "BBC\n"),
        ("moves AA C --from @-", "2\n", "1 B C\n"),
        ("cost @long.txt", "", "0\n"),
    ] {
        assert_eq!(hanoi(arguments, input), (0, expected.into(), String::new()), "{arguments}");
    }
    for (arguments, input, expected) in [
        ("at @- C @-", "", "M: standard input can be read only once"),
        ("cost AA @no-such-file", "", "GOAL: @no-such-file: "),
        ("cost @-", "\nABX", "START: line 2, column 3"),
    ] {
        let (code, _, error) = hanoi(arguments, input);
        assert_eq!((code, error.contains(expected)), (2, true), "{error}");
    }
}

#[test]
fn every_command_follows_the_rules_and_the_pegs() {
    for (arguments, input, expected) in [
        ("solve --format tower --rules adjacent", "1", "2\n1 2\n2 3\n"),
        ("solve --format state --pegs 4", "AAAA", "9\n"),
        ("cost AAA B --rules cyclic", "", "15\n"),
        ("--pegs 4 cost A^64 --mod 9901", "", "8532\n"),
        ("at AAA C 6 --rules adjacent", "", "ACA\n"),
        ("at AAA H 100% --pegs 8", "", "HHH\n"),
        ("moves A --rules cyclic", "", "1 A B\n1 B C\n"),
        ("moves AA --pegs 5 --from 1 --count 1", "", "2 A E\n"),
    ] {
        assert_eq!(hanoi(arguments, input), (0, expected.into(), String::new()), "{arguments}");
    }
    assert!(
        hanoi("gen --format state -n 7 --pegs 8 --seed 1", "").1.contains(['E', 'F', 'G', 'H'])
    );
    for (arguments, input, code, expected) in [
        ("cost A^10 --pegs 5", "", 0, "best known"),
        ("solve --pegs 5", "30", 0, "best known"),
        ("solve", "Hanoi with 10 disks and 5 pegs, from Peg 1 to Peg 2", 0, "best known"),
        ("solve --pegs 4", "3 4\nCCC", 0, "brings its own rules"),
        ("cost AA --pegs 9", "", 2, "3 to 8"),
        ("cost AA --pegs 4 --rules cyclic", "", 2, "only 3"),
        ("cost BA^11 --pegs 4", "", 2, "11 disks on 4 pegs"),
    ] {
        let (status, _, told) = hanoi(arguments, input);
        assert_eq!((status, told.contains(expected)), (code, true), "{arguments}: {told}");
    }
}

#[test]
fn check_follows_the_rules_and_its_flags() {
    for disks in ["1", "2", "10"] {
        std::fs::write(scratch(&format!("tower-{disks}.txt")), disks).unwrap();
    }
    let best_known = hanoi("moves A^10 --pegs 5", "").1;
    for (arguments, answer, code, expected) in [
        ("--rules adjacent tower-1.txt", "A C", 1, "illegal move 1 (line 1): adjacent rule"),
        ("--rules cyclic tower-1.txt", "A B\nB A", 1, "illegal move 2 (line 2): cyclic rule"),
        ("--rules cyclic tower-1.txt", "A B\nB C", 0, "correct"),
        ("--pegs 4 tower-2.txt", "1 3\n1 4\n3 4", 0, "correct: a shortest list"),
        (
            "--pegs 5 tower-10.txt",
            &best_known,
            0,
            "correct: a list of length 31, as short as the best known",
        ),
        ("--strict tower-1.txt", "1\nA C", 1, "wrong"),
        ("--strict tower-1.txt", "1\n1 3 \n", 0, "correct"),
        ("--require-moves tower-2.txt", "3", 1, "incomplete"),
    ] {
        let (status, verdict, _) = hanoi(&format!("check {arguments} -"), answer);
        assert_eq!((status, verdict.starts_with(expected)), (code, true), "{verdict}");
    }
    for (answer, code, expected) in [
        (
            "1 2\n1 2",
            1,
            serde_json::json!({"kind": "illegal", "faultyMove": 2, "line": 2, "moves": 1, "pattern": "{from} {to}", "optimal": "1023", "faultyParts": ["base-case"]}),
        ),
        (
            "1024",
            1,
            serde_json::json!({"kind": "wrong", "expected": "1023", "found": "1024", "cause": "missing-minus-one"}),
        ),
        ("\n ?", 2, serde_json::json!({"kind": "error", "line": 2, "column": 2})),
    ] {
        let (status, printed, _) = hanoi("check --json tower-10.txt -", answer);
        let mut object: serde_json::Value = serde_json::from_str(&printed).unwrap();
        assert!(object.as_object_mut().unwrap().remove("text").is_some());
        assert_eq!((status, printed.lines().count(), object), (code, 1, expected));
    }
}

#[test]
fn no_arguments_give_the_help() {
    let (code, printed, help) = finish(&mut Command::new(HANOI), "");
    assert_eq!((code, printed.as_str()), (2, ""));
    assert_eq!(help, hanoi("-h", "").1);
}

//! `hanoi stress`, on a program that is right and on the same program with one bug at a time.

use std::process::Command;

use hanoi_lens::{Format, Problem};
use serde_json::Value;

use crate::programs::{HANOI, SOLVER, scratch};

fn stress(format: &str, bug: &str, flags: &str) -> Command {
    let mut command = Command::new(HANOI);
    command.args(["stress", "--format", format]).args(flags.split_whitespace());
    for (flag, usual) in [("--seed", "1"), ("--time-limit", "60")] {
        if !flags.contains(flag) {
            command.args([flag, usual]);
        }
    }
    command.arg("--").arg(&*SOLVER).args([format, bug]);
    command
}

/// The exit code and standard output. Away from a terminal, nothing goes to standard error.
fn finish(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn failure(format: &str, bug: &str, flags: &str) -> Value {
    let (code, printed) = finish(&mut stress(format, bug, &format!("--json {flags}")));
    assert_eq!((code, printed.lines().count()), (1, 1), "{format} {bug}: {printed}");
    serde_json::from_str::<Value>(&printed).unwrap()["failure"].take()
}

#[test]
fn a_right_program_passes_up_to_the_judges_limit() {
    for (format, most) in [
        ("boj-30190", "1,000,000"),
        ("boj-2270", "100,000"),
        ("boj-1631", "30"),
        ("tower", "100"),
        ("uva-10795", "60"),
    ] {
        let (code, printed) = finish(&mut stress(format, "none", ""));
        assert!(printed.starts_with(&format!("passed up to N = {most} (")), "{format}: {printed}");
        assert_eq!(code, 0);
    }
}

#[test]
fn every_format_passes_its_own_answers() {
    for format in Format::every().iter().map(|format| format.id()) {
        let flags = ["--format", format, "--max-n", "12", "--runs", "40", "--time-limit", "60"];
        let own = ["--seed", "1", "--", HANOI, "solve", "--format", format];
        let (code, printed) = finish(Command::new(HANOI).arg("stress").args(flags).args(own));
        assert!(code == 0 && printed.starts_with("passed"), "{format}: {printed}");
    }
}

#[test]
fn the_rules_in_force_are_those_that_a_program_is_held_to() {
    let run = |format, held_to: &str, follows: &str| {
        let flags = [
            "stress",
            "--format",
            format,
            "--runs",
            "25",
            "--seed",
            "1",
            "--time-limit",
            "60",
            "--max-n",
            "7",
        ];
        let own = ["--", HANOI, "solve", "--format", format];
        finish(Command::new(HANOI).args(flags).arg(held_to).args(own).arg(follows))
    };
    for rules in ["--rules=adjacent", "--rules=cyclic", "--pegs=4"] {
        for format in ["state", "tower"] {
            assert_eq!(run(format, rules, rules).0, 0, "{format} {rules}");
            assert_eq!(run(format, rules, "--pegs=3").0, 1, "{format} {rules}");
        }
    }
    assert!(run("tower", "--rules=cyclic", "--pegs=3").1.contains("cyclic rule"));
}

#[test]
fn each_bug_is_found_at_its_smallest_size_with_its_cause() {
    for (format, bug, kind, smallest, cause) in [
        ("boj-30190", "no-modulus", "wrong", 30, Some("no-modulus")),
        ("boj-30190", "overflow", "wrong", 65, Some("overflow-64")),
        ("boj-30190", "shift", "wrong", 65, Some("shift-64")),
        ("boj-30190", "reversed", "wrong", 2, Some("reversed")),
        ("boj-30190", "one-disk", "wrong", 1, None),
        ("boj-30190", "deaf", "wrong", 1, None),
        ("boj-2270", "other-modulus", "wrong", 21, Some("other-modulus")),
        ("boj-2270", "small-array", "crash", 10_001, None),
        ("boj-2270", "finished", "unreadable", 2, None),
        ("boj-1631", "off-by-one", "wrong", 1, Some("off-by-one")),
        ("boj-1631", "reversed", "wrong", 2, Some("reversed")),
        ("boj-1631", "floods", "unreadable", 9, None),
        ("uva-10795", "once", "wrong", 3, Some("once-route")),
        ("tower", "overflow", "wrong", 32, Some("overflow-32")),
        ("tower", "shift", "wrong", 64, Some("shift-64")),
        ("tower", "float", "wrong", 54, Some("float")),
        ("tower", "no-minus-one", "wrong", 1, Some("missing-minus-one")),
        ("tower", "wrong-peg", "incomplete", 1, Some("wrong-peg")),
        ("tower", "stops-listing-early", "incomplete", 20, None),
    ] {
        let found = failure(format, bug, "");
        assert_eq!(
            (found["kind"].as_str(), found["disks"].as_u64(), found["cause"].as_str()),
            (Some(kind), Some(smallest), cause),
            "{format} {bug}: {}",
            found["text"]
        );
        let input = Problem::read(found["input"].as_str().unwrap(), format.parse().ok()).unwrap();
        assert_eq!(found["answer"], input.answer().unwrap().to_string());
        assert_ne!(found["answer"], found["output"]);
    }
}

#[test]
fn a_cause_that_only_one_size_shows_is_not_named() {
    let found = failure("tower", "overflow", "--max-n 32");
    assert_eq!((found["disks"].as_u64(), found.get("cause")), (Some(32), None));
    assert!(!found["text"].as_str().unwrap().contains("cause"));
}

#[test]
fn a_hang_is_shrunk_too() {
    let found = failure("boj-30190", "hangs", "--time-limit 1 --max-n 8");
    assert_eq!((found["kind"].as_str(), found["disks"].as_u64()), (Some("timeout"), Some(7)));
}

#[test]
fn spelling_counts_unless_lenient() {
    assert_eq!(failure("tower", "in-words", "")["disks"], 1);
    let passed = finish(&mut stress("tower", "in-words", "--lenient --runs 1e18 --max-n 5 --json"));
    assert_eq!(passed, (0, "{\"runs\":5,\"seed\":1}\n".into()));
}

#[test]
fn one_seed_gives_one_run() {
    let run = |seed| finish(&mut stress("boj-1631", "reversed", &format!("--seed {seed}")));
    assert_eq!(run(7), run(7));
}

#[test]
fn the_report_cuts_long_texts_and_spells_out_escape_codes() {
    let (_, crash) = finish(&mut stress("boj-2270", "small-array", ""));
    for part in ["more characters)", "index out of bounds", "crash: exit code"] {
        assert!(crash.contains(part) && crash.len() < 3000, "{crash}");
    }
    for flags in ["", "--json"] {
        let (_, printed) = finish(&mut stress("tower", "escapes", flags));
        assert!(printed.contains("2J") && !printed.contains(['\x1b', '\u{9b}']), "{printed:?}");
    }
}

#[test]
fn what_cannot_run_is_an_error() {
    for flags in ["--runs 1", "--runs 0", "--max-n 0", "--max-n 1e9", "--time-limit nan"] {
        let arguments = format!("stress --json --format tower {flags} -- ./no-such-program");
        let (code, printed) = finish(Command::new(HANOI).args(arguments.split(' ')));
        let error: Value = serde_json::from_str(&printed).unwrap();
        assert_eq!((code, error["kind"].as_str()), (2, Some("error")), "{flags}");
        let subject = if flags == "--runs 1" { "no-such-program" } else { &flags[..6] };
        assert!(error["text"].as_str().unwrap().contains(subject), "{printed}");
    }
}

#[cfg(unix)]
mod processes {
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    fn eventually(what: &str, holds: impl Fn() -> bool) {
        for _ in 0..1500 {
            if holds() {
                return;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("never true: {what}");
    }

    /// `record` holds the ids of the program and its child. A zombie waits only to be reaped.
    fn assert_gone(record: &Path) {
        for id in std::fs::read_to_string(record).unwrap().split_whitespace() {
            eventually("the process has ended", || {
                let pid = Pid::from_raw(id.parse().unwrap()).unwrap();
                let status = std::fs::read_to_string(format!("/proc/{id}/stat"));
                rustix::process::test_kill_process(pid).is_err()
                    || status.is_ok_and(|status| status.contains(") Z"))
            });
        }
    }

    #[test]
    fn a_crash_shows_its_signal() {
        assert_eq!(failure("tower", "aborts", "")["text"], "crash: signal 6 (SIGABRT)");
    }

    #[test]
    fn nothing_outlives_a_timeout_or_a_normal_end() {
        let record = scratch("stress-ids");
        let (code, printed) = finish(stress("tower", "forks", "--time-limit 1").arg(&record));
        assert!(code == 1 && printed.contains("timeout:"), "{printed}");
        assert!(printed.contains("did not read its standard input"), "{printed}");
        assert_gone(&record);
        assert_eq!(finish(stress("tower", "forks-and-ends", "--runs 2").arg(&record)).0, 0);
        assert_gone(&record);
    }

    #[test]
    fn nothing_outlives_an_interrupt() {
        let record = scratch("stress-interrupted-ids");
        std::fs::write(&record, "").unwrap();
        let mut hanoi = stress("tower", "forks", "").arg(&record).spawn().unwrap();
        eventually("the program starts", || std::fs::read(&record).unwrap().ends_with(b"\n"));
        kill_process(Pid::from_child(&hanoi), Signal::INT).unwrap();
        assert_eq!(hanoi.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
        assert_gone(&record);
    }
}

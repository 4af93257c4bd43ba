//! The command within 256 MiB of address space, and under a file that changes.

use std::process::Command;

use crate::programs::{HANOI, scratch};

/// Runs a script in a scratch folder of its own, with the command as `$0`. Gives the exit code,
/// and what was printed on either stream.
fn shell(folder: &str, script: &str) -> (Option<i32>, String) {
    let folder = scratch(folder);
    std::fs::create_dir_all(&folder).unwrap();
    let script = format!("exec 2>&1; {script}");
    let mut command = Command::new("sh");
    let output = command.args(["-c", &script, HANOI]).current_dir(&folder).output().unwrap();
    std::fs::remove_dir_all(folder).unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

const DIGITS: &str = "head -c 133169152 /dev/zero | tr '\\0' 7";

#[test]
fn slow_ten_million_disks_are_read_from_a_file_or_a_pipe() {
    let script = r#""$0" gen --format boj-2270 -n 1e7 --seed 1 > in.txt &&
        ulimit -v 262144 && "$0" solve in.txt && cat in.txt | "$0" solve"#;
    let (code, printed) = shell("large", script);
    let half = &printed[..printed.len() / 2];
    assert_eq!((code, half.repeat(2)), (Some(0), printed.clone()));
    assert!(half.starts_with("note: read as boj-2270\n"), "{printed}");
}

#[test]
fn slow_a_number_of_127_mib_is_refused_in_an_input_and_wrong_as_an_answer() {
    let script = format!(
        r#"(printf '5 '; {DIGITS}) > in.txt && echo 30 > tower.txt && ulimit -v 262144;
        "$0" solve in.txt; echo "exit $?"; tail -c +3 in.txt | "$0" check tower.txt -"#
    );
    let (code, printed) = shell("digits", &script);
    assert!(printed.contains("past the end") && printed.contains("exit 2"), "{printed}");
    assert_eq!(
        (code, printed.contains("wrong: expected 1073741823, found 777")),
        (Some(1), true),
        "{printed}"
    );
}

/// The answer is mapped before the input is opened, so an input that is a named pipe holds the
/// command still while the answer is cut.
#[test]
fn a_mapped_file_that_is_cut_short_is_an_error() {
    let script = r#"yes '1 3' | head -c 2000000 > answer.txt && mkfifo input && {
        "$0" check input answer.txt & exec 3> input; : > answer.txt; echo 3 >&3; exec 3>&-; wait $!; }"#;
    let (code, printed) = shell("truncated", script);
    assert_eq!(
        (code, printed.contains("changed while it was being read")),
        (Some(2), true),
        "{printed}"
    );
}

#[test]
fn one_text_is_not_read_as_both_input_and_answer() {
    let (code, printed) = shell("twice", r#"echo 3 > in.txt; "$0" check - - < in.txt"#);
    assert_eq!((code, printed.contains("only once")), (Some(2), true), "{printed}");
}

#[test]
fn each_of_many_cases_takes_only_its_own_room() {
    let state = "ABC".repeat(21);
    let script = format!(
        r#"(yes {state} | head -n 10000; echo X) > in.txt && ulimit -v 262144 &&
        "$0" solve --format kattis-endoftheworld in.txt | uniq -c"#
    );
    let (code, printed) = shell("many-cases", &script);
    let cost = hanoi_lens::Solution::parse(&state, "B").unwrap().length().to_string();
    assert_eq!((code, printed.trim()), (Some(0), format!("10000 {cost}").as_str()));
}

//! The manual's examples, run as they are printed.

use std::path::Path;
use std::process::Command;

use hanoi_lens::Format;

use crate::common::solve;
use crate::programs::{HANOI, scratch};

const FORMATS: &str = include_str!("../../docs/formats.md");
const CHECKER: &str = include_str!("../../docs/checker.md");
const RULES: &str = include_str!("../../docs/rules.md");
const STRESS: &str = include_str!("../../docs/stress.md");

/// Each fenced block's info string and text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// What a script prints on either stream, in a scratch folder with `hanoi` on the path.
fn shell(folder: &str, script: &str) -> String {
    let folder = scratch(folder);
    std::fs::create_dir_all(&folder).unwrap();
    let bin = Path::new(HANOI).parent().unwrap();
    let path = format!("{}:{}", bin.display(), env!("PATH"));
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1\n{script}")])
        .env("PATH", path)
        .current_dir(folder)
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn shell_sessions_print_what_they_show() {
    for page in [
        include_str!("../../README.md"),
        include_str!("../../docs/libraries.md"),
        FORMATS,
        CHECKER,
        include_str!("../../docs/faulty-line.md"),
        RULES,
        STRESS,
    ] {
        let sessions: Vec<_> = blocks(page).filter(|&(info, _)| info == "console").collect();
        assert!(!sessions.is_empty());
        for exchange in sessions.into_iter().flat_map(|(_, session)| session[2..].split("\n$ ")) {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            assert_eq!(shell("sessions", command).trim_end(), shown, "{command}");
        }
    }
}

#[test]
fn the_formats_page_has_a_right_example_of_each_format() {
    let mut blocks = blocks(FORMATS).filter(|(info, _)| info.starts_with("text "));
    let offered_only = FORMATS.lines().find(|row| row.contains("| Offered only")).unwrap();
    for format in Format::all() {
        let ((info, input), (_, answer)) = (blocks.next().unwrap(), blocks.next().unwrap());
        assert_eq!(info, format!("text {format}"));
        let is_offered_only = offered_only.contains(&format!("`{format}`"));
        let read_as = if is_offered_only { format.id() } else { "auto" };
        assert_eq!(solve(read_as, input).as_deref(), Ok(answer), "{format}");
    }
}

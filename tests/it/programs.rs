//! Running `hanoi`, and the program that `hanoi stress` is tried on.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

pub(crate) const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// `fixtures/solver.rs`, compiled on first use. Each process has its own copy, since some test
/// runners start one for each test.
pub(crate) static SOLVER: LazyLock<PathBuf> = LazyLock::new(|| {
    let solver = scratch(&format!("solver-{}{}", std::process::id(), std::env::consts::EXE_SUFFIX));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/solver.rs");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Copt-level=1", "-Cstrip=symbols", source, "-o"]).arg(&solver);
    assert!(rustc.status().unwrap().success());
    solver
});

/// A path in the folder where `hanoi` runs. Tests run side by side, so each needs its own names.
pub(crate) fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

pub(crate) fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit code, standard output and standard error.
pub(crate) fn finish(command: &mut Command, input: &str) -> (i32, String, String) {
    let mut child = spawn(command);
    // A command that refuses its arguments may be gone before its input is written.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// Runs `hanoi` to its end, with arguments that are separated by spaces.
pub(crate) fn hanoi(arguments: &str, input: &str) -> (i32, String, String) {
    finish(Command::new(HANOI).args(arguments.split(' ')).current_dir(scratch("")), input)
}

//! The `hanoi` command. It lives in the library's `cli` module, which is not public interface.

fn main() -> std::process::ExitCode {
    hanoi_lens::run_command_line()
}

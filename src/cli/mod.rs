//! The `hanoi` command: arguments and files in, the library's results out.

mod arguments;
mod failure;
mod json;
mod source;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::{Count, Grading, Problem, Solution, State, VerdictKind, parse_modulus};
use arguments::{Arguments, Choice, Command};
use clap::Parser;
use failure::{Failure, about, refusal, tell};
use source::Source;

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let command = match Arguments::try_parse() {
        Ok(arguments) => arguments.command,
        Err(error) if error.use_stderr() => {
            let message = error.to_string();
            let mut own = std::env::args_os().take_while(|argument| argument != "--");
            return refuse(
                message.trim_end().trim_start_matches("error: "),
                None,
                own.any(|it| it == "--json"),
            );
        }
        Err(help) => help.exit(),
    };
    let is_json = matches!(command, Command::Check { json: true, .. });
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut code = ExitCode::SUCCESS;
    match run(command, &mut out, &mut code).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => code,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => code,
        Err(Failure::Output(error)) => {
            refuse(&format!("cannot write the result: {error}"), None, false)
        }
        Err(Failure::BadInput(message, source)) => refuse(&message, source.as_ref(), is_json),
    }
}

fn refuse(message: &str, source: Option<&crate::Error>, is_json: bool) -> ExitCode {
    if !is_json || writeln!(io::stdout(), "{}", json::error(message, source)).is_err() {
        tell(&format!("error: {message}"));
    }
    ExitCode::from(2)
}

fn run(command: Command, out: &mut impl Write, code: &mut ExitCode) -> Result<(), Failure> {
    match command {
        Command::Solve { format, file } => {
            write!(out, "{}", read_problem(&file, format)?.answer()?)?
        }
        Command::Cost { start, goal, modulus } => {
            let [start, goal] = texts([("START", start), ("GOAL", goal)])?;
            let solution = solve(&start, &goal)?;
            match modulus.as_deref().map(parse_modulus).transpose().map_err(about("--mod"))? {
                Some(modulus) => writeln!(out, "{}", solution.length().remainder(modulus))?,
                None => writeln!(out, "{}", solution.length())?,
            }
        }
        Command::At { start, goal, m } => {
            let [start, goal, m] = texts([("START", start), ("GOAL", goal), ("M", m)])?;
            let solution = solve(&start, &goal)?;
            writeln!(
                out,
                "{}",
                solution.state_at(&solution.parse_position(&m).map_err(about("M"))?)?
            )?;
        }
        Command::Moves { start, goal, from, count } => {
            let [start, goal, from] = texts([("START", start), ("GOAL", goal), ("--from", from)])?;
            let solution = solve(&start, &goal)?;
            let cursor =
                solution.cursor_at(&solution.parse_position(&from).map_err(about("--from"))?)?;
            let count = count.as_deref().map(clamped).transpose().map_err(about("--count"))?;
            cursor
                .take(count.unwrap_or(usize::MAX))
                .try_for_each(|step| writeln!(out, "{step}"))?;
        }
        Command::Check { format, json, strict, require_moves, input_file, answer_file } => {
            let problem = read_problem(&input_file, format)?;
            let grading = Grading::default().strict(strict).require_moves(require_moves);
            let verdict = problem.grade(read(&answer_file)?, grading).map_err(about("answer"))?;
            *code = u8::from(verdict.kind() != VerdictKind::Correct).into();
            writeln!(out, "{}", if json { json::verdict(&verdict) } else { verdict.to_string() })?;
        }
        Command::Gen { format, n, seed } => {
            let chosen = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
            let text = clamped(&n)
                .and_then(|disks| format.generate(disks, chosen))
                .map_err(about("-n"))?;
            if seed.is_none() {
                tell(&format!("note: seed {chosen}"));
            }
            out.write_all(text.as_bytes())?;
        }
    }
    Ok(())
}

/// A number expression, where anything past the largest `usize` is as good as that.
fn clamped(text: &str) -> Result<usize, crate::Error> {
    Ok(text.parse::<Count>()?.clamped())
}

/// The texts of named arguments, where `@FILE` stands for that file's and `@-` for standard input's.
fn texts<const N: usize>(mut arguments: [(&str, String); N]) -> Result<[String; N], Failure> {
    if let Some((name, _)) = arguments.iter().filter(|(_, text)| text == "@-").nth(1) {
        return Err(refusal(name, "standard input can be read only once, but @- is given twice"));
    }
    for (name, text) in &mut arguments {
        let Some(path) = text.strip_prefix('@') else { continue };
        let subject = format!("{name}: {text}");
        let source = Source::open(Path::new(path)).map_err(|error| refusal(&subject, error))?;
        *text = crate::text::decode(source.as_ref()).map_err(about(&subject))?.into_owned();
    }
    Ok(arguments.map(|(_, text)| text))
}

fn solve(start: &str, goal: &str) -> Result<Solution, Failure> {
    Solution::parse(start, goal).map_err(|error| match error.line() {
        None => error.into(),
        Some(_) if start.parse::<State>().is_err() => about("START")(error),
        Some(_) => about("GOAL")(error),
    })
}

fn read_problem(path: &Path, format: Choice) -> Result<Problem, Failure> {
    let problem = Problem::read(read(path)?, format)?;
    if format.is_none() {
        let others: Vec<&str> = problem.alternatives().iter().map(|other| other.id()).collect();
        let also = if others.is_empty() {
            String::new()
        } else {
            format!("; also fits {}", others.join(", "))
        };
        tell(&format!("note: read as {}{also}", problem.format()));
    }
    problem.notes().for_each(|note| tell(&format!("note: {note}")));
    Ok(problem)
}

fn read(path: &Path) -> Result<Source, Failure> {
    Source::open(path).map_err(|error| refusal(&path.to_string_lossy(), error))
}

//! The `hanoi` command: arguments and files in, the library's results out.

mod arguments;
mod check;
mod error;
mod json;
mod source;
mod stress;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Choice, Command};
use clap::Parser;
use clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
use error::{CommandError, about, bad_input, tell};
use source::Source;

use crate::base::language::{Language, Say};
use crate::board::letter;
use crate::solve::Moves;
use crate::text::{InputNote, decode, not_utf8};
use crate::{Count, Format, Problem, Rules, Way, parse_modulus};

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error)
            if error.use_stderr() && error.kind() != DisplayHelpOnMissingArgumentOrSubcommand =>
        {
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
    let is_json = matches!(
        arguments.command,
        Command::Check(check::Options { json: true, .. } | check::Options { batch: Some(_), .. })
            | Command::Stress(stress::Options { json: true, .. })
    );
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut code = ExitCode::SUCCESS;
    match run(arguments, &mut out, &mut code).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => code,
        Err(CommandError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => code,
        Err(CommandError::Output(error)) => {
            refuse(&format!("cannot write the result: {error}"), None, false)
        }
        Err(CommandError::BadInput(message, source)) => refuse(&message, source.as_ref(), is_json),
    }
}

fn refuse(message: &str, source: Option<&crate::Error>, is_json: bool) -> ExitCode {
    if !is_json
        || writeln!(io::stdout(), "{}", json::line(&json::ErrorRecord::new(message, source)))
            .is_err()
    {
        tell(&format!("error: {message}"));
    }
    ExitCode::from(2)
}

fn run(
    arguments: Arguments,
    out: &mut impl Write,
    code: &mut ExitCode,
) -> Result<(), CommandError> {
    let rules = Rules::new(arguments.rules, arguments.pegs).map_err(about("--pegs"))?;
    let or_last_peg =
        |goal: Option<String>| goal.unwrap_or_else(|| letter(rules.pegs() - 1).into());
    match arguments.command {
        Command::Solve { format, file } => {
            write!(out, "{}", read_problem(rules, &file, format)?.answer()?)?
        }
        Command::Cost { start, goal, modulus } => {
            let [start, goal] = texts([("START", start), ("GOAL", or_last_peg(goal))])?;
            let way = solve(rules, &start, &goal)?;
            match modulus.as_deref().map(parse_modulus).transpose().map_err(about("--mod"))? {
                Some(modulus) => writeln!(out, "{}", way.length().remainder(modulus))?,
                None => writeln!(out, "{}", way.length())?,
            }
        }
        Command::At { start, goal, m } => {
            let [start, goal, m] = texts([("START", start), ("GOAL", goal), ("M", m)])?;
            let way = solve(rules, &start, &goal)?;
            let walk = way.walk_at(&way.parse_move_number(&m).map_err(about("M"))?)?;
            writeln!(out, "{}", walk.position())?;
        }
        Command::Moves { start, goal, from, count } => {
            let [start, goal, from] =
                texts([("START", start), ("GOAL", or_last_peg(goal)), ("--from", from)])?;
            let way = solve(rules, &start, &goal)?;
            let walk = way.walk_at(&way.parse_move_number(&from).map_err(about("--from"))?)?;
            let count =
                count.as_deref().map(saturating_usize).transpose().map_err(about("--count"))?;
            let count = count.map_or(u64::MAX, |count| count as u64);
            let moves = Moves { walk, count, line: |step, out| writeln!(out, "{step}") };
            write!(out, "{moves}")?;
        }
        Command::Check(options) => check::run(&options, rules, out, code)?,
        Command::Stress(options) => stress::run(&options, rules, out, code)?,
        Command::Gen { format, n, seed } => {
            let chosen = seed.unwrap_or_else(new_seed);
            let text = saturating_usize(&n)
                .and_then(|disks| format.generate_under(rules, disks, chosen))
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
fn saturating_usize(text: &str) -> Result<usize, crate::Error> {
    Ok(text.parse::<Count>()?.saturating_usize())
}

/// The texts of named arguments, where `@FILE` stands for that file's and `@-` for standard input's.
fn texts<const N: usize>(mut arguments: [(&str, String); N]) -> Result<[String; N], CommandError> {
    if let Some((name, _)) = arguments.iter().filter(|(_, text)| text == "@-").nth(1) {
        return Err(bad_input(name, "standard input can be read only once, but @- is given twice"));
    }
    for (name, text) in &mut arguments {
        let Some(path) = text.strip_prefix('@') else { continue };
        let subject = format!("{name}: {text}");
        let source = Source::open(Path::new(path)).map_err(|error| bad_input(&subject, error))?;
        let decoded = decode(source.as_ref()).map_err(about(&subject))?.text;
        if let Some(error) = not_utf8(&decoded) {
            return Err(about(&subject)(error));
        }
        *text = decoded.into_owned();
    }
    Ok(arguments.map(|(_, text)| text))
}

fn solve(rules: Rules, start: &str, goal: &str) -> Result<Way, CommandError> {
    let way = Way::parse(rules, start, goal).map_err(|error| match error.line() {
        None => error.into(),
        Some(_) if rules.parse_position(start).is_err() => about("START")(error),
        Some(_) => about("GOAL")(error),
    })?;
    if !way.is_proven() {
        tell(&format!("note: {}", InputNote::BestKnown.say(Language::English)));
    }
    Ok(way)
}

fn read_problem(rules: Rules, path: &Path, format: Choice) -> Result<Problem, CommandError> {
    let problem = Problem::read_under(rules, read(path)?, format).inspect_err(|error| {
        if !error.offers().is_empty() {
            tell(&format!("note: with --format it fits {}", listed(error.offers())));
        }
    })?;
    if format.is_none() {
        let others = listed(problem.alternatives());
        let also = if others.is_empty() { "" } else { "; also fits " };
        tell(&format!("note: read as {}{also}{others}", problem.format()));
    }
    problem.notes().for_each(|note| tell(&format!("note: {note}")));
    Ok(problem)
}

fn listed(formats: &[Format]) -> String {
    formats.iter().map(|format| format.id()).collect::<Vec<_>>().join(", ")
}

fn read(path: &Path) -> Result<Source, CommandError> {
    Source::open(path).map_err(|error| bad_input(&path.to_string_lossy(), error))
}

/// It is short enough to type again.
fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

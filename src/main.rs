//! The `hanoi` command: arguments and files in, the library's results out.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use hanoi_lens::{
    Count, Format, MAX_TEXT_BYTES, Problem, Solution, State, VerdictKind, parse_modulus,
};

/// Exact Tower of Hanoi costs, moves and answer checking.
///
/// A state gives each disk's peg, smallest disk first: BCABABC. A goal may be one peg letter,
/// meaning a tower there. Numbers may be expressions: 1e9+7, 2^999999-1, and for moves 50%.
#[derive(Parser)]
#[command(name = "hanoi", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the judge's answer to an input
    Solve {
        /// How to read the input
        #[arg(long, value_name = "ID", default_value = "auto", value_parser = format_or_auto())]
        format: Choice,
        /// The input
        #[arg(default_value = "-", hide_default_value = true)]
        file: PathBuf,
    },
    /// Print the number of moves from one state to another
    Cost {
        start: String,
        #[arg(default_value = "C")]
        goal: String,
        /// Print the remainder after division by this
        #[arg(long = "mod", value_name = "NUMBER", allow_hyphen_values = true)]
        modulus: Option<String>,
    },
    /// Print the state after M moves
    At {
        start: String,
        goal: String,
        #[arg(allow_hyphen_values = true)]
        m: String,
    },
    /// Print the moves as "disk from to" lines
    Moves {
        start: String,
        #[arg(default_value = "C")]
        goal: String,
        /// Skip this many moves first
        #[arg(long, value_name = "M", default_value = "0", allow_hyphen_values = true)]
        from: String,
        /// Stop after this many moves
        #[arg(long, value_name = "K", allow_hyphen_values = true)]
        count: Option<String>,
    },
    /// Judge an answer (a number, a state or a list of moves); exit 1 unless it is correct
    Check {
        /// How to read the input
        #[arg(long, value_name = "ID", default_value = "auto", value_parser = format_or_auto())]
        format: Choice,
        input_file: PathBuf,
        /// The answer; - for standard input
        answer_file: PathBuf,
    },
    /// Print a random valid input
    Gen {
        /// The format to write
        #[arg(long, value_name = "ID", value_parser = formats(None).try_map(|id| id.parse::<Format>()))]
        format: Format,
        /// The number of disks
        #[arg(short, allow_hyphen_values = true)]
        n: String,
        /// The same seed gives the same input [default: a new one, printed as a note]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
    },
}

/// A format, or none for detection. The alias keeps clap from taking the flag to be optional.
type Choice = Option<Format>;

fn formats(extra: Option<&'static str>) -> PossibleValuesParser {
    PossibleValuesParser::new(
        extra
            .into_iter()
            .chain(Format::all().iter().map(|format| format.id()))
            .map(PossibleValue::new),
    )
}

fn format_or_auto() -> impl TypedValueParser<Value = Choice> {
    formats(Some("auto")).map(|id| id.parse().ok())
}

enum Failure {
    BadInput(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<hanoi_lens::Error> for Failure {
    fn from(error: hanoi_lens::Error) -> Self {
        Self::BadInput(error.to_string())
    }
}

/// Says which argument or file an error is about.
fn about<E: std::fmt::Display>(subject: &str) -> impl Fn(E) -> Failure {
    move |error| Failure::BadInput(format!("{subject}: {error}"))
}

fn main() -> ExitCode {
    let command = match Arguments::try_parse() {
        Ok(arguments) => arguments.command,
        Err(error) if error.use_stderr() => return refuse(error.to_string().trim_end()),
        Err(help) => help.exit(),
    };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut code = ExitCode::SUCCESS;
    match run(command, &mut out, &mut code).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => code,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => code,
        Err(Failure::Output(error)) => refuse(&format!("error: cannot write the result: {error}")),
        Err(Failure::BadInput(message)) => refuse(&format!("error: {message}")),
    }
}

fn refuse(message: &str) -> ExitCode {
    tell(message);
    ExitCode::from(2)
}

/// Writes to standard error. File names and arguments may hold escape codes, which are spelled out.
fn tell(message: &str) {
    let spelled = |glyph: char| match glyph {
        '\n' => glyph.to_string(),
        _ if glyph.is_control() => glyph.escape_unicode().to_string(),
        _ => glyph.to_string(),
    };
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", message.chars().map(spelled).collect::<String>());
}

fn run(command: Command, out: &mut impl Write, code: &mut ExitCode) -> Result<(), Failure> {
    match command {
        Command::Solve { format, file } => {
            write!(out, "{}", read_problem(&file, format)?.answer()?)?
        }
        Command::Cost { start, goal, modulus } => {
            let solution = solve(&start, &goal)?;
            match modulus.as_deref().map(parse_modulus).transpose().map_err(about("--mod"))? {
                Some(modulus) => writeln!(out, "{}", solution.length().remainder(modulus))?,
                None => writeln!(out, "{}", solution.length())?,
            }
        }
        Command::At { start, goal, m } => {
            let solution = solve(&start, &goal)?;
            writeln!(
                out,
                "{}",
                solution.state_at(&solution.parse_position(&m).map_err(about("M"))?)?
            )?;
        }
        Command::Moves { start, goal, from, count } => {
            let solution = solve(&start, &goal)?;
            let cursor =
                solution.cursor_at(&solution.parse_position(&from).map_err(about("--from"))?)?;
            let count = count.as_deref().map(clamped).transpose().map_err(about("--count"))?;
            cursor
                .take(count.unwrap_or(usize::MAX))
                .try_for_each(|step| writeln!(out, "{step}"))?;
        }
        Command::Check { format, input_file, answer_file } => {
            let problem = read_problem(&input_file, format)?;
            let verdict = problem.check(read(&answer_file)?).map_err(about("answer"))?;
            *code = u8::from(verdict.kind() != VerdictKind::Correct).into();
            writeln!(out, "{verdict}")?;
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
fn clamped(text: &str) -> Result<usize, hanoi_lens::Error> {
    Ok(text
        .parse::<Count>()?
        .to_u64()
        .and_then(|number| number.try_into().ok())
        .unwrap_or(usize::MAX))
}

fn solve(start: &str, goal: &str) -> Result<Solution, Failure> {
    let start: State = start.parse().map_err(about("START"))?;
    let mut goal: State = goal.parse().map_err(about("GOAL"))?;
    if let (1, Some(peg)) = (goal.disks(), goal.peg(1)) {
        goal = State::tower(start.disks(), peg);
    }
    Ok(Solution::new(start, goal)?)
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

/// Reads a file, or standard input for `-`. One byte past the limit is enough to be refused.
fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let most = MAX_TEXT_BYTES + 1;
    let read_all = || {
        let (source, size): (Box<dyn Read>, u64) = if path == Path::new("-") {
            (Box::new(io::stdin()), 0)
        } else {
            let file = File::open(path)?;
            let size = file.metadata()?.len();
            (Box::new(file), size)
        };
        let mut bytes = Vec::with_capacity(size.min(most as u64) as usize);
        source.take(most as u64).read_to_end(&mut bytes).map(|_| bytes)
    };
    read_all().map_err(about::<io::Error>(&path.to_string_lossy()))
}

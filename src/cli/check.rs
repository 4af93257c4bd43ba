//! `hanoi check`: judges one answer, or a file of them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::arguments::{Choice, format_or_auto};
use super::error::{CommandError, about, bad_input};
use super::json::{self, ErrorRecord};
use super::{read, read_problem};
use crate::base::error::Fault;
use crate::base::limits::Limit;
use crate::check::Notation;
use crate::verdict_record::VerdictRecord;
use crate::{Error, Grading, MAX_TEXT_BYTES, Problem, Rules, Verdict, VerdictKind};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// How to read the input
    #[arg(long, value_name = "ID", default_value = "auto", value_parser = format_or_auto())]
    format: Choice,
    /// Print the verdict, or the error, as one JSON object
    #[arg(long)]
    pub(super) json: bool,
    /// Call a right answer wrong unless it is written as the judge prints it
    #[arg(long)]
    strict: bool,
    /// Call a right count incomplete unless its moves are listed
    #[arg(long)]
    require_moves: bool,
    /// How a move is written, with the fields from, to, disk and step in braces [default: inferred]
    #[arg(long, allow_hyphen_values = true)]
    pattern: Option<String>,
    /// The pegs' names, first to last, such as S,A,D [default: inferred]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    peg_names: Vec<String>,
    /// Judge each line of this file, a JSON object with "input" and "answer"; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input_file", "answer_file"])]
    pub(super) batch: Option<PathBuf>,
    /// The judge's input
    #[arg(required_unless_present = "batch")]
    input_file: Option<PathBuf>,
    /// The answer; - for standard input
    #[arg(required_unless_present = "batch")]
    answer_file: Option<PathBuf>,
}

/// What is the same for every answer of a run.
struct Grader {
    format: Choice,
    rules: Rules,
    grading: Grading,
    notation: Notation,
}

pub(super) fn run(
    options: &Options,
    rules: Rules,
    out: &mut impl Write,
    code: &mut ExitCode,
) -> Result<(), CommandError> {
    let grader = Grader {
        format: options.format,
        rules,
        grading: Grading::default().strict(options.strict).require_moves(options.require_moves),
        notation: Notation::new(options.pattern.as_deref(), &options.peg_names)
            .map_err(about("--pattern"))?,
    };
    if let Some(path) = &options.batch {
        return grader.batch(path, out, code);
    }
    let (input_file, answer_file) = options
        .input_file
        .as_ref()
        .zip(options.answer_file.as_ref())
        .expect("clap requires both files where there is no batch");
    if input_file == Path::new("-") && answer_file == input_file {
        return Err(bad_input("- -", "standard input can be read only once"));
    }
    let answer = read(answer_file)?;
    let verdict =
        grader.grade(&read_problem(rules, input_file, options.format)?, answer.as_ref())?;
    *code = u8::from(verdict.kind() != VerdictKind::Correct).into();
    let text =
        if options.json { json::line(&VerdictRecord::from(&verdict)) } else { verdict.to_string() };
    Ok(writeln!(out, "{text}")?)
}

#[derive(Deserialize)]
struct Row {
    input: String,
    answer: String,
    format: Option<String>,
    rules: Option<String>,
    pegs: Option<usize>,
}

/// A line's `id` is read by itself, so that a bad line's error has it too. It is given back as it
/// was written, since a large number would not survive being parsed.
#[derive(Default, Deserialize)]
struct Id<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
}

#[derive(Serialize)]
struct WithId<'a, T> {
    #[serde(flatten)]
    record: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
}

impl Grader {
    fn grade(&self, problem: &Problem, answer: &[u8]) -> Result<Verdict, CommandError> {
        self.notation.fit(problem.reading().puzzles[0].rules).map_err(about("--peg-names"))?;
        problem.grade_as_written(answer, self.grading, &self.notation).map_err(about("answer"))
    }

    fn grade_row(&self, line: &[u8], number: usize) -> Result<Verdict, CommandError> {
        let subject = format!("line {number} of the batch");
        if line.len() > MAX_TEXT_BYTES {
            return Err(bad_input(&subject, Error::from(Fault::Over(Limit::TextBytes))));
        }
        let row: Row = serde_json::from_slice(line).map_err(|error| bad_input(&subject, error))?;
        let format = match row.format.as_deref() {
            None => self.format,
            Some("auto") => None,
            Some(id) => Some(id.parse().map_err(about("format"))?),
        };
        let variant = row.rules.map(|id| id.parse()).transpose().map_err(about("rules"))?;
        let rules = Rules::new(
            variant.unwrap_or(self.rules.variant()),
            row.pegs.unwrap_or(self.rules.pegs()),
        )
        .map_err(about("pegs"))?;
        self.grade(&Problem::read_under(rules, row.input, format)?, row.answer.as_bytes())
    }

    /// Answers each line as it comes, so that a grader can keep one process open.
    fn batch(
        &self,
        path: &Path,
        out: &mut impl Write,
        code: &mut ExitCode,
    ) -> Result<(), CommandError> {
        let unreadable = |error| bad_input(&path.to_string_lossy(), error);
        let mut lines: Box<dyn BufRead> = if path == Path::new("-") {
            Box::new(io::stdin().lock())
        } else {
            Box::new(BufReader::new(File::open(path).map_err(unreadable)?))
        };
        let mut bytes = Vec::new();
        for number in 1.. {
            bytes.clear();
            let mut limited = lines.by_ref().take(MAX_TEXT_BYTES as u64 + 1);
            if limited.read_until(b'\n', &mut bytes).map_err(unreadable)? == 0 {
                break;
            }
            if bytes.len() > MAX_TEXT_BYTES && !bytes.ends_with(b"\n") {
                lines.skip_until(b'\n').map_err(unreadable)?;
            }
            let line = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
            if line.trim_ascii().is_empty() {
                continue;
            }
            let Id { id } = serde_json::from_slice(line).unwrap_or_default();
            let record = match self.grade_row(line, number) {
                Ok(verdict) => json::line(&WithId { record: VerdictRecord::from(&verdict), id }),
                Err(CommandError::BadInput(text, source)) => {
                    *code = ExitCode::from(2);
                    json::line(&WithId { record: ErrorRecord::new(&text, source.as_ref()), id })
                }
                Err(other) => return Err(other),
            };
            writeln!(out, "{record}")?;
            out.flush()?;
        }
        Ok(())
    }
}

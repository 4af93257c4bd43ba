//! Running the user's program once, within limits of time and output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::process_group::{self, Interrupts};
use crate::cli::error::{CommandError, bad_input};

/// How much of the end of standard error is kept, in bytes.
const ERRORS_KEPT: usize = 2000;

/// So much fits in an empty pipe on every system.
const PIPE_ROOM: usize = 512;

/// How long output is awaited after the program's end. Only a process that has left the group can
/// hold a pipe open for that long.
const LAST_OUTPUT_WAIT: Duration = Duration::from_secs(1);

pub(super) struct Program<'a> {
    name: &'a Path,
    arguments: &'a [OsString],
    interrupts: Interrupts,
}

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) time: Duration,
    pub(super) output_bytes: usize,
}

pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutputLimit,
}

#[derive(Default)]
pub(super) struct Streams {
    pub(super) output: Vec<u8>,
    /// The end of standard error.
    pub(super) errors: Vec<u8>,
    pub(super) is_input_unread: bool,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

impl<'a> Program<'a> {
    pub(super) fn new(command: &'a [OsString]) -> Result<Self, CommandError> {
        let (name, arguments) = command.split_first().ok_or(bad_input("COMMAND", "missing"))?;
        let interrupts = Interrupts::watch().map_err(|error| bad_input("signals", error))?;
        process_group::raise_stack_limit().map_err(|error| bad_input("stack", error))?;
        Ok(Self { name: Path::new(name), arguments, interrupts })
    }

    pub(super) fn run(
        &self,
        input: &str,
        limits: Limits,
    ) -> Result<(Ending, Streams), CommandError> {
        self.interrupts.held_during(|| self.run_to_end(input.as_bytes(), limits)).map_err(|error| {
            let name = self.name.display();
            let lacks_folder = error.kind() == io::ErrorKind::NotFound
                && self.name.components().count() == 1
                && self.name.is_file();
            let hint = if lacks_folder { format!("; try ./{name}") } else { String::new() };
            bad_input(&format!("cannot run {name}"), format!("{error}{hint}"))
        })
    }

    fn run_to_end(&self, input: &[u8], limits: Limits) -> io::Result<(Ending, Streams)> {
        // What waits in the pipe before the program starts shows afterwards whether it read at all.
        let (stdin, mut feed) = io::pipe()?;
        let (first, rest) = input.split_at(input.len().min(PIPE_ROOM));
        feed.write_all(first)?;
        let rest = rest.to_vec();
        // No thread is joined: each ends when its pipe closes, and none can hold up the test.
        thread::Builder::new().spawn(move || feed.write_all(&rest))?;

        let mut command = Command::new(self.name);
        command.args(self.arguments).stdin(stdin.try_clone()?);
        let mut child =
            process_group::spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        let mut streams = Streams::default();
        let ending = self.watch(&mut child, limits, &mut streams);
        if !matches!(ending, Ok(Ending::Exited(_))) {
            process_group::kill(&mut child);
            child.wait()?;
        }
        streams.is_input_unread = process_group::unread_bytes(&stdin) == Some(input.len() as u64);
        Ok((ending?, streams))
    }

    fn watch(&self, child: &mut Child, limits: Limits, kept: &mut Streams) -> io::Result<Ending> {
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(child.stdout.take(), Chunk::Output, sender.clone())?;
        forward(child.stderr.take(), Chunk::Errors, sender)?;
        let (mut since, mut wait, mut ending) = (Instant::now(), limits.time, Ending::OutOfTime);
        while !self.interrupts.is_pending() {
            let is_running = matches!(ending, Ending::OutOfTime);
            match chunks.recv_timeout(Duration::from_millis(5)) {
                Ok(Chunk::Output(bytes)) => kept.output.extend(bytes),
                Ok(Chunk::Errors(bytes)) => {
                    kept.errors.extend(bytes);
                    kept.errors.drain(..kept.errors.len().saturating_sub(ERRORS_KEPT));
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(_) if is_running => thread::sleep(Duration::from_micros(200)),
                Err(_) => break,
            }
            if kept.output.len() > limits.output_bytes {
                return Ok(Ending::OutputLimit);
            }
            if is_running && let Some(status) = child.try_wait()? {
                // What it left behind would keep the pipes open.
                process_group::kill(child);
                (since, wait, ending) = (Instant::now(), LAST_OUTPUT_WAIT, Ending::Exited(status));
            }
            // The clock is read last, so that a program that ended during a Ctrl+Z is not late.
            if since.elapsed() >= wait {
                break;
            }
        }
        Ok(ending)
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let pump = move || {
        let mut buffer = [0; 1 << 16];
        loop {
            match pipe.read(&mut buffer) {
                Ok(size @ 1..) if sender.send(label(buffer[..size].to_vec())).is_ok() => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    };
    thread::Builder::new().spawn(pump).map(drop)
}

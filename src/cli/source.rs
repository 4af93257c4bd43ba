//! The bytes of a file or of standard input.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use memmap2::Mmap;

use crate::MAX_TEXT_BYTES;

/// Copying a large file into fresh pages takes longer than solving it, so from here on it is mapped.
const MAP_FROM_BYTES: u64 = 1 << 18;

pub(crate) enum Source {
    Mapped(Mmap),
    Copied(Vec<u8>),
}

impl Source {
    /// Opens `path`, or standard input for `-`.
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return standard_input()
                .and_then(Self::map)
                .map_or_else(|| Self::copy(io::stdin()), Ok);
        }
        let file = File::open(path)?;
        Self::map(file.try_clone()?).map_or_else(|| Self::copy(file), Ok)
    }

    #[allow(unsafe_code)]
    fn map(mut file: File) -> Option<Self> {
        let is_large_file =
            file.metadata().is_ok_and(|about| about.is_file() && about.len() >= MAP_FROM_BYTES);
        if !is_large_file || file.stream_position().ok()? != 0 {
            return None;
        }
        #[cfg(unix)]
        // SAFETY: the handler only writes and exits, which a signal handler may do.
        unsafe { signal_hook::low_level::register(signal_hook::consts::SIGBUS, report_cut_file) }
            .ok()?;
        // SAFETY: the map is only read, and only for the moment that the command runs. As with any
        // tool that maps its input, another process must not rewrite the file during that moment.
        unsafe { Mmap::map(&file) }.ok().map(Self::Mapped)
    }

    /// One byte past the limit is enough to be refused, so an endless stream is not read on.
    fn copy(mut reader: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        loop {
            // Left to itself the buffer would double past the limit.
            let room = bytes.len().max(1 << 16).min(MAX_TEXT_BYTES + 1 - bytes.len());
            bytes.try_reserve_exact(room)?;
            if room == 0 || reader.by_ref().take(room as u64).read_to_end(&mut bytes)? < room {
                return Ok(Self::Copied(bytes));
            }
        }
    }
}

/// Reading a part of a map that the file no longer has raises a signal, and cannot be resumed.
#[cfg(unix)]
fn report_cut_file() {
    let _ = rustix::io::write(
        rustix::stdio::stderr(),
        b"error: a file changed while it was being read\n",
    );
    signal_hook::low_level::exit(2);
}

/// Standard input as a file, which it is after `< input.txt`.
fn standard_input() -> Option<File> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok().map(File::from);
    #[cfg(not(unix))]
    None
}

impl AsRef<[u8]> for Source {
    fn as_ref(&self) -> &[u8] {
        match self {
            Self::Mapped(map) => map,
            Self::Copied(bytes) => bytes,
        }
    }
}

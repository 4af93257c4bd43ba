//! What differs between systems: stopping a program with all that it started, its stack, and signals.

pub(super) use system::{Interrupts, describe, kill, raise_stack_limit, spawn, unread_bytes};

#[cfg(unix)]
mod system {
    use std::io::{self, PipeReader};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus};
    use std::sync::Arc;
    use std::sync::atomic::Ordering::SeqCst;
    use std::sync::atomic::{AtomicBool, AtomicUsize};

    use rustix::process::{
        Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit,
    };
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::{flag, low_level};

    /// A group of its own does not hear Ctrl+C, so while one runs, a signal that would end this
    /// process is held back until the group has been killed.
    pub(crate) struct Interrupts {
        is_idle: Arc<AtomicBool>,
        held: Arc<AtomicUsize>,
    }

    impl Interrupts {
        pub(crate) fn watch() -> io::Result<Self> {
            let this = Self { is_idle: Arc::new(true.into()), held: Arc::default() };
            for signal in
                [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&it| !is_ignored(it))
            {
                flag::register_conditional_default(signal, this.is_idle.clone())?;
                flag::register_usize(signal, this.held.clone(), signal as usize)?;
            }
            Ok(this)
        }

        pub(crate) fn held_during<T>(&self, work: impl FnOnce() -> T) -> T {
            self.is_idle.store(false, SeqCst);
            let result = work();
            self.is_idle.store(true, SeqCst);
            if self.is_pending() {
                // It fails only for a signal that it does not know.
                let _ = low_level::emulate_default_handler(self.held.load(SeqCst) as i32);
            }
            result
        }

        pub(crate) fn is_pending(&self) -> bool {
            self.held.load(SeqCst) != 0
        }
    }

    /// Whether this process was started with the signal ignored, as `nohup` does for a hang-up.
    #[allow(unsafe_code)]
    fn is_ignored(signal: i32) -> bool {
        // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
                && action.sa_sigaction == libc::SIG_IGN
        }
    }

    /// Judges let the stack have all of the memory limit. Programs inherit this process's limit.
    pub(crate) fn raise_stack_limit() -> io::Result<()> {
        let maximum = getrlimit(Resource::Stack).maximum;
        Ok(setrlimit(Resource::Stack, Rlimit { current: maximum, maximum })?)
    }

    pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub(crate) fn kill(child: &mut Child) {
        // The group may be empty already, or the program may have left it.
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = child.kill();
    }

    pub(crate) fn describe(status: ExitStatus) -> String {
        match status.signal() {
            Some(signal) => {
                format!("signal {signal} ({})", low_level::signal_name(signal).unwrap_or("unnamed"))
            }
            None => format!("exit code {}", status.code().unwrap_or_default()),
        }
    }

    pub(crate) fn unread_bytes(pipe: &PipeReader) -> Option<u64> {
        rustix::io::ioctl_fionread(pipe).ok()
    }
}

#[cfg(not(unix))]
mod system {
    use std::io::{self, PipeReader};
    use std::process::{Child, Command, ExitStatus};

    /// Windows sends Ctrl+C to every process of the console, so nothing need be held back.
    pub(crate) struct Interrupts;

    impl Interrupts {
        pub(crate) fn watch() -> io::Result<Self> {
            Ok(Self)
        }

        pub(crate) fn held_during<T>(&self, work: impl FnOnce() -> T) -> T {
            work()
        }

        pub(crate) fn is_pending(&self) -> bool {
            false
        }
    }

    /// On Windows, a program's stack is set when it is linked.
    pub(crate) fn raise_stack_limit() -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub(crate) fn kill(child: &mut Child) {
        // A tree can be found only from a root that still runs.
        if matches!(child.try_wait(), Ok(None)) {
            let id = child.id().to_string();
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output();
            let _ = child.kill();
        }
    }

    pub(crate) fn describe(status: ExitStatus) -> String {
        status.to_string()
    }

    pub(crate) fn unread_bytes(_: &PipeReader) -> Option<u64> {
        None
    }
}

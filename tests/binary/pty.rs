//! A program on a real pseudo-terminal, with an emulated screen.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{Receiver, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use crate::run::UNCHOOSE;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    pub screen: vt100::Parser,
    pub raw: Vec<u8>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
    process: Process,
    first_modes: String,
}

/// Ends with the test, whatever happens.
pub struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    pub fn wait(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                return status;
            }
            assert!(Instant::now() < deadline, "the program is still running");
            thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
}

fn side(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Pty {
    /// Runs a line of shell at 80×24, in which `$0` is the program.
    pub fn shell(script: &str) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script, UNCHOOSE]);
        command.cwd(env!("CARGO_MANIFEST_DIR"));
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        command.env_remove("NO_COLOR");
        command.env_remove("COLORTERM");
        let first_modes = modes(&*pair.master);
        let process = Process(pair.slave.spawn_command(command).unwrap());

        let (sender, output) = channel();
        let mut from_program = pair.master.try_clone_reader().unwrap();
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = from_program.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        let (screen, keyboard) =
            (vt100::Parser::new(side(24), side(80), 0), pair.master.take_writer().unwrap());
        Self {
            screen,
            raw: Vec::new(),
            master: pair.master,
            keyboard,
            output,
            reader,
            process,
            first_modes,
        }
    }

    /// Opens the visualizer, and waits for its first frame.
    pub fn open(arguments: &str) -> Self {
        let mut pty = Self::shell(&format!("exec \"$0\" {arguments}"));
        pty.sees("q quit");
        pty
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.screen.screen_mut().set_size(side(rows), side(cols));
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    fn pid(&self) -> Pid {
        Pid::from_raw(self.process.0.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    /// Waits as a shell does, until the job has stopped.
    #[track_caller]
    pub fn is_stopped(&mut self) -> &mut Self {
        self.until("the job to stop", |pty| {
            let news =
                waitpid(Some(pty.pid()), WaitOptions::UNTRACED | WaitOptions::NOHANG).unwrap();
            news.is_some_and(|(_, status)| status.stopped())
        })
    }

    /// Whether any output came within this time.
    pub fn read(&mut self, within: Duration) -> bool {
        let Ok(chunk) = self.output.recv_timeout(within) else {
            return false;
        };
        self.screen.process(&chunk);
        self.raw.extend(chunk);
        true
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(
                Instant::now() < deadline,
                "waited for {what} on\n{}",
                self.screen.screen().contents()
            );
            self.read(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen.screen().contents().contains(text))
    }

    /// Whether any cell of the screen is like this.
    pub fn shows(&self, is_wanted: impl Fn(&vt100::Cell) -> bool) -> bool {
        let screen = self.screen.screen();
        let (rows, cols) = screen.size();
        (0..rows.get())
            .any(|row| (0..cols.get()).filter_map(|col| screen.cell(row, col)).any(&is_wanted))
    }

    /// Waits until the screen, the cursor, the mouse and the line discipline are as they were.
    #[track_caller]
    pub fn is_given_back(&mut self) -> &mut Self {
        self.until("the terminal to be given back", |pty| {
            let screen = pty.screen.screen();
            let mouse_is_off = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && mouse_is_off
                && modes(&*pty.master) == pty.first_modes
        })
    }

    pub fn count(&self, bytes: &str) -> usize {
        String::from_utf8_lossy(&self.raw).matches(bytes).count()
    }

    pub fn wait(&mut self) -> ExitStatus {
        let status = self.process.wait();
        while self.read(Duration::from_millis(50)) {}
        status
    }

    /// Closes the window.
    pub fn hang_up(self) -> Process {
        // The reader holds the terminal open until it has something to pass on, and no one to take it.
        drop(self.output);
        self.master.resize(size(81, 24)).unwrap();
        self.reader.join().unwrap();
        self.process
    }
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    // macOS sets this flag itself, whenever raw mode ends.
    let pending = rustix::termios::LocalModes::PENDIN.bits();
    let local = modes.local_flags.bits() & !pending;
    format!("{:?}", (modes.input_flags, modes.output_flags, local, modes.control_chars))
}

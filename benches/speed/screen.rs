//! How soon the visualizer answers, seen through a pseudo-terminal.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::timing::{PROGRAM, compare, once, printing, report, unchoose};

const PROBLEMS: [&str; 10] = [
    "queens",
    "sudoku",
    "color",
    "knight",
    "maze",
    "word-search",
    "subsets",
    "permutations",
    "combination-sum",
    "word-break",
];
const SIZE: PtySize = PtySize { rows: 55, cols: 200, pixel_width: 0, pixel_height: 0 };
const TRIES: usize = 20;
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

pub(crate) struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    pub(crate) fn open(line: &str) -> Self {
        let pty = native_pty_system().openpty(SIZE).expect("a pseudo-terminal opens");
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(line.split(' '));
        command.env("TERM", "xterm-256color");
        let mut reader = pty.master.try_clone_reader().expect("it can be read");
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let side = |cells| NonZeroU16::new(cells).expect("the screen is not empty");
        Self {
            child: pty.slave.spawn_command(command).expect("the program starts"),
            keyboard: pty.master.take_writer().expect("it can be written"),
            output,
            parser: vt100::Parser::new(side(SIZE.rows), side(SIZE.cols), 0),
            _master: pty.master,
        }
    }

    pub(crate) fn process_id(&self) -> u32 {
        self.child.process_id().expect("the program is running")
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).expect("the program is running");
    }

    /// Waits until the status line shows a step that passes the test.
    fn await_step(&mut self, wanted: impl Fn(u64) -> bool) {
        while !self.step().is_some_and(&wanted) {
            let bytes =
                self.output.recv_timeout(Duration::from_secs(60)).expect("the screen changes");
            self.parser.process(&bytes);
        }
    }

    /// The time from a key to the end of the frame that it causes.
    fn frame_after(&mut self, key: &str) -> f64 {
        once(|| {
            self.press(key);
            let mut frame = Vec::new();
            while !frame.ends_with(END_OF_FRAME) {
                frame.extend(self.output.recv().expect("a frame comes"));
            }
        })
    }

    fn step(&self) -> Option<u64> {
        let text = self.parser.screen().contents();
        let status = text.lines().find(|line| line.contains("backtracks "))?;
        let mut words = status.split_whitespace().skip_while(|&word| word != "step");
        words.nth(1)?.replace(',', "").parse().ok()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub(crate) fn respond() {
    let baseline = printing(&mut unchoose("--version"), "unchoose");
    report("baseline: start, print the version and exit", baseline, "");
    for problem in PROBLEMS {
        let first_frame = |_| {
            let mut terminal = None;
            once(|| terminal.insert(Terminal::open(problem)).await_step(|step| step == 0))
        };
        let best = (0..TRIES).map(first_frame).fold(f64::MAX, f64::min);
        compare(&format!("first frame of {problem}"), best, baseline);
    }

    let far = 10_000_000_000;
    let mut terminal = Terminal::open(&format!("queens 16 --step {far}"));
    terminal.await_step(|step| step == far);
    let step_back = |back| {
        terminal.press("h");
        once(|| terminal.await_step(|step| step == far - back as u64))
    };
    let worst = (1..=TRIES).map(step_back).fold(0.0, f64::max);
    compare("a step back from ten billion, at worst", worst, baseline);

    // No solution comes soon enough to pause a search this large.
    let go_home = |_| {
        let mut terminal = Terminal::open("queens 40 --play");
        terminal.await_step(|_| true);
        terminal.press(&"+".repeat(40));
        terminal.await_step(|step| step > 10_000_000);
        terminal.press("\x1b[H");
        once(|| terminal.await_step(|step| step == 0))
    };
    let worst = (0..TRIES).map(go_home).fold(0.0, f64::max);
    compare("Home while playing at top speed, at worst", worst, baseline);
}

pub(crate) fn frames() {
    let baseline = printing(&mut unchoose("--version"), "unchoose");
    report("baseline: start, print the version and exit", baseline, "");
    for (line, keys) in [
        ("queens", ""),
        ("queens --step 9000", "t"),
        ("queens 64 --step 5000", ""),
        ("sudoku --strategy forward", ""),
        ("queens --panes board,map", ""),
        ("queens 14 --step 200000000 --panes board,map", ""),
        ("color", ""),
        ("knight 8", ""),
        ("maze", ""),
        ("permutations", ""),
    ] {
        let median = median_frame(&mut Terminal::open(line), keys, "l");
        compare(&format!("key to frame, median: {line} {keys}"), median, baseline);
    }
}

/// The time from `key` to its frame, once the `opening` keys are pressed.
pub(crate) fn median_frame(terminal: &mut Terminal, opening: &str, key: &str) -> f64 {
    terminal.await_step(|_| true);
    terminal.press(opening);
    // The search for the total takes up to three seconds, and would be timed too.
    thread::sleep(Duration::from_millis(3_500));
    terminal.output.try_iter().for_each(drop);
    let mut times: Vec<f64> = (0..TRIES).map(|_| terminal.frame_after(key)).collect();
    times.sort_by(f64::total_cmp);
    times[TRIES / 2]
}

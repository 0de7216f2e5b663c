//! What must hold of each reader, whatever it is given. `.fuzz/` and a property test both call it.

use crate::input::{self, LongText, MazeOptions, Source};
use crate::player::CodeStyle;
use crate::program::{ProgramOptions, Run};
use crate::scene::Window;
use crate::search::{Budget, Goal};
use crate::settings::{Request, Settings, ViewOptions};
use crate::teaching::Lesson;

/// Panics if what it has read is unsound. A refusal is always sound.
type Reader = fn(&Source);

pub(crate) const READERS: [(&str, Reader); 10] = [
    ("text", text),
    ("sudoku", sudoku),
    ("graph", graph),
    ("maze", maze),
    ("letters", letters),
    ("words", words),
    ("answers", answers),
    ("log", log),
    ("lesson", lesson),
    ("recording", recording),
];

thread_local! {
    /// Students' work is judged against each of these. They are small, so that a few bytes solve them.
    static EXERCISES: [Settings; 13] = [
        "queens 4",
        "sudoku 12.434....4343..",
        "color",
        "knight 3x4",
        "maze",
        "word-search",
        "subsets 1 2 2",
        "permutations ABC",
        "combination-sum",
        "word-break", "subset-sum 1 2 2 3 --target 5", "hamiltonian", "knapsack",
    ]
    .map(|line| {
        let words = line.split(' ').map(String::from).collect();
        Settings::load(Request::parse::<ViewOptions>(words).unwrap().0).unwrap()
    });
}

/// Gives the bytes of a file to the reader of this name.
pub fn fuzz(reader: &str, bytes: &[u8]) {
    let Some((_, read)) = READERS.iter().find(|(name, _)| *name == reader) else {
        panic!("the readers are {:?}", READERS.map(|(name, _)| name));
    };
    let source = Source::from_reader("file", bytes).ok();
    if reader == "text" {
        let long = LongText::from_reader("file", bytes).ok().map(|text| text.part(0..text.len()));
        assert_eq!(long.as_ref(), source.as_ref().map(|source| &source.text));
    }
    source.inspect(read);
}

fn text(source: &Source) {
    assert!(!source.text.contains(['\0', '\r', '\u{feff}']));
}

fn sudoku(source: &Source) {
    for puzzle in input::read_sudokus(source, None).unwrap_or_default() {
        let (side, cells) = (puzzle.boxes.area(), puzzle.cells.cells());
        assert!((4..=25).contains(&side) && cells.len() == side * side);
        assert!(cells.iter().all(|&value| usize::from(value) <= side));
    }
}

fn graph(source: &Source) {
    if let Ok(graph) = input::read_graph(source) {
        assert!(graph.vertex_count() > 0);
        assert!(graph.edges().all(|(a, b)| a != b));
    }
}

fn maze(source: &Source) {
    let explicit = MazeOptions {
        start: "0,0".parse().ok(),
        goal: "1,1".parse().ok(),
        wall: Some('#'),
        ..MazeOptions::default()
    };
    for options in [MazeOptions::default(), explicit] {
        if let Ok(maze) = input::read_maze(source, options) {
            assert!(maze.walls.size().contains(maze.start) && !maze.goals.is_empty());
            assert!(maze.goals.iter().all(|&goal| maze.walls.size().contains(goal)));
        }
    }
}

fn letters(source: &Source) {
    assert!(input::read_letters(source).map_or(true, |grid| grid.cells.size().area() > 0
        && grid.cells.cells().iter().all(|&letter| (letter as usize) < grid.alphabet.len())));
}

fn words(source: &Source) {
    let arguments = Vec::from_iter(source.text.split('\n').map(String::from));
    for words in [input::read_words(source), input::split_items(&arguments)].into_iter().flatten() {
        assert!(!words.is_empty() && !words.iter().any(String::is_empty));
    }
}

fn answers(source: &Source) {
    let Ok(printout) = input::LongText::from_reader("f", source.text.as_bytes()) else { return };
    for settings in EXERCISES.with(Clone::clone) {
        let Ok(mut checker) = settings.answer_checker(source.text.len().is_multiple_of(2)) else {
            continue;
        };
        let finding = checker.check(&printout);
        assert!(!finding.remarks.is_empty());
        assert!(finding.line.is_none_or(|line| (1..=source.lines().count()).contains(&line)));
    }
}

fn log(source: &Source) {
    for settings in EXERCISES.with(Clone::clone) {
        let Some(log) = settings.judge(source) else { continue };
        let mut replay = log.replay();
        for goal in [Goal::step(log.first_fault().unwrap_or(0)), Goal::END] {
            replay.seek(goal, Budget::unlimited());
            replay.scene(Window::new(9, 9));
            assert!(!replay.narration().sentence.is_empty());
        }
    }
}

fn lesson(source: &Source) {
    if let Ok(lesson) = Lesson::read("file", source, None) {
        assert!(lesson.slides.iter().all(|slide| slide.from <= slide.until));
    }
}

fn recording(source: &Source) {
    let Ok(run) = Run::read("file", source.text.as_bytes(), None) else { return };
    let options = ProgramOptions { function: None, solves: Some("queens 5".into()) };
    let mut replay =
        Settings::of_run("file".into(), options, Some(run), Vec::new()).unwrap().player();
    while replay.advance().is_some_and(|step| step < 100) {
        replay.scene(Window::new(9, 9));
        replay.code(CodeStyle::default());
        assert!(!replay.narration().sentence.is_empty());
    }
}

use anyhow::Result;
use clap::{Args, Command};

use super::*;
use crate::fast::Tally;
use crate::problems::{Field, Form, Method};
use crate::search::{Budget, Goal};

impl Settings {
    /// The settings that this command line names, such as `queens 4 --by columns`.
    pub(crate) fn of(line: &str) -> Self {
        Self::try_of(line).unwrap()
    }

    pub(crate) fn try_of(line: &str) -> Result<Self> {
        Self::load(Request::parse::<ViewOptions>(shlex::split(line).unwrap())?.0)
    }

    /// How many choices the whole search places and prunes, and how many solutions it finds.
    pub(crate) fn figures(&self) -> [u64; 3] {
        let mut player = self.player();
        player.seek(Goal::END, Budget::unlimited());
        let totals = player.position().totals;
        [totals.placed, totals.pruned, totals.solutions]
    }

    pub(crate) fn sentence_at(&self, step: u64) -> String {
        let mut player = self.player();
        player.seek(Goal::step(step), Budget::unlimited());
        player.narration().sentence
    }

    /// What `print` prints.
    pub(crate) fn generated(&self) -> String {
        self.request().problem.generated().unwrap().unwrap()
    }

    /// What `count` prints, where a fast solver does the work.
    pub(crate) fn counted(&self) -> Result<u64> {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let fast = self.fast_count(Tally { unique: false, progress: &|_, _| {} }, &threads);
        fast.unwrap_or_else(|| Ok(self.answers(None).count() as u64))
    }
}

pub(crate) fn problem_names() -> Vec<&'static str> {
    ProblemArgs::all().iter().map(|problem| problem.facts().name).collect()
}

#[test]
fn any_spelling_prints_back_as_one_command_line() {
    for (typed, printed) in [
        ("", "unchoose queens"),
        ("6", "unchoose queens 6"),
        ("--by columns 6", "unchoose queens 6 --by columns"),
        ("--given 0,1 queens --given=2,0 4", "unchoose queens 4 --given 0,1 --given 2,0"),
        ("knight --closed 3X10 --order natural", "unchoose knight 3x10 --closed --order natural"),
        ("subsets --bug skip-undo -- -a 'b c'", "unchoose subsets --bug skip-undo -- -a 'b c'"),
        ("color --placed 0=b//2=G", "unchoose color --placed 0=b/2=G"),
        ("word-search A-/-A --word=-A --step 0", "unchoose word-search A-/-A --word=-A --step 0"),
    ] {
        let line = |words| {
            let (request, view) = Request::parse(words).unwrap();
            request.command_line(None).seen_with(&view)
        };
        let first = line(shlex::split(typed).unwrap());
        assert_eq!(first.to_string(), printed);
        assert_eq!(line(first.to_args()), first);
    }
}

/// What a form leaves out would be lost from the menu, and from the command that resumes.
#[test]
fn every_problem_is_listed_and_every_argument_is_a_field() {
    let problems = grammar::problems();
    assert!(problems.get_subcommands().map(Command::get_name).eq(problem_names()));

    let view = ViewOptions::augment_args(Command::new("view"));
    assert!(
        view.get_arguments()
            .all(|arg| ViewOptions::default().fields().iter().any(|field| field.is(arg)))
    );
    for mut problem in ProblemArgs::all() {
        let fields = Form::read(|form| {
            problem.fields(form);
            Method::default().fields(form, |_| true);
        });
        let fields = [fields, Request::new(problem.clone()).fields()].concat();
        for arg in problem.command().get_arguments() {
            let field = fields.iter().find(|field| field.is(arg));
            assert_eq!(field.map(Field::is_option), Some(!arg.is_positional()), "{arg:?}");
        }
    }
}

#[test]
fn an_option_that_is_given_at_its_default_still_counts_as_given() {
    let view = |line: &str| Request::parse::<ViewOptions>(shlex::split(line).unwrap()).unwrap().1;
    let shown = view("--speed 4 --grain event").over(&view("--speed 8 --grain move --theme dark"));
    assert_eq!(shown, view("--speed 4 --grain event --theme dark"));
}

#[test]
fn one_word_for_subsets_is_one_item_with_a_note() {
    let notes = |line| Settings::of(line).notes_in_words();
    assert!(notes("subsets abc").is_some_and(|notes| notes.contains("for one item")));
    assert_eq!([notes("subsets a"), notes("subsets ab c")], [None, None]);
}

/// Students are handed these seeds, so nothing here may ever change.
#[test]
fn a_seed_gives_the_puzzle_that_it_always_gave() {
    for (line, puzzle) in [
        (
            "maze --random 1 --size 7x9",
            "S#......./.#.#####./.#.....#./.#.#.###./...#...#./####.#.#./........G/",
        ),
        ("color --random 1 --size 6", "0:123/1:025/2:01345/3:02/4:25/5:124/"),
        (
            "sudoku --random 1",
            "395..6271/...9..84./......6..//73....9.2/..4.6.31./81.7.356.//94......5/6.2..41.8/..3..14../",
        ),
    ] {
        let text = Settings::of(line).generated();
        assert_eq!(text.replace([' ', '|', '-', '+'], "").replace('\n', "/"), puzzle);
    }
    let digest = |line: &str| {
        let texts = (0..5)
            .map(|seed| Settings::of(&format!("{line} --random {}", u64::MAX - seed)).generated());
        String::from_iter(texts)
            .bytes()
            .fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let lines = [
        "maze",
        "maze --size 20x30",
        "color",
        "color --size 40",
        "sudoku --box 2x2",
        "sudoku --box 2x3",
    ];
    assert_eq!(
        lines.map(digest),
        [2114760729, 3096969709, 3551260671, 4186815925, 1747324165, 1901749596]
    );
}

use anyhow::Result;
use clap::{Args, Command};

use super::*;
use crate::fast::Tally;
use crate::problems::{Field, Form, Method};

impl Settings {
    /// The settings that this command line names, such as `queens 4 --by columns`.
    pub(crate) fn of(line: &str) -> Self {
        Self::try_of(line).unwrap()
    }

    pub(crate) fn try_of(line: &str) -> Result<Self> {
        Self::load(Request::parse::<ViewOptions>(shlex::split(line).unwrap())?.0)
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

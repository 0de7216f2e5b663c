//! The maze's command line, and the puzzle that it names.

use std::sync::Arc;

use anyhow::Result;
use clap::Args;

use super::dead_end_memo::DeadEndMemo;
use super::drawing::draw;
use super::rules::Maze;
use crate::input::{MazeOptions, Source, read_maze};
use crate::player::{Player, watch};
use crate::problems::marking::AnswerReader;
use crate::problems::path::{self, Rules, Squares, Walk};
use crate::problems::{Answers, Format, Method, Puzzle, Tally};
use crate::scene::Square;
use crate::text::counted;

const EXAMPLE: &str = include_str!("../../../assets/examples/maze.txt");

#[derive(Args, Clone, Debug)]
pub(crate) struct MazeArgs {
    /// The maze, or - for standard input [default: an example]
    file: Option<String>,
    /// Where the path starts [default: as the file marks it]
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    start: Option<Square>,
    /// Where it ends [default: as the file marks it]
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    goal: Option<Square>,
    /// The symbol that stands for a wall [default: told from the file]
    #[arg(long, value_name = "CHAR")]
    wall: Option<char>,
}

impl MazeArgs {
    pub(crate) fn load(self) -> Result<Arc<dyn Puzzle>> {
        let Self { file, start, goal, wall } = self;
        let source = match file {
            Some(file) => Source::read(&file)?,
            None => Source::new("the example maze", EXAMPLE),
        };
        let map = read_maze(&source, MazeOptions { start, goal, wall })?;
        Ok(Arc::new(MazePuzzle(Arc::new(Maze::new(map)))))
    }
}

struct MazePuzzle(Arc<Maze>);

impl Puzzle for MazePuzzle {
    fn title(&self) -> String {
        format!("{} maze", self.0.size())
    }

    fn player(&self, method: Method) -> Box<dyn Player> {
        watch(Walk::new(self.0.clone(), method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        path::format_answer(self.0.size(), answer, format, |way| draw(&self.0, way))
    }

    fn obstacle(&self) -> Option<String> {
        let (maze, start) = (&self.0, self.0.map.start);
        let reached = Squares::none(maze.size()).flood(start, |square| maze.exits(square));
        let walled_off = !reached.iter().any(|&square| maze.goals.contains(square));
        walled_off.then(|| {
            format!(
                "Walls close in the start, {start}: it reaches {}, but not {}.",
                counted(reached.len() as u64 - 1, "other square"),
                maze.target()
            )
        })
    }

    fn fast_answers(&self, _: Option<u64>) -> Option<Answers<'_>> {
        Some(DeadEndMemo::new(self.0.clone()).answers())
    }

    fn fast_count(&self, tally: Tally) -> Option<Result<u64>> {
        Some(Ok(path::count(DeadEndMemo::new(self.0.clone()), tally)))
    }

    fn answer_reader(&self) -> Option<&dyn AnswerReader> {
        Some(&self.0)
    }
}

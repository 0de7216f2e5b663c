//! The maze's command line, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::Args;

use super::drawing::draw;
use super::rules::Maze;
use crate::input::{MazeOptions, Notes, Source, read_maze};
use crate::player::{Player, watch};
use crate::problems::shared::path;
use crate::problems::{Bug, Facts, Form, Format, Method, Puzzle, naming_defaults};
use crate::scene::Square;
use crate::text::{Coordinates, Notation, TypedSquare};

const EXAMPLE: &str = include_str!("../../../assets/examples/maze.txt");

pub(crate) const FACTS: Facts = Facts {
    bugs: &[Bug::SkipUndo, Bug::SharedSolution],
    log_fields: &["row", "col"],
    ..Facts::named("maze")
};

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct MazeArgs {
    /// The maze, or - for standard input
    file: Option<String>,
    /// Where the path starts
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    start: Option<TypedSquare>,
    /// Where it ends
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    goal: Option<TypedSquare>,
    /// The symbol that stands for a wall
    #[arg(long, value_name = "CHAR")]
    wall: Option<char>,
}

impl MazeArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.file("file", &mut self.file, "an example");
        form.square("--start", &mut self.start, "as the file marks it");
        form.square("--goal", &mut self.goal, "as the file marks it");
        form.value("--wall", &mut self.wall, "told from the file", str::parse);
    }

    pub(crate) fn load(&self, notation: Notation, notes: &mut Notes) -> Result<Maze> {
        let Self { ref file, start, goal, wall } = *self;
        let coordinates = Coordinates::on_grid(notation);
        let read = |option: &str, typed: Option<TypedSquare>| {
            let square =
                typed.map(|typed| coordinates.read(typed).map(|[row, col]| Square::new(row, col)));
            square.transpose().map_err(|cause| anyhow!("{option} {cause}"))
        };
        let (start, goal) = (read("--start", start)?, read("--goal", goal)?);
        let source = match file {
            Some(file) => Source::read(file)?,
            None => Source::new("the example maze", EXAMPLE),
        };
        let options = MazeOptions { start, goal, wall, notation };
        let mut maze = Maze::new(source.parse(notes, |source| read_maze(source, options))?);
        maze.path.coordinates = coordinates;
        Ok(maze)
    }
}

impl Puzzle for Maze {
    fn title(&self) -> String {
        format!("{} maze", self.path.size)
    }

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
        watch(self.with_method(method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        path::format_answer(self.path.size, answer, format, |way| draw(self, way))
    }
}

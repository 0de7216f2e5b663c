//! The maze's command line, and the puzzle that it names.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use clap::Args;

use super::drawing::draw;
use super::random;
use super::rules::Maze;
use crate::input::{MazeOptions, Notes, Source, read_maze};
use crate::player::{Player, watch};
use crate::problems::shared::path;
use crate::problems::{
    Bug, Facts, FieldKind, Form, Format, Incomplete, Method, Puzzle, naming_defaults,
};
use crate::scene::{Size, Square};
use crate::text::{Coordinates, Notation, TypedSquare, whole_number};

const EXAMPLE: &str = include_str!("../../../assets/examples/maze.txt");

const USUAL_SIZE: Size = Size { rows: 11, cols: 15 };
/// Smaller mazes need no backtracking, and larger files are not read.
const SIDES: RangeInclusive<usize> = 5..=2_001;

pub(crate) const FACTS: Facts = Facts {
    bugs: &[Bug::SkipUndo, Bug::SharedSolution],
    log_fields: &["row", "col"],
    has_random: true,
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
    /// Make up a maze with loops, from this whole number
    #[arg(long, value_name = "SEED", value_parser = whole_number, allow_negative_numbers = true, conflicts_with_all = ["file", "wall"])]
    random: Option<u64>,
    /// The rows and columns of that maze
    #[arg(long, value_name = "RxC", value_parser = size)]
    size: Option<Size>,
}

fn size(text: &str) -> Result<Size, String> {
    let size =
        text.parse::<usize>().map(|side| Size::new(side, side)).or_else(|_| text.parse()).ok();
    let size = size.filter(|size| SIDES.contains(&size.rows) && SIDES.contains(&size.cols));
    size.ok_or(format!(
        "expected a size such as 11x15, with sides from {} to {}",
        SIDES.start(),
        SIDES.end()
    ))
}

impl MazeArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.file_or_seed("file", FieldKind::File, &mut self.file, "an example", &mut self.random);
        form.size("--size", &mut self.size, "11x15", size);
        form.square("--start", &mut self.start, "as the file marks it");
        form.square("--goal", &mut self.goal, "as the file marks it");
        form.value("--wall", &mut self.wall, "told from the file", str::parse);
    }

    /// The file that `--random` makes up.
    pub(crate) fn generated(&self) -> Result<Option<String>> {
        ensure!(
            self.size.is_none() || self.random.is_some(),
            Incomplete("--size needs --random SEED")
        );
        Ok(self.random.map(|seed| random::maze(seed, self.size.unwrap_or(USUAL_SIZE))))
    }

    pub(crate) fn load(&self, notation: Notation, notes: &mut Notes) -> Result<Maze> {
        let Self { ref file, start, goal, wall, .. } = *self;
        let coordinates = Coordinates::on_grid(notation);
        let read = |option: &str, typed: Option<TypedSquare>| {
            let square =
                typed.map(|typed| coordinates.read(typed).map(|[row, col]| Square::new(row, col)));
            square.transpose().map_err(|cause| anyhow!("{option} {cause}"))
        };
        let (start, goal) = (read("--start", start)?, read("--goal", goal)?);
        let source = match (self.generated()?, file) {
            (Some(text), _) => Source::new("the random maze", text),
            (None, Some(file)) => Source::read(file)?,
            (None, None) => Source::new("the example maze", EXAMPLE),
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

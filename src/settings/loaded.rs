//! A request whose files have been read, and whose options apply.

use std::rc::Rc;

use anyhow::{Context, Result, ensure};

use super::placements::Placements;
use super::problem::Parts;
use super::{Request, Start, problems_that};
use crate::check::Log;
use crate::input::Note;
use crate::player::{Move, Player};
use crate::problems::{Facts, Form, Method, Puzzle, word};
use crate::scene::{Scene, Window};
use crate::text::{Coordinates, Notation, separated};

#[derive(Clone)]
pub(crate) struct Settings {
    request: Request,
    /// The puzzle that is searched.
    pub(super) parts: Parts,
    /// Every puzzle of the input. Commands that can take only one take the first.
    batch: Rc<[Parts]>,
    notes: Rc<[Note]>,
    root: Root,
}

/// A [`Start`] that has been read.
#[derive(Clone)]
enum Root {
    Fresh,
    /// The moves, and the search that goes on from them.
    Placed(Vec<Move>, Rc<dyn Player>),
    Log(Rc<Log>),
}

impl Settings {
    pub(crate) fn load(request: Request) -> Result<Self> {
        request.admit(request.method)?;
        let (facts, notation) = (request.facts(), request.notation());
        ensure!(
            facts.fitting(notation) == notation,
            "--notation chess does not apply to {}; it applies to {}",
            facts.name,
            problems_that(|facts| facts.has_chessboard)
        );
        let mut notes = Vec::new();
        let batch: Rc<[Parts]> = request.problem.load(notation, &mut notes)?.into();
        let parts = batch.first().context("the input holds no puzzle")?.clone();
        parts.puzzle.admit(request.method)?;
        let start = request.start.clone();
        Self { request, parts, batch, notes: notes.into(), root: Root::Fresh }.starting(start)
    }

    /// The same puzzle and method, from another start.
    fn starting(&self, start: Start) -> Result<Self> {
        let fresh = self.fresh();
        let root = match &start {
            Start::Fresh => Root::Fresh,
            Start::Placed(placements) if self.batch.len() > 1 => {
                let which = || {
                    format!("--placed, in {} ({} picks one)", fresh.title(), self.facts().picked_by)
                };
                fresh.place(placements).with_context(which)?
            }
            Start::Placed(placements) => fresh.place(placements).context("--placed")?,
            Start::Log(path) => Root::Log(fresh.judge_log(path)?.into()),
        };
        Ok(Self { request: Request { start, ..fresh.request }, root, ..fresh })
    }

    fn place(&self, placements: &Placements) -> Result<Root> {
        self.check_placeable()?;
        let player = self.player();
        let moves = placements.moves(self)?;
        if moves.is_empty() {
            return Ok(Root::Fresh);
        }
        let begun = player.with_moves(&moves).map_err(anyhow::Error::msg)?;
        Ok(Root::Placed(moves, begun.into()))
    }

    /// Refuses to ask about a choice that a recorded program may never have made.
    pub(crate) fn check_rules_known(&self) -> Result<()> {
        ensure!(
            self.diagnosis().is_none(),
            "this is only what the program did, so no other choice can be tried"
        );
        Ok(())
    }

    pub(crate) fn check_placeable(&self) -> Result<()> {
        self.check_rules_known()?;
        ensure!(
            !matches!(self.player().scene(Window::new(1, 1)), Scene::Strips(_)),
            "choosing by hand is for boards and graphs, and {} has neither",
            self.facts().name
        );
        Ok(())
    }

    /// The problem's own search, from its own start.
    pub(crate) fn fresh(&self) -> Self {
        let request = Request { start: Start::Fresh, ..self.request.clone() };
        Self { request, root: Root::Fresh, ..self.clone() }
    }

    /// The same, with the search rooted where these moves lead.
    pub(crate) fn begun_with(&self, moves: &[Move]) -> Result<Self> {
        match moves {
            [] => Ok(self.fresh()),
            _ => self.starting(Start::Placed(Placements::of(moves, &self.fresh()))),
        }
    }

    /// The same search, in this notation or the nearest that applies. Its arguments are rewritten.
    pub(crate) fn in_notation(&self, notation: Notation) -> Result<Self> {
        let notation = self.facts().fitting(notation);
        if notation == self.notation() {
            return Ok(self.clone());
        }
        let (from, mut request) = (self.coordinates(), self.fresh().request);
        Form::renotate(from, Coordinates { notation, ..from }, |form| request.problem.fields(form));
        request.notation = Some(notation).filter(|&notation| notation != Notation::Zero);
        let fresh = Self::load(request)?;
        match &self.root {
            Root::Placed(moves, _) => fresh.begun_with(moves),
            Root::Fresh | Root::Log(_) => fresh.starting(self.request.start.clone()),
        }
    }

    /// The same question at another size, for a problem that has one.
    pub(crate) fn resized(&self, size: usize) -> Result<Self> {
        let mut request = self.request.clone();
        let argument = request.fields().into_iter().find(|field| !field.is_option());
        let argument = self
            .size()
            .and(argument)
            .with_context(|| format!("{} has no size to change", self.title()))?;
        request.enter(argument.name, vec![size.to_string()])?;
        Self::load(request)
    }

    /// These settings or, if no input was typed, the problem's example for a race.
    pub(crate) fn for_race(self) -> Result<Self> {
        let mut request = self.request.clone();
        request.problem.take_race_example();
        if request.fields() == self.request.fields() { Ok(self) } else { Self::load(request) }
    }

    /// These settings for each puzzle of an input that holds many. A log is of one.
    pub(crate) fn batch(&self) -> Result<Option<impl Iterator<Item = Self>>> {
        let each = || {
            self.batch.iter().map(|parts| {
                Self { parts: parts.clone(), ..self.clone() }.starting(self.request.start.clone())
            })
        };
        if self.batch.len() == 1 || self.log().is_some() {
            return Ok(None);
        }
        // Any refusal comes before the first answer is printed.
        if !self.placed().is_empty() {
            each().try_for_each(|settings| settings.map(drop))?;
        }
        Ok(Some(each().flatten()))
    }

    /// How the input was read, and what was odd about it.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let one_of_many = (self.batch.len() > 1 && self.log().is_some()).then(|| {
            format!(
                "the input holds {} puzzles, and the log is held to the first; {} picks another",
                separated(self.batch.len()),
                self.facts().picked_by
            )
        });
        self.notes
            .iter()
            .cloned()
            .chain(one_of_many.map(|text| Note { is_warning: true, text, ..Note::default() }))
            .collect()
    }

    /// The same, as the screen says it.
    pub(crate) fn notes_in_words(&self) -> Option<String> {
        let sentences = Vec::from_iter(self.notes().iter().map(Note::sentence));
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    pub(crate) fn request(&self) -> &Request {
        &self.request
    }

    pub(crate) fn facts(&self) -> &'static Facts {
        self.request.facts()
    }

    pub(crate) fn notation(&self) -> Notation {
        self.request.notation()
    }

    pub(crate) fn coordinates(&self) -> Coordinates {
        match self.facts().has_chessboard.then(|| self.player().scene(Window::new(1, 1))) {
            Some(Scene::Board(board)) => {
                Coordinates::on_chessboard(self.notation(), board.size.rows)
            }
            _ => Coordinates::on_grid(self.notation()),
        }
    }

    pub(crate) fn method(&self) -> Method {
        self.request.method
    }

    pub(crate) fn puzzle(&self) -> &dyn Puzzle {
        &*self.parts.puzzle
    }

    /// The choices that were made by hand before the search begins.
    pub(crate) fn placed(&self) -> &[Move] {
        match &self.root {
            Root::Placed(moves, _) => moves,
            Root::Fresh | Root::Log(_) => &[],
        }
    }

    pub(crate) fn log(&self) -> Option<&Log> {
        match &self.root {
            Root::Log(log) => Some(log),
            Root::Fresh | Root::Placed(..) => None,
        }
    }

    pub(crate) fn title(&self) -> String {
        let title = self.puzzle().title();
        match &self.root {
            Root::Fresh => title,
            Root::Placed(moves, _) => format!("{title}, {} by hand", separated(moves.len())),
            Root::Log(_) => format!("{title}, from a log"),
        }
    }

    /// The method in a word or two.
    pub(crate) fn how(&self) -> String {
        let method = self.method();
        match (method.bug, self.facts().name_of(method).as_str()) {
            (Some(bug), _) => format!("bug: {}", word(bug)),
            (None, "backtrack") => "backtracking".into(),
            (None, "bound") => "branch and bound".into(),
            (None, name) => name.trim_start_matches("backtrack+").into(),
        }
    }

    /// The N that can be changed. A log is of one size.
    pub(crate) fn size(&self) -> Option<usize> {
        self.puzzle().size().filter(|_| self.log().is_none())
    }

    /// The search, at step 0.
    pub(crate) fn player(&self) -> Box<dyn Player> {
        match &self.root {
            Root::Fresh => self.parts.puzzle.clone().search(self.method()),
            Root::Placed(_, begun) => begun.fork(),
            Root::Log(log) => log.replay(),
        }
    }
}

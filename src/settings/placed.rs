//! `--placed`: a search that starts from some choices made by hand.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::Settings;
use crate::player::{Move, Player};
use crate::problems::{Format, Method, Puzzle};
use crate::scene::{Scene, Spot, Window};
use crate::text::quoted;
use crate::text::{listed, separated};

const OPTION: &str = "placed";

#[derive(Args)]
#[command(next_help_heading = "Search", about = None, long_about = None)]
pub(super) struct PlacedOption {
    /// Start from these choices: squares as 0,1/2,0, digits as 0,2=4, colours as VERTEX_NUMBER=B
    #[arg(long, value_name = "CHOICES", conflicts_with = "log")]
    pub(super) placed: Option<String>,
}

impl Settings {
    /// The same settings, with the search rooted where these moves lead.
    pub(crate) fn begun_with(&self, moves: &[Move]) -> Result<Self> {
        if moves.is_empty() {
            return Ok(self.clone());
        }
        let begun = Begun { puzzle: self.puzzle.clone(), moves: moves.into() };
        begun.admit(self.method)?;
        let player = self.player();
        let spelled: Vec<_> = moves.iter().map(|&hand| spell(&*player, hand)).collect();
        let mut line = self.line.clone();
        line.options.retain(|(name, _)| name != OPTION);
        line.options.push((OPTION.into(), Some(spelled.join("/"))));
        Ok(Self { line, puzzle: Arc::new(begun), ..self.clone() })
    }

    /// The problem's own search from its own start, and the moves that these settings begin with.
    pub(crate) fn unbegun(&self) -> Result<(Self, Vec<Move>)> {
        let mut line = self.line.clone();
        line.options.retain(|(name, _)| name != OPTION && name != "log");
        let bare = if line == self.line { self.clone() } else { Self::from_line(&line)? };
        let placed = self.line.options.iter().find(|(name, _)| name == OPTION);
        let moves = bare.read_moves(placed.and_then(|(_, text)| text.as_deref()).unwrap_or(""))?;
        Ok((bare, moves))
    }

    pub(super) fn placing(&self, text: &str) -> Result<Self> {
        self.read_moves(text).and_then(|moves| self.begun_with(&moves)).context("--placed")
    }

    fn read_moves(&self, text: &str) -> Result<Vec<Move>> {
        let player = self.player();
        ensure!(
            !matches!(player.scene(Window::new(1, 1)), Scene::Strips(_)),
            "choosing by hand is for boards and graphs, and {} has neither",
            self.line.problem
        );
        text.split('/').filter(|word| !word.is_empty()).map(|word| read(&*player, word)).collect()
    }
}

fn spell(player: &dyn Player, Move { spot, option }: Move) -> String {
    let place = match spot {
        Spot::Square(square) => format!("{},{}", square.row, square.col),
        Spot::Index(index) => index.to_string(),
    };
    match &player.probe(spot)[..] {
        [_] => place,
        options => format!("{place}={}", options[option].choice.label),
    }
}

fn read(player: &dyn Player, word: &str) -> Result<Move> {
    let (place, label) = word.split_once('=').unwrap_or((word, ""));
    let spot = place.parse().map(Spot::Square).or(place.parse().map(Spot::Index));
    let spot = spot.map_err(|_| {
        anyhow!("found {}, expected ROW,COLUMN or a vertex's number", quoted(place))
    })?;
    let options = player.probe(spot);
    ensure!(!options.is_empty(), "the puzzle has no place {}", quoted(place));
    let labels = || options.iter().map(|option| &option.choice.label);
    let option = labels().position(|other| {
        other.eq_ignore_ascii_case(label) || label.is_empty() && options.len() == 1
    });
    let option = option.with_context(|| {
        format!("found {}, but the values after \"=\" are {}", quoted(word), listed(labels()))
    })?;
    Ok(Move { spot, option })
}

/// A puzzle with some moves made. It has none of the fast solvers, which know only the bare one.
struct Begun {
    puzzle: Arc<dyn Puzzle>,
    moves: Vec<Move>,
}

impl Begun {
    fn rooted(&self, player: Box<dyn Player>) -> Box<dyn Player> {
        player.with_moves(&self.moves).expect("`admit` has made these moves")
    }
}

impl Puzzle for Begun {
    fn title(&self) -> String {
        format!("{}, {} by hand", self.puzzle.title(), separated(self.moves.len()))
    }

    fn admit(&self, method: Method) -> Result<()> {
        self.puzzle.admit(method)?;
        let begun = self.puzzle.player(method).with_moves(&self.moves);
        begun.map(drop).map_err(anyhow::Error::msg)
    }

    fn player(&self, method: Method) -> Box<dyn Player> {
        self.rooted(self.puzzle.player(method))
    }

    fn contestant(&self, method: Method) -> Box<dyn Player> {
        self.rooted(self.puzzle.contestant(method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        self.puzzle.format_answer(answer, format)
    }

    fn offers(&self, format: Format) -> bool {
        self.puzzle.offers(format)
    }

    fn obstacle(&self) -> Option<String> {
        self.puzzle.obstacle()
    }

    fn size(&self) -> Option<usize> {
        self.puzzle.size()
    }

    fn methods_to_compare(&self) -> Vec<Method> {
        let methods_to_compare = self.puzzle.methods_to_compare().into_iter();
        methods_to_compare.filter(|&method| self.admit(method).is_ok()).collect()
    }
}

//! The moves made so far, and the state that they lead to.

use anyhow::Result;

use super::Solvability;
use crate::player::{Move, Player};
use crate::problems::Method;
use crate::scene::{Mark, Scene, Spot, Window};
use crate::search::{Budget, Event, Goal};
use crate::settings::Settings;

const IN_SIGHT: Window = Window::new(64, 64);

pub(crate) struct Hand {
    /// Without any moves.
    pub(crate) settings: Settings,
    /// What is sought, as a sentence.
    pub(crate) goal: String,
    start: Box<dyn Player>,
    moves: Vec<Move>,
    /// A search rooted where the moves lead.
    pub(crate) player: Box<dyn Player>,
    pub(crate) solvability: Solvability,
    /// The position is no answer, and anyone can see that it cannot go on.
    pub(crate) is_stuck: bool,
}

impl Hand {
    /// Every move by hand replays those before it, so of a deeper search only so many choices are taken over.
    pub(crate) const MOST_TAKEN_OVER: usize = 1_000;

    /// Takes over the choices that `shown` has in place, as far as they keep the rules.
    pub(crate) fn new(settings: &Settings, shown: &dyn Player) -> Result<Self> {
        let (settings, mut moves) = (settings.fresh(), settings.placed().to_vec());
        settings.check_placeable()?;
        let start = settings.player();
        moves.extend((0..shown.position().depth.min(Self::MOST_TAKEN_OVER)).map_while(|depth| {
            let choice = shown.tried(depth)?.choice;
            let mut labels = start.labels(choice.spot?);
            let option = if labels.len() == 1 {
                Some(0)
            } else {
                labels.position(|label| label == choice.label)
            };
            Some(Move { spot: choice.spot?, option: option? })
        }));
        let mut hand = Self {
            player: start.fork(),
            goal: settings.player_with(Method::PLAIN)?.narration().sentence,
            solvability: Solvability::new(&settings),
            is_stuck: false,
            moves: Vec::new(),
            start,
            settings,
        };
        hand.keep_legal(moves);
        Ok(hand)
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Makes a move, or says what stands against it.
    pub(crate) fn place(&mut self, attempt: Move) -> Result<(), String> {
        self.arrange([&self.moves[..], &[attempt]].concat())
    }

    /// Takes back the move at this spot and, on a path, those after it. Tells whether there was one.
    pub(crate) fn lift(&mut self, spot: Spot) -> bool {
        let others: Vec<Move> =
            self.moves.iter().copied().filter(|other| other.spot != spot).collect();
        let was_there = others.len() < self.moves.len();
        if was_there {
            self.keep_legal(others);
        }
        was_there
    }

    pub(crate) fn clear(&mut self) {
        self.keep_legal(Vec::new());
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.player.position().last == Some(Event::Solution)
    }

    /// The position, with its latest move standing out.
    pub(crate) fn scene(&self, window: Window) -> Scene {
        let mut scene = self.player.scene(window);
        for (position, placed) in self.moves.iter().enumerate().filter(|_| !self.is_solved()) {
            if let Some(cell) = scene.cell_mut(placed.spot) {
                cell.mark =
                    if position + 1 == self.moves.len() { Mark::Latest } else { Mark::Placed };
            }
        }
        scene
    }

    /// The settings with which the solver goes on from here.
    pub(crate) fn handed_over(&self) -> Result<Settings> {
        self.settings.begun_with(&self.moves)
    }

    /// Makes the moves up to the first that breaks a rule.
    fn keep_legal(&mut self, mut moves: Vec<Move>) {
        if self.arrange(moves.clone()).is_err() {
            let lengths: Vec<usize> = (1..=moves.len()).collect();
            moves.truncate(
                lengths.partition_point(|&length| self.start.with_moves(&moves[..length]).is_ok()),
            );
            self.keep_legal(moves);
        }
    }

    fn arrange(&mut self, moves: Vec<Move>) -> Result<(), String> {
        self.player = self.start.with_moves(&moves)?;
        if self.player.position().owes_an_event {
            self.player.seek(Goal::step(1), Budget::unlimited());
        }
        self.solvability.ask_about(&moves);
        self.moves = moves;
        self.is_stuck =
            !self.is_solved() && !self.next_loop_can_place() && !self.has_a_free_square();
        Ok(())
    }

    fn next_loop_can_place(&self) -> bool {
        let mut scout = self.player.fork();
        std::iter::from_fn(|| scout.advance().and(scout.position().last))
            .any(|event| event == Event::Place(()))
    }

    /// Where a square takes only a piece, a class goes on for as long as any square is free.
    fn has_a_free_square(&self) -> bool {
        let Scene::Board(board) = self.player.scene(IN_SIGHT) else {
            return false;
        };
        board.squares().any(|square| matches!(&self.player.probe(Spot::Square(square))[..], [only] if only.objection.is_none()))
    }
}

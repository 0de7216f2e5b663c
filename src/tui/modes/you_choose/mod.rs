//! Placing and lifting pieces by hand.

mod draw;

use anyhow::{Result, anyhow};

use super::{Layer, Mode, Reply};
use crate::player::{Move, Verdict};
use crate::scene::Spot;
use crate::search::Budget;
use crate::settings::CommandLine;
use crate::teaching::{Hand, Prospect};
use crate::text::separated;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::cursor;
use crate::tui::keys::Context;
use crate::tui::session::Session;

pub(super) struct YouChoose {
    hand: Hand,
    /// What Enter would place.
    cursor: Move,
    /// Why the move under the cursor has just been refused.
    refusal: Option<String>,
    /// The position that the verdict was asked for.
    asked_about: Option<Vec<Move>>,
}

impl Mode for YouChoose {
    fn layer(&self) -> Layer {
        Layer::Activity
    }

    fn keys(&self) -> &'static [Context] {
        &[Context::YouChoose, Context::Always]
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        self.refusal = None;
        let options = self.hand.player.labels(self.cursor.spot).len();
        match action {
            Action::Arrow(arrow) => {
                self.cursor.spot = cursor::moved(&*self.hand.player, self.cursor.spot, arrow)
            }
            // Where a spot takes several values, the first click only says which spot.
            Action::Point(spot) if spot != self.cursor.spot && options > 1 => {
                self.cursor.spot = spot
            }
            Action::Point(spot) => self.place_or_lift(spot),
            Action::Confirm => self.place_or_lift(self.cursor.spot),
            Action::NextValue => self.cursor.option = (self.cursor.option + 1) % options.max(1),
            Action::Type(digit) => self.pick((digit as usize).wrapping_sub('1' as usize), options),
            Action::Pick(option) => self.pick(option, options),
            Action::Erase => {
                if let Some(&latest) = self.hand.moves().last() {
                    self.cursor = latest;
                    self.hand.lift(latest.spot);
                }
            }
            Action::Verdict => self.asked_about = Some(self.hand.moves().into()),
            Action::Clear => self.hand.clear(),
            Action::HandOver => {
                match self.hand.handed_over() {
                    Ok(settings) => {
                        session.open(settings, 0);
                        session.notice = Some("The solver goes on from your position: Space plays, and y takes it back.".into());
                        return Reply::Close;
                    }
                    Err(error) => session.notice = Some(format!("{error:#}")),
                }
            }
            Action::YouChoose => return Reply::Close,
            _ => return Reply::Pass,
        }
        Reply::Done
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        draw::draw(canvas, session.bands(true), self);
    }

    fn work(&mut self, _: &mut Session, budget: Budget) {
        self.hand.solvability.work(budget);
    }

    fn is_busy(&self, _: &Session) -> bool {
        self.hand.solvability.prospect == Prospect::Searching
    }

    /// The command that opens the solver on this position.
    fn command(&self, session: &Session) -> Option<CommandLine> {
        let line = self.hand.handed_over().ok()?.request().command_line(None);
        Some(line.seen_with(&session.view.paused_at(0, true)))
    }
}

impl YouChoose {
    pub(super) fn new(session: &mut Session) -> Result<Self> {
        session.stop()?;
        let hand = Hand::new(&session.settings, &*session.player)
            .map_err(|error| anyhow!("Sorry: {error:#}."))?;
        let depth = session.player.position().depth;
        if depth > Hand::MOST_TAKEN_OVER {
            let (kept, depth) = (separated(Hand::MOST_TAKEN_OVER), separated(depth));
            session.notice = Some(format!(
                "Only the first {kept} of the search's {depth} moves are taken over."
            ));
        }
        let next = hand.player.level(0, 1).siblings.pop().and_then(|sibling| sibling.choice.spot);
        let spot = next.unwrap_or_else(|| cursor::first_spot(&*session.player));
        Ok(Self { hand, cursor: Move { spot, option: 0 }, refusal: None, asked_about: None })
    }

    /// Whether a solution is still possible. Told unasked, it would do the class's thinking.
    fn verdict(&self) -> Option<Prospect> {
        match self.hand.solvability.prospect {
            _ if self.hand.is_stuck => Some(Prospect::Impossible),
            prospect => {
                (self.asked_about.as_deref() == Some(self.hand.moves())).then_some(prospect)
            }
        }
    }

    /// The choices at the cursor.
    fn options(&self) -> Vec<Verdict> {
        self.hand.player.probe(self.cursor.spot)
    }

    fn place_or_lift(&mut self, spot: Spot) {
        self.cursor.spot = spot;
        if !self.hand.lift(spot) {
            self.refusal = self.hand.place(self.cursor).err();
        }
    }

    /// Puts this value at the cursor, in place of any other.
    fn pick(&mut self, option: usize, options: usize) {
        if option < options && options > 1 {
            self.cursor.option = option;
            self.hand.lift(self.cursor.spot);
            self.refusal = self.hand.place(self.cursor).err();
        }
    }
}

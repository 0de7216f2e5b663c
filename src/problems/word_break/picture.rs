//! The text with its cuts, the memo, and the dictionary.

use super::{Prefix, WordBreak};
use crate::problems::shared::chosen::passing_mark;
use crate::scene::{Cell, Ground, Mark, Role, Strip, Window};
use crate::search::Event;
use crate::text::short;

impl WordBreak {
    pub(super) fn strips(&self, last: Option<Event<Prefix>>, window: Window) -> Vec<Strip> {
        let passing = last.filter(|&event| passing_mark(event).is_some()).and_then(Event::choice);
        let outsider =
            passing.filter(|prefix| prefix.last >= prefix.start).map(|prefix| self.text(prefix));
        let mut strips = vec![
            self.text_strip(last, window),
            self.chosen.strip("Chosen".into(), last, outsider, None, window),
        ];
        strips.extend(self.memo.is_some().then(|| self.memo_strip(last, window)));
        strips.extend([self.word_strip(last, window), self.chosen.answers_strip(last, window)]);
        strips
    }

    fn text_strip(&self, last: Option<Event<Prefix>>, window: Window) -> Strip {
        let mut marks = vec![Mark::None; self.dictionary.len()];
        let cuts =
            (0..).zip(&self.cuts).map(|(position, &cut)| (cut, self.chosen.mark(position, last)));
        let latest = last.and_then(Event::choice);
        for (piece, mark) in cuts.chain(latest.zip(last.and_then(passing_mark))) {
            marks[piece.first()..=piece.last].fill(mark);
        }
        let focus = latest.or(self.cuts.last().copied()).map_or(0, |piece| piece.last);
        Strip::new("Text", Role::Input, marks.len(), window, focus, |i| Cell {
            ground: if self.is_dead(i) { Ground::Shaded } else { Ground::Plain },
            ..Cell::text(self.dictionary.piece(i, i), marks[i])
        })
    }

    fn memo_strip(&self, last: Option<Event<Prefix>>, window: Window) -> Strip {
        let (news, mark) = match last {
            Some(Event::Fail) => (Some(self.start()), Mark::Culprit),
            Some(Event::Backtrack(_)) => (self.learned, Mark::Latest),
            None | Some(Event::Place(_) | Event::Prune(_) | Event::Solution | Event::Narrow) => {
                (None, Mark::None)
            }
        };
        let dead =
            Vec::from_iter((0..self.dictionary.len()).filter(|&position| self.is_dead(position)));
        let focus = dead.partition_point(|&position| position < news.unwrap_or(self.start()));
        Strip::new("Memo of dead positions", Role::Aside, dead.len(), window, focus, |at| {
            Cell::text(
                self.notation.number(dead[at]),
                if news == Some(dead[at]) { mark } else { Mark::None },
            )
        })
    }

    /// The dictionary, open where the latest prefix stands or would stand.
    fn word_strip(&self, last: Option<Event<Prefix>>, window: Window) -> Strip {
        let words = &self.dictionary.words;
        let prefix = last.and_then(Event::choice).map_or("", |prefix| self.text(prefix));
        let focus = self.dictionary.position_of(prefix);
        let is_found = |at| at == focus && matches!(last, Some(Event::Place(_)));
        Strip::new("Words", Role::Aside, words.len(), window, focus, |at| {
            Cell::text(short(&words[at]), if is_found(at) { Mark::Latest } else { Mark::None })
        })
    }
}

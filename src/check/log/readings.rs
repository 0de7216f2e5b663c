//! The ways to read a log's lines, whose words may mislead, as in `Move 3: (0, 2)`. The rules pick among them.

use std::cmp::Reverse;
use std::iter;

use super::chatter::without_chatter;
use super::layout::{Layout, Layouts};
use super::review::{OPENING, Review};
use crate::check::AnswerReader;
use crate::input::{LogEntry, LogLine, Verb};
use crate::player::Player;

struct Reading {
    entries: Vec<LogEntry>,
    /// It leaves out so little that a later fault is a sign of a better reading, and not just of fewer lines.
    is_likely: bool,
}

impl Reading {
    /// Whether its `review` should replace the `best` so far, of a log with so many `plain` entries.
    fn is_better(&self, review: &Review, best: &Review, plain: usize) -> bool {
        match (&best.fault, &review.fault) {
            (Some(fault), Some(other)) if other.line >= fault.line => {
                // With fewer lines, any log can hold out to its end.
                let lasts = other.line > fault.line
                    && (!other.is_at_the_end || self.entries.len() >= plain);
                review.fit > best.fit || self.is_likely && lasts
            }
            (Some(_), other) => other.is_none(),
            (None, _) => review.is_flawless(),
        }
    }
}

/// What `judged` says of the reading that suits the log best. The student gets the benefit of the doubt.
pub(super) fn best_reading(
    lines: &[&LogLine],
    has_digits: bool,
    reader: &dyn AnswerReader,
    judged: impl Fn(&[LogEntry]) -> Option<(Review, Box<dyn Player>)>,
) -> Option<(Review, Box<dyn Player>)> {
    let suggested = Layouts::suggested(has_digits);
    let plain = suggested.entries(lines);
    let (mut best, mut replay) = judged(&plain)?;
    let mut excuse = best.excuse;
    let mut others = others(lines, suggested, reader);
    while !best.is_flawless()
        && let Some(other) = others.find(|other| other.entries != plain)
    {
        let (review, its_replay) = judged(&other.entries)?;
        excuse = excuse.or(review.excuse);
        if other.is_better(&review, &best, plain.len()) {
            (best, replay) = (review, its_replay);
        }
    }
    Some((Review { excuse, ..best }, replay))
}

/// Of all the lines, and then of those without chatter.
fn others(
    lines: &[&LogLine],
    suggested: Layouts,
    reader: &dyn AnswerReader,
) -> impl Iterator<Item = Reading> {
    let fewer = iter::once_with(|| without_chatter(lines)).flatten().enumerate();
    let fewer = fewer.filter(|(_, kept)| kept.len() < lines.len());
    iter::once_with(|| (0, lines.to_vec())).chain(fewer).flat_map(move |(rank, kept)| {
        let layouts = best_layouts(&kept, suggested, reader);
        let mut prunes = vec![layouts.prune];
        // To pass over a prune hides no fault: a legal choice that was refused is then untried.
        if kept.iter().any(|line| line.verb == Verb::Prune && !line.is_bare) {
            prunes.extend([Some(layouts.place), None]);
            prunes.dedup();
        }
        prunes.into_iter().enumerate().map(move |(turn, prune)| Reading {
            entries: Layouts { prune, ..layouts }.entries(&kept),
            is_likely: rank == 0 && turn == 0,
        })
    })
}

/// Those under which the log's opening fits the rules best.
fn best_layouts(lines: &[&LogLine], suggested: Layouts, reader: &dyn AnswerReader) -> Layouts {
    let opening = lines.iter().copied().filter(|line| line.verb != Verb::Prune).take(OPENING);
    let opening = Vec::from_iter(opening);
    let places = opening.iter().filter(|line| line.verb == Verb::Place);
    let is_usual = |&layout: &Layout| {
        let read = places.clone().filter(|line| layout.numbers(line).is_some());
        layout == Layout::Suggested || 2 * read.count() > places.clone().count()
    };
    let may_toggle = lines.iter().all(|line| line.verb != Verb::Backtrack && !line.is_bare);
    let with_undos = |place| {
        let layouts = Layouts { place, ..suggested };
        let layouts = Layouts { backtrack: layout_of_backtracks(&opening, layouts), ..layouts };
        iter::once(layouts).chain(may_toggle.then_some(Layouts { toggles: true, ..layouts }))
    };
    let merit = |layouts: &Layouts| {
        let (review, _) = reader.review(&layouts.entries(&opening), &[])?;
        Some((review.fit, review.fault.map_or(usize::MAX, |fault| fault.line)))
    };
    let all = Layout::all(suggested.has_digits).filter(is_usual).flat_map(with_undos);
    all.min_by_key(|layouts| Reverse(merit(layouts))).unwrap_or(suggested)
}

/// The one under which most backtracks name a choice that is in place. If none does, they are
/// chatter, such as `Backtrack 3 -> 2`. The rules cannot pick here: they would pass over any wrong undo.
fn layout_of_backtracks(lines: &[&LogLine], layouts: Layouts) -> Option<Layout> {
    let backtracks = lines.iter().filter(|line| line.verb == Verb::Backtrack);
    let may_list_the_path = backtracks.clone().any(|line| line.count() > 3);
    let hits = |backtrack| {
        let (mut path, mut hits) = (Vec::new(), 0);
        for entry in (Layouts { backtrack: Some(backtrack), ..layouts }).entries(lines) {
            let square = [entry.numbers[0], entry.numbers[1]];
            if entry.verb == Verb::Place {
                path.push(square);
            } else if entry.verb == Verb::Backtrack {
                // The choice before the latest is where the solver arrives, as in "Backtracking, now at 0 2".
                let is_latest = path.pop() == Some(square);
                let is_earlier = || path.iter().rev().skip(1).any(|&at| at == square);
                hits += usize::from(is_latest || !may_list_the_path && is_earlier());
            }
        }
        (backtrack, hits)
    };
    let all = Layout::all(layouts.has_digits).map(Layout::without_digit);
    let (best, hits) = all.map(hits).min_by_key(|&(_, hits)| Reverse(hits))?;
    let is_told =
        2 * hits > backtracks.clone().count() || backtracks.clone().all(|line| line.is_bare);
    is_told.then_some(best)
}

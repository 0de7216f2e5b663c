//! The ways to read a log's lines, whose words may mislead, as in `Move 3: (0, 2)`. The rules pick among them.

use std::cmp::Reverse;
use std::iter;

use super::backtracks::{are_doubtful, layout_of_backtracks};
use super::chatter::without_chatter;
use super::excuses::Excuse;
use super::layout::{Layout, Layouts};
use super::review::{OPENING, Review};
use crate::check::AnswerReader;
use crate::input::{LogEntry, LogLine, Verb};
use crate::player::Player;

struct Reading {
    entries: Vec<LogEntry>,
    weight: Weight,
}

/// What a reading can do for a log, by how much it leaves out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    /// A later fault is a sign of a better reading.
    Likely,
    /// A later fault may only come of having fewer lines.
    Possible,
    /// It passes over what may be wrong undos, so it can only raise a doubt.
    Doubtful,
}

impl Reading {
    /// Whether its `review` should replace the `best` so far. The `plain` reading is the one that the words suggest.
    fn is_better(&self, review: &Review, best: &Review, plain: &[LogEntry]) -> bool {
        match (&best.fault, &review.fault) {
            (Some(fault), Some(other))
                if other.line >= fault.line && (best.is_adrift || !review.is_adrift) =>
            {
                // With fewer lines, any log can hold out to its end.
                let lasts = other.line > fault.line
                    && (!other.is_at_the_end || self.entries.len() >= plain.len());
                review.fit() > best.fit()
                    || self.weight == Weight::Likely && lasts && review.placed > 0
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
        if other.weight == Weight::Doubtful {
            excuse = excuse.or(review.fault.is_none().then_some(Excuse::OtherBacktracks));
        } else if other.is_better(&review, &best, &plain) {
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
        let first = if rank == 0 { Weight::Likely } else { Weight::Possible };
        let mut ways = vec![(layouts, first)];
        // To pass over a prune hides no fault: a legal choice that was refused is then untried.
        if kept.iter().any(|line| line.verb == Verb::Prune && !line.is_bare) {
            let prunes =
                [Some(layouts.place), None].into_iter().filter(|&prune| prune != layouts.prune);
            ways.extend(prunes.map(|prune| (Layouts { prune, ..layouts }, Weight::Possible)));
        }
        if are_doubtful(&kept, layouts) {
            ways.push((Layouts { backtrack: None, ..layouts }, Weight::Doubtful));
        }
        ways.into_iter()
            .map(move |(layouts, weight)| Reading { entries: layouts.entries(&kept), weight })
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
        Some((review.fit(), review.fault.map_or(usize::MAX, |fault| fault.line)))
    };
    let all = Layout::of_choices(suggested.has_digits).filter(is_usual).flat_map(with_undos);
    all.min_by_key(|layouts| Reverse(merit(layouts))).unwrap_or(suggested)
}

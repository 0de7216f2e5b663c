//! The ways to read a log's lines, whose words may mislead, as in `Move 3: (0, 2)`. The rules pick among them.

use std::cmp::Reverse;
use std::iter;

use super::backtracks::{are_doubtful, layout_of_backtracks};
use super::chatter::without_chatter;
use super::excuses::Excuse;
use super::layout::{Layout, Layouts};
use super::review::{OPENING, Review};
use super::toggles::{Toggle, may_toggle};
use crate::check::AnswerReader;
use crate::input::{Form, LogEntry, LogLine, Verb};
use crate::player::Player;

/// One reading of a log, and what the rules say of it.
pub(super) struct Judged {
    pub(super) entries: Vec<LogEntry>,
    pub(super) review: Review,
    pub(super) replay: Box<dyn Player>,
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

/// The reading that suits the log best. The student gets the benefit of the doubt.
pub(super) fn best_reading(
    lines: &[&LogLine],
    has_digits: bool,
    reader: &dyn AnswerReader,
    judge: impl Fn(Vec<LogEntry>) -> Option<Judged>,
) -> Option<Judged> {
    let suggested = Layouts::suggested(has_digits);
    let mut best = judge(suggested.entries(lines))?;
    let mut excuse = best.review.excuse;
    let mut others = others(lines, suggested, reader);
    while (!best.review.is_flawless() || best.review.is_inferred)
        && let Some((entries, weight)) = others.find(|(entries, _)| *entries != best.entries)
    {
        let other = judge(entries)?;
        excuse = excuse.or(other.review.excuse);
        if weight == Weight::Doubtful {
            excuse = excuse.or(other.review.fault.is_none().then_some(Excuse::OtherBacktracks));
        } else if is_better(&other, weight, &best) {
            best = other;
        }
    }
    best.review.excuse = excuse;
    Some(best)
}

fn is_better(other: &Judged, weight: Weight, best: &Judged) -> bool {
    let Some(fault) = &best.review.fault else {
        // A reading that infers is weaker than one that need not.
        let rank = |review: &Review| (review.is_flawless(), !review.is_inferred);
        return other.review.fault.is_none() && rank(&other.review) > rank(&best.review);
    };
    let Some(its_fault) = &other.review.fault else { return true };
    let is_worse = its_fault.line < fault.line || other.review.is_adrift && !best.review.is_adrift;
    if is_worse || other.review.placed == 0 {
        return false;
    }
    // With fewer lines, any log can hold out to its end.
    let is_cut_short = its_fault.is_at_the_end && other.entries.len() < best.entries.len();
    let lasts_longer = its_fault.line > fault.line && !is_cut_short;
    other.review.fit() > best.review.fit() || weight == Weight::Likely && lasts_longer
}

/// The readings of all the lines, and then of those without chatter.
fn others(
    lines: &[&LogLine],
    suggested: Layouts,
    reader: &dyn AnswerReader,
) -> impl Iterator<Item = (Vec<LogEntry>, Weight)> {
    let weights = iter::once(Weight::Likely).chain(iter::repeat(Weight::Possible));
    let fewer = iter::once_with(|| without_chatter(lines)).flatten().zip(weights);
    let fewer = fewer.filter(|(kept, _)| kept.len() < lines.len());
    iter::once_with(|| (lines.to_vec(), Weight::Likely)).chain(fewer).flat_map(
        move |(kept, weight)| {
            let layouts = best_layouts(&kept, suggested, reader);
            let mut ways = vec![(layouts, weight)];
            // A legal choice that was refused still shows without its prune, as untried, unless it was placed first.
            if kept.iter().any(|line| line.verb == Verb::Prune && line.form != Form::Bare) {
                let prunes =
                    [Some(layouts.place), None].into_iter().filter(|&prune| prune != layouts.prune);
                ways.extend(prunes.map(|prune| (Layouts { prune, ..layouts }, Weight::Possible)));
                // Chatter that reads as a prune may be all that made a repeated square seem an undo.
                let plain = Layouts { prune: None, toggle: None, ..layouts };
                ways.extend(layouts.toggle.map(|_| (plain, Weight::Possible)));
            }
            // An opening may have no undo, or too few legal choices to show that its repeats are such.
            let toggled = Toggle::ALL.into_iter().filter(|_| may_toggle(&kept));
            for (toggle, other) in toggled.map(|toggle| (toggle, suggested.toggled(toggle))) {
                if other != layouts && toggle.suits(&other.entries(&kept)) {
                    ways.push((other, Weight::Possible));
                }
            }
            if are_doubtful(&kept, layouts) {
                ways.push((Layouts { backtrack: None, ..layouts }, Weight::Doubtful));
            }
            ways.into_iter().map(move |(layouts, weight)| (layouts.entries(&kept), weight))
        },
    )
}

/// The layouts under which the log's opening fits the rules best.
fn best_layouts(lines: &[&LogLine], suggested: Layouts, reader: &dyn AnswerReader) -> Layouts {
    let opening = lines.iter().copied().filter(|line| line.verb != Verb::Prune).take(OPENING);
    let opening = Vec::from_iter(opening);
    let places = opening.iter().filter(|line| line.verb == Verb::Place);
    let is_usual = |&layout: &Layout| {
        let read = places.clone().filter(|line| layout.numbers(line).is_some());
        layout == Layout::Suggested || 2 * read.count() > places.clone().count()
    };
    let may_toggle = may_toggle(lines);
    let with_undos = |place| {
        let layouts = Layouts { place, ..suggested };
        let layouts = Layouts { backtrack: layout_of_backtracks(&opening, layouts), ..layouts };
        iter::once(layouts).chain(may_toggle.then_some(layouts.toggled(Toggle::Latest)))
    };
    let merit = |layouts: &Layouts| {
        let (review, _) = reader.review(&layouts.entries(&opening), &[])?;
        Some((review.fit(), review.fault.map_or(usize::MAX, |fault| fault.line)))
    };
    let all = Layout::of_choices(suggested.has_digits).filter(is_usual).flat_map(with_undos);
    all.min_by_key(|layouts| Reverse(merit(layouts))).unwrap_or(suggested)
}

//! Leftovers that do no harm unless something reads them: slots that are overwritten, and items that only change places.

use std::collections::{HashMap, HashSet};

use super::SAMPLE;
use crate::program::diagnosis::working::Working;
use crate::program::recording::{Kind, Line, Mention, Moment, Value};
use crate::program::run::{Effect, Run};

pub(super) fn seems_so(run: &Run, state: &Working) -> bool {
    state.is_flat()
        && if is_shuffled(run, state) {
            !repeats_an_answer(run, state)
        } else {
            is_slots(run, state)
        }
}

/// One entry for each level, which the next choice there overwrites and which is only ever read by its position.
fn is_slots(run: &Run, state: &Working) -> bool {
    let is_map = state.kind(run) == Some(Kind::Map);
    let resizes =
        |write: &&Effect| !is_map && run.written(write).zip(run.overwritten(write)).is_none();
    let is_read_whole = |&(line, mention): &(Line, Mention)| {
        let is_searched = mention.lead().ends_with(" in") && !mention.after.starts_with('[');
        let has_method = mention.after.starts_with('.') && !mention.after.starts_with(".length");
        run.decides_on(line)
            && (is_searched || has_method || is_map && mention.lead().ends_with("len("))
    };
    let mut slots = HashMap::new();
    state
        .choices
        .iter()
        .all(|write| *slots.entry(write.call).or_insert(write.entry()) == write.entry())
        && !(state.is_marked(run) || state.accumulates(run) || state.choices.iter().any(resizes))
        && !run.readers(state.word()).iter().any(is_read_whole)
}

fn items(run: &Run, state: &Working, at: Moment) -> Vec<Value> {
    run.history.items(state.variable.value, at).collect()
}

/// Whether every call returns with the items that it began with, in some order.
fn is_shuffled(run: &Run, state: &Working) -> bool {
    let sorted = |at| {
        let mut items = items(run, state, at);
        items.sort_unstable();
        items
    };
    let mut finished = run.calls.iter().take(SAMPLE).filter(|call| call.outcome.is_return());
    !sorted(run.calls[0].began).is_empty()
        && finished.all(|call| sorted(call.began) == sorted(call.ended))
}

/// Whether two answers are found with the items in the same order, though they all differ.
fn repeats_an_answer(run: &Run, state: &Working) -> bool {
    let start = items(run, state, run.calls[0].began);
    let mut seen = HashSet::new();
    let mut answers =
        run.answers.iter().take(SAMPLE).filter(|answer| run.call(answer.call).outermost == 0);
    HashSet::<&Value>::from_iter(&start).len() == start.len()
        && answers.any(|answer| !seen.insert(items(run, state, answer.moment)))
}

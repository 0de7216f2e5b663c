//! Running the search as far as an export needs, or saying what would make that possible.

use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::{TreeOptions, map};
use crate::player::Player;
use crate::search::{Budget, Counter, Goal, Progress};
use crate::text::separated;
use crate::tree::{MapView, Mapper, Node, Replay};

const MOST_NODES: usize = 2_000;
/// Pruned nodes that are not shown still take memory.
const MOST_WITH_HIDDEN: usize = 100 * MOST_NODES;
/// Some searches outlast the sun, and no option tells which.
const PATIENCE: Duration = Duration::from_secs(30);
/// How long to look for a depth to suggest.
const ADVICE_TIME: Duration = Duration::from_secs(2);
const SLICE: Duration = Duration::from_millis(5);

/// The steps of an animation.
#[derive(Clone, Copy)]
pub(crate) struct FrameRange {
    pub(crate) from: u64,
    pub(crate) to: u64,
    /// There is a frame whenever this goes up.
    pub(crate) counter: Counter,
    pub(crate) frames_a_second: f64,
}

impl FrameRange {
    /// The step of each frame, of which there may be so many at `most`.
    pub(super) fn steps(self, player: &mut dyn Player, most: usize) -> Result<Vec<u64>> {
        let Self { from, to, .. } = self;
        let mut steps = vec![go_to(player, from)?];
        ensure!(
            steps[0] == from,
            "--from {from} is past the end: the search has {} steps",
            separated(steps[0])
        );
        while !player.position().finished && player.position().totals.steps < to {
            ensure!(
                steps.len() < most,
                "there would be more than {} frames: use --to {}{}",
                separated(most),
                player.position().totals.steps,
                if self.has_few_solutions(player, most) { ", or --grain solution" } else { "" }
            );
            let next = player.position().totals.get(self.counter) + 1;
            steps.push(seek(player, Goal::Reach(self.counter, next), to)?.min(to));
        }
        Ok(steps)
    }

    /// Whether a frame for each solution would be few enough, as far as can soon be told.
    fn has_few_solutions(self, player: &dyn Player, most: usize) -> bool {
        let (mut scout, budget) = (player.fork(), Budget::of(ADVICE_TIME));
        let mut solutions_at = |step| {
            let progress = scout.seek(Goal::step(step), budget);
            (progress == Progress::Arrived).then(|| scout.position().totals.solutions)
        };
        let ends = solutions_at(self.from).zip(solutions_at(self.to));
        ends.is_some_and(|(before, after)| after - before + 2 <= most as u64)
    }
}

/// Goes to this step, or to the end if that comes first, and returns which step that is.
pub(super) fn go_to(player: &mut dyn Player, step: u64) -> Result<u64> {
    match player.position().totals.steps {
        present if present == step => Ok(step),
        _ => seek(player, Goal::step(step), u64::MAX),
    }
}

/// Stops early once the search is past step `last`.
fn seek(player: &mut dyn Player, goal: Goal, last: u64) -> Result<u64> {
    let patience = Budget::of(PATIENCE);
    loop {
        let progress = player.seek(goal, Budget::of(SLICE));
        let step = player.position().totals.steps;
        if progress == Progress::Arrived || step > last {
            return Ok(step);
        }
        ensure!(!patience.is_spent(), too_long(step));
    }
}

fn too_long(step: u64) -> String {
    format!(
        "the search is still running after {} seconds: end the export at step {step} or before, with --step or --to",
        PATIENCE.as_secs()
    )
}

/// The tree from the start to step `last`, for pictures from step `first` on.
pub(super) fn tree(
    player: &dyn Player,
    [first, last]: [u64; 2],
    options: TreeOptions,
) -> Result<Replay> {
    let replay = grow(player, last, options, Budget::of(PATIENCE));
    if let Some(one_too_many) = surplus(&replay, options) {
        let budget = Budget::of(ADVICE_TIME);
        let fits = |&depth: &usize| {
            let shallow = grow(player, last, TreeOptions { depth: Some(depth), ..options }, budget);
            shallow.is_done() && surplus(&shallow, options).is_none()
        };
        let depth = (1..).take_while(fits).last();
        let beginning = match one_too_many.step() - 1 {
            step if first == last => format!("--step {step}"),
            step if first <= step => format!("--to {step}"),
            step => format!("--from {} --to {step}", step.saturating_sub(last - first)),
        };
        bail!(
            "the tree has more than {} nodes: use {}{beginning} for its beginning",
            separated(MOST_NODES),
            depth.map_or(String::new(), |depth| format!("--depth {depth} for its top, or ")),
        );
    }
    ensure!(replay.is_done(), too_long(replay.reached()));
    Ok(replay)
}

/// The first node for which a picture has no room.
fn surplus(replay: &Replay, options: TreeOptions) -> Option<&Node> {
    let shown = replay.nodes().iter().filter(|node| options.shows(node)).nth(MOST_NODES);
    shown.or(replay.nodes().get(MOST_WITH_HIDDEN))
}

/// The map of the whole space, painted up to step `last`.
pub(super) fn map(player: &dyn Player, last: u64) -> Result<Mapper> {
    let columns = MapView::even_columns(player, map::COLUMNS);
    let mut mapper = Mapper::new(player, MapView::whole(player, columns, map::LEVELS));
    mapper.work(last, Budget::of(PATIENCE));
    ensure!(mapper.has_reached(last), too_long(mapper.step()));
    Ok(mapper)
}

/// Stops early if the tree gets too large, or time runs out.
fn grow(player: &dyn Player, last: u64, options: TreeOptions, budget: Budget) -> Replay {
    let mut replay = Replay::new(player, 0..=last).down_to(options.depth.unwrap_or(usize::MAX));
    while !replay.is_done() && surplus(&replay, options).is_none() && !budget.is_spent() {
        replay.work(Budget::of(SLICE));
    }
    replay
}

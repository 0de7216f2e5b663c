//! What the player shows at one time: a search, or one slide of a lesson.

use anyhow::{Result, ensure};
use serde::Serialize;

use super::frames::{Contents, FIT, Frames};
use crate::export::{Exporter, FrameRange, Pictured, TreeOptions, gather, svg};
use crate::problems::word;
use crate::search::{Budget, Counter};
use crate::settings::{CompareOptions, Pane, Settings, ViewOptions};
use crate::teaching::{BugLab, Question, Race, Showing, Slide, Table};
use crate::text::separated;

const MOST_FRAMES: usize = 50_000;
/// A longer range of a lesson is sampled.
const MOST_FRAMES_A_SLIDE: u64 = 400;
/// A tree with more nodes, or a wider one, could not be read beside the board.
const SMALL_TREE: (u64, f32) = (100, 760.0);
/// The same for a tree that has the page to itself.
const WHOLE_TREE: (u64, f32) = (400, 4_000.0);
/// The player draws no faster.
const FASTEST: f64 = 10_000.0;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Exhibit {
    title: String,
    method: String,
    is_bare: bool,
    opens_at: u64,
    /// The step at which a bug first shows.
    fault: Option<u64>,
    /// Frames a second.
    speed: f64,
    grain: String,
    #[serde(flatten)]
    frames: Frames,
    /// Only a lesson's slide has these.
    caption: String,
    question: Option<Asked>,
    /// How a race came out, as lines of one width.
    figures: Vec<String>,
}

#[derive(Serialize)]
struct Asked {
    prompt: String,
    options: Vec<String>,
    right: usize,
    /// The board with nothing on it that the solver has worked out, as markup, and its size.
    board: (String, f32, f32),
}

impl Exhibit {
    pub(super) fn of_search(
        exporter: &mut Exporter,
        settings: &Settings,
        view: &ViewOptions,
        tree: Option<TreeOptions>,
        frames: FrameRange,
    ) -> Result<Self> {
        let steps = frames.steps(&mut *exporter.player, MOST_FRAMES);
        let (half, step) = (MOST_FRAMES as u64 / 2, view.step.unwrap_or(0));
        ensure!(
            steps.is_ok() || step < frames.from.saturating_add(2 * half),
            "there would be more than {} frames: use --from {} --to {}",
            separated(MOST_FRAMES),
            step - half,
            step.saturating_add(half - 1)
        );
        let steps = steps?;
        let tree = match tree {
            Some(options) => Pictured::Tree(options),
            None => tree_within(SMALL_TREE, exporter, &steps)?,
        };
        let slide =
            Self::of_steps(exporter, settings, view, &Pictured::panes(&view.panes(), tree), steps)?;
        Ok(Self { opens_at: view.step.unwrap_or(settings.opening_step()), ..slide })
    }

    pub(super) fn of_lesson(slide: &Slide, reader: &ViewOptions) -> Result<Self> {
        let (settings, caption) = (&slide.settings, slide.caption.clone());
        let mut view = slide.view.over(reader);
        let limits = match &slide.showing {
            Showing::Race(options) => {
                return Ok(Self { caption, ..Self::of_race(slide, options)? });
            }
            Showing::Search => SMALL_TREE,
            Showing::WholeTree => {
                view.panes = Some(Pane::Tree.into());
                WHOLE_TREE
            }
        };
        let mut exporter = Exporter::new(settings, settings.player_for(&view), reader.theme());
        let steps = sampled(slide, &view, &mut exporter);
        let mut pictured =
            Pictured::panes(&view.panes(), tree_within(limits, &mut exporter, &steps)?);
        pictured.retain(|&pane| pane != Pictured::Table || exporter.has_table());
        let question =
            slide.question.as_ref().map(|question| asked(question, &mut exporter, slide.from));
        let shown = Self::of_steps(&mut exporter, settings, &view, &pictured, steps)?;
        Ok(Self { caption, question: question.transpose()?, opens_at: slide.from, ..shown })
    }

    fn of_steps(
        exporter: &mut Exporter,
        settings: &Settings,
        view: &ViewOptions,
        pictured: &[Pictured],
        steps: Vec<u64>,
    ) -> Result<Self> {
        let mut lab = BugLab::new(settings);
        lab.iter_mut().for_each(|lab| lab.work(Budget::unlimited()));
        let difference = lab.as_ref().and_then(|lab| lab.first_difference().ok());
        let code = view.panes().shows(Pane::Code).then(|| view.code_style());
        Ok(Self {
            title: exporter.title.clone(),
            method: settings.how(),
            is_bare: exporter.is_bare,
            fault: difference.or(Some(settings.opening_step()).filter(|&step| step > 0)),
            speed: view.speed().0.min(FASTEST),
            grain: word(view.grain()),
            frames: Frames::new(exporter, Contents { pictured, code }, steps, lab.as_ref())?,
            ..Self::default()
        })
    }

    fn of_race(slide: &Slide, options: &CompareOptions) -> Result<Self> {
        let mut race = Race::new(slide.settings.clone(), options.clone())?;
        race.finish(|| {});
        let standings = race.standings();
        let tables = [Table::results(&standings), Table::chart(&standings)];
        let figures = tables.map(|table| table.lines(72, false)).join(&String::new());
        Ok(Self { title: race.title(), figures, ..Self::default() })
    }
}

/// The whole tree up to the last of these steps if it keeps within the limits, and else its spine.
fn tree_within(
    (nodes, width): (u64, f32),
    exporter: &mut Exporter,
    steps: &[u64],
) -> Result<Pictured> {
    let (whole, last) = (TreeOptions::default(), steps[steps.len() - 1]);
    gather::go_to(&mut *exporter.player, last)?;
    let fits = exporter.player.position().totals.get(Counter::Tried) <= nodes
        && exporter.tree(whole, [steps[0], last])?.width() <= width;
    Ok(if fits { Pictured::Tree(whole) } else { Pictured::Spine })
}

/// Every step of the slide's range if they are few; else those of its grain; else some at even distances.
fn sampled(slide: &Slide, view: &ViewOptions, exporter: &mut Exporter) -> Vec<u64> {
    let Slide { from, until: to, .. } = *slide;
    let mut at = |counter| {
        let frames = FrameRange { from, to, counter, frames_a_second: view.speed().0 };
        frames.steps(&mut *exporter.player, MOST_FRAMES_A_SLIDE as usize + 1).ok()
    };
    let even = |part| {
        from + (u128::from(to - from) * u128::from(part) / u128::from(MOST_FRAMES_A_SLIDE)) as u64
    };
    at(Counter::Steps)
        .or_else(|| at(view.grain().counter()))
        .unwrap_or_else(|| (0..=MOST_FRAMES_A_SLIDE).map(even).collect())
}

fn asked(question: &Question, exporter: &mut Exporter, step: u64) -> Result<Asked> {
    gather::go_to(&mut *exporter.player, step)?;
    let board = exporter
        .inks
        .print(exporter.draw_scene(question.pose(exporter.player.scene(FIT.window)), FIT));
    Ok(Asked {
        prompt: question.prompt.clone(),
        options: question.options.iter().map(|guess| guess.text.clone()).collect(),
        right: question.right,
        board: (board.shapes.iter().map(svg::element).collect(), board.width, board.height),
    })
}

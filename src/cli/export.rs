//! `unchoose export`: write a picture.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::exit::{Exit, say};
use super::solve::at_least_one;
use crate::export::{Exporter, FrameRange, Inks, Pictured, write_whole};
use crate::problems::{Field, word};
use crate::settings::{Grain, Pane, Panes, Settings, Speed, ThemeName};
use crate::text::counted;

#[derive(Args)]
pub(super) struct ExportOptions {
    /// The file to write: .svg, .dot or .gif
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The step to show [default: 0 for a board, the end for a tree, a map or with --limit]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    step: Option<u64>,
    /// Draw the state-space tree, and not the board
    #[arg(long)]
    tree: bool,
    /// What to draw, side by side: some of board,tree,map [default: board]
    #[arg(long, value_name = "LIST", conflicts_with = "tree")]
    panes: Option<Panes>,
    /// Draw only so many levels of the tree
    #[arg(long, value_name = "LEVELS", value_parser = at_least_one, allow_negative_numbers = true)]
    depth: Option<u64>,
    /// End the search at the K-th solution
    #[arg(long, value_name = "K", value_parser = at_least_one, allow_negative_numbers = true)]
    limit: Option<u64>,
    /// The first step of a GIF [default: 0]
    #[arg(long, value_name = "STEP", allow_negative_numbers = true)]
    from: Option<u64>,
    /// The last step of a GIF [default: the end]
    #[arg(long, value_name = "STEP", allow_negative_numbers = true)]
    to: Option<u64>,
    /// Which steps of a GIF get a frame [default: event]
    #[arg(long, value_enum)]
    grain: Option<Grain>,
    /// How fast a GIF plays, from 0.5 to 50 [default: 4]
    #[arg(long, value_name = "FRAMES_A_SECOND", allow_negative_numbers = true)]
    speed: Option<Speed>,
    /// The colours
    #[arg(long, value_enum, default_value = "light")]
    theme: ThemeName,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PictureFormat {
    Svg,
    Dot,
    Gif,
}

pub(super) fn run(settings: Settings, options: ExportOptions) -> Result<Exit> {
    let format = PictureFormat::of(&options.output)?;
    options.check(format)?;
    spare_the_input(&settings, &options.output)?;

    let depth = options.depth.and_then(|depth| depth.try_into().ok());
    let pictured = options.pictured(format, depth)?;
    let to_the_end = !pictured.contains(&Pictured::Board) || options.limit.is_some();
    let step = (options.step).unwrap_or(if to_the_end { u64::MAX } else { 0 });
    let mut exporter = Exporter {
        player: (settings.player()).with_limit(options.limit.unwrap_or(u64::MAX)),
        title: settings.title(),
        notation: settings.notation(),
        inks: Inks::named(options.theme),
    };
    let bytes = match format {
        PictureFormat::Svg => exporter.svg(&pictured, step)?.into_bytes(),
        PictureFormat::Dot => exporter.dot(depth, step)?.into_bytes(),
        PictureFormat::Gif => exporter.gif(&pictured, options.frames())?,
    };
    write_whole(&options.output, bytes.as_slice())?;

    let last = exporter.player.position().totals.steps;
    if options.step.or(options.to).is_some_and(|asked| asked > last) {
        let steps = counted(last, "step");
        say(format_args!("note: the search has only {steps}, so the picture ends there"));
    }
    Ok(Exit::Success)
}

impl PictureFormat {
    fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("dot" | "gv") => Ok(Self::Dot),
            Some("gif") => Ok(Self::Gif),
            _ => bail!(
                "cannot tell the format of {}: the name must end in .svg, .dot or .gif",
                path.display()
            ),
        }
    }
}

impl ExportOptions {
    fn check(&self, format: PictureFormat) -> Result<()> {
        let for_animations = [
            ("--from", self.from.is_some()),
            ("--to", self.to.is_some()),
            ("--grain", self.grain.is_some()),
            ("--speed", self.speed.is_some()),
        ];
        for (option, is_given) in for_animations {
            ensure!(
                !is_given || format == PictureFormat::Gif,
                "{option} is for an animation: write a .gif, or pick one step with --step"
            );
        }
        ensure!(
            self.step.is_none() || (self.from, self.to) == (None, None),
            "--step picks one step, so it cannot go with --from or --to"
        );

        let FrameRange { from, to, .. } = self.frames();
        ensure!(from <= to, "--from {from} comes after --to {to}");
        Ok(())
    }

    fn pictured(&self, format: PictureFormat, depth: Option<usize>) -> Result<Vec<Pictured>> {
        let tree = Pictured::Tree(depth);
        let of_pane = |pane| match pane {
            Pane::Board => Ok(Pictured::Board),
            Pane::Tree => Ok(tree),
            Pane::Map => Ok(Pictured::Map),
            Pane::Code | Pane::Table => {
                bail!("the {} is not exported: --panes takes some of board,tree,map", word(pane))
            }
        };
        let pictured = match &self.panes {
            Some(panes) => panes.each().map(of_pane).collect::<Result<_>>()?,
            None if self.tree || format == PictureFormat::Dot => vec![tree],
            None => vec![Pictured::Board],
        };
        ensure!(
            format != PictureFormat::Dot || pictured == [tree],
            "a .dot holds the tree alone: write an .svg or a .gif"
        );
        ensure!(depth.is_none() || pictured.contains(&tree), "--depth is for the tree: add --tree");
        Ok(pictured)
    }

    fn frames(&self) -> FrameRange {
        FrameRange {
            from: self.from.or(self.step).unwrap_or(0),
            to: self.to.or(self.step).unwrap_or(u64::MAX),
            counter: self.grain.unwrap_or_default().counter(),
            frames_a_second: self.speed.unwrap_or_default().0,
        }
    }
}

/// A graph can be read from a .dot file, and one slip would put its tree in its place.
fn spare_the_input(settings: &Settings, output: &Path) -> Result<()> {
    let Ok(target) = fs::canonicalize(output) else {
        return Ok(());
    };
    for argument in settings.request().fields().iter().filter_map(Field::path) {
        ensure!(
            fs::canonicalize(argument).ok().as_ref() != Some(&target),
            "{argument} is the input: give -o another name"
        );
    }
    Ok(())
}

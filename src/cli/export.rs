//! `unchoose export`: write a picture, slides, or a page that steps.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::exit::{Exit, say};
use super::output_file::{has_ending, is_html, spare_the_input};
use super::solve::at_least_one;
use crate::export::{Exporter, FrameRange, Pictured, TreeOptions, search_html, write_whole};
use crate::player::{Language, Listing};
use crate::settings::{Grain, Pane, Panes, Settings, Speed, ThemeName, ViewOptions};
use crate::text::counted;

#[derive(Args)]
pub(super) struct ExportOptions {
    /// The file to write: .html, .pdf, .png, .svg, .gif or .dot (also .gv)
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The step to show, or for .html to open at [default: 0 for a board, the end for a tree, a map or with --limit]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    step: Option<u64>,
    /// Draw the state-space tree, and not the board
    #[arg(long)]
    tree: bool,
    /// What to draw, side by side: some of board,tree,map,table, and for .html code [default: board; for .html board,tree,code]
    #[arg(long, value_name = "LIST", conflicts_with = "tree")]
    panes: Option<Panes>,
    /// Leave out the heading, the caption, the counters and the shading
    #[arg(long)]
    bare: bool,
    /// Draw only so many levels of the tree
    #[arg(long, value_name = "LEVELS", value_parser = at_least_one, allow_negative_numbers = true)]
    depth: Option<u64>,
    /// Number the nodes of the tree in the order of the visit
    #[arg(long)]
    number_nodes: bool,
    /// Leave the pruned nodes out of the tree
    #[arg(long)]
    no_pruned: bool,
    /// Show a small board in each node of the tree
    #[arg(long)]
    node_boards: bool,
    /// End the search at the K-th solution
    #[arg(long, value_name = "K", value_parser = at_least_one, allow_negative_numbers = true)]
    limit: Option<u64>,
    /// The first step of a .gif, an .html, or a .pdf with a page for each step [default: 0]
    #[arg(long, value_name = "STEP", allow_negative_numbers = true)]
    from: Option<u64>,
    /// The last of those steps [default: the end]
    #[arg(long, value_name = "STEP", allow_negative_numbers = true)]
    to: Option<u64>,
    /// Which of those steps get a frame [default: event]
    #[arg(long, value_enum)]
    grain: Option<Grain>,
    /// How fast a .gif or an .html plays, from 0.5 up. A .gif plays 50 at most [default: 4]
    #[arg(long, value_name = "FRAMES_A_SECOND", allow_negative_numbers = true)]
    speed: Option<Speed>,
    /// The language of the code in an .html [default: pseudo]
    #[arg(long)]
    language: Option<Language>,
    /// Which form of the solver that code is [default: sets]
    #[arg(long)]
    listing: Option<Listing>,
    /// The colours
    #[arg(long, value_enum, default_value = "light")]
    theme: ThemeName,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FileFormat {
    Html,
    Pdf,
    Png,
    Svg,
    Gif,
    Dot,
}

pub(super) fn run(settings: Settings, options: ExportOptions) -> Result<Exit> {
    let format = FileFormat::of(&options.output)?;
    options.check(format)?;
    spare_the_input(&settings, &options.output)?;

    let view = options.view(format);
    let player = settings.player_for(&view);
    // A listing that returns at the first solution has set a limit already.
    let player = options.limit.map(|limit| player.with_limit(limit)).unwrap_or(player);
    let mut exporter = Exporter::new(&settings, player, options.theme);
    exporter.is_bare = options.bare;
    let (tree, frames) = (options.tree_options(), options.frames(format));
    let pictured = Pictured::panes(&view.panes(), Pictured::Tree(tree));
    let to_the_end = !pictured.contains(&Pictured::Board) || options.limit.is_some();
    let step = (options.step).unwrap_or(if to_the_end { u64::MAX } else { 0 });
    let bytes = match format {
        FileFormat::Html => {
            let whole = Some(tree).filter(|&tree| options.tree || tree != TreeOptions::default());
            search_html(&mut exporter, &settings, &view, whole, frames)?.into_bytes()
        }
        FileFormat::Pdf if options.has_range() => exporter.pdf_of_frames(&pictured, frames)?,
        FileFormat::Pdf => exporter.pdf(&pictured, step)?,
        FileFormat::Png => exporter.png(&pictured, step)?,
        FileFormat::Svg => exporter.svg(&pictured, step)?.into_bytes(),
        FileFormat::Gif => exporter.gif(&pictured, frames)?,
        FileFormat::Dot => exporter.dot(tree, step)?.into_bytes(),
    };
    write_whole(&options.output, bytes.as_slice())?;

    let end = exporter.player.position();
    if end.finished && options.step.max(options.to).is_some_and(|asked| asked > end.totals.steps) {
        let steps = counted(end.totals.steps, "step");
        say(format_args!("note: the search has only {steps}, so the picture ends there"));
    }
    Ok(Exit::Success)
}

impl FileFormat {
    fn of(path: &Path) -> Result<Self> {
        let endings = [
            ("pdf", Self::Pdf),
            ("png", Self::Png),
            ("svg", Self::Svg),
            ("gif", Self::Gif),
            ("dot", Self::Dot),
            ("gv", Self::Dot),
        ];
        let format = endings.into_iter().find(|(ending, _)| has_ending(path, ending));
        let format = format.map(|(_, format)| format).or(is_html(path).then_some(Self::Html));
        format.with_context(|| {
            format!(
                "cannot tell the format of {}: the name must end in .html, .pdf, .png, .svg, .gif or .dot",
                path.display()
            )
        })
    }
}

impl ExportOptions {
    fn check(&self, format: FileFormat) -> Result<()> {
        use FileFormat::{Dot, Gif, Html, Pdf};
        let (panes, has_frames) = (self.view(format).panes(), matches!(format, Html | Pdf | Gif));
        let (plays, has_tree) = (matches!(format, Html | Gif), panes.shows(Pane::Tree));
        let for_frames = "is for an animation or for slides: write a .gif, a .pdf or an .html, or pick one step with --step";
        let for_trees = "is for the tree: add --tree";
        let for_pages = "is for a page that steps: write an .html";
        for (option, is_given, applies, remedy) in [
            ("--from", self.from.is_some(), has_frames, for_frames),
            ("--to", self.to.is_some(), has_frames, for_frames),
            ("--grain", self.grain.is_some(), has_frames, for_frames),
            (
                "--speed",
                self.speed.is_some(),
                plays,
                "is for an animation: write a .gif or an .html",
            ),
            ("--depth", self.depth.is_some(), has_tree, for_trees),
            ("--number-nodes", self.number_nodes, has_tree, for_trees),
            ("--no-pruned", self.no_pruned, has_tree, for_trees),
            ("--node-boards", self.node_boards, has_tree, for_trees),
            (
                "--node-boards",
                self.node_boards,
                format != Dot,
                "cannot go in a .dot: write a .pdf or an .svg",
            ),
            ("--language", self.language.is_some(), format == Html, for_pages),
            ("--listing", self.listing.is_some(), format == Html, for_pages),
            ("the code", panes.shows(Pane::Code), format == Html, for_pages),
        ] {
            ensure!(!is_given || applies, "{option} {remedy}");
        }
        ensure!(
            format != Dot || panes == Pane::Tree.into(),
            "a .dot holds the tree alone: write an .svg or a .gif"
        );

        let FrameRange { from, to, .. } = self.frames(format);
        ensure!(from <= to, "--from {from} comes after --to {to}");
        match self.step {
            Some(step) if format == Html && !(from..=to).contains(&step) => {
                bail!("--step {step} is where the page opens, so it must lie from --from to --to")
            }
            Some(_) if format != Html && (self.from, self.to) != (None, None) => {
                bail!("--step picks one step, so it cannot go with --from or --to")
            }
            _ => Ok(()),
        }
    }

    fn view(&self, format: FileFormat) -> ViewOptions {
        let panes = match format {
            _ if self.tree => Pane::Tree.into(),
            FileFormat::Dot => Pane::Tree.into(),
            FileFormat::Html => Panes::default(),
            FileFormat::Pdf | FileFormat::Png | FileFormat::Svg | FileFormat::Gif => {
                Pane::Board.into()
            }
        };
        let Self { step, speed, language, listing, .. } = *self;
        let panes = self.panes.clone().or(Some(panes));
        ViewOptions { step, speed, language, listing, panes, ..ViewOptions::default() }
    }

    fn tree_options(&self) -> TreeOptions {
        TreeOptions {
            depth: self.depth.and_then(|depth| depth.try_into().ok()),
            has_numbers: self.number_nodes,
            hides_pruned: self.no_pruned,
            has_boards: self.node_boards,
            top: 0,
        }
    }

    fn has_range(&self) -> bool {
        self.from.is_some() || self.to.is_some() || self.grain.is_some()
    }

    fn frames(&self, format: FileFormat) -> FrameRange {
        let only = self.step.filter(|_| format != FileFormat::Html);
        FrameRange {
            from: self.from.or(only).unwrap_or(0),
            to: self.to.or(only).unwrap_or(u64::MAX),
            counter: self.grain.unwrap_or_default().counter(),
            frames_a_second: self.speed.unwrap_or_default().0,
        }
    }
}

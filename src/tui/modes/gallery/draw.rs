//! The solutions so far, as small boards or as a list.

use ratatui::layout::Rect;

use super::Gallery;
use super::tiling::Tiling;
use crate::scene::Scene;
use crate::text::{counted, lettered, separated};
use crate::theme::Accent;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row};
use crate::tui::panes::{board, scene};

pub(super) fn draw(canvas: &mut Canvas, stage: Rect, gallery: &Gallery, tiling: Tiling) {
    let skin = canvas.skin;
    let inner = canvas.overlay(stage, &title(gallery), &remark(gallery));
    if gallery.count == 0 {
        return canvas.text_centred(
            inner,
            "None yet. Close this, and n finds the next.",
            skin.plain(),
        );
    }
    if gallery.is_grouping() {
        let progress = format!(
            "Sorting by symmetry: {} of {}",
            separated(gallery.grouped),
            separated(gallery.count)
        );
        return canvas.text_centred(inner, &progress, skin.plain());
    }
    match gallery
        .exhibits
        .get(&gallery.selected)
        .map(|exhibit| &exhibit.scene)
        .filter(|_| !tiling.preview.is_empty())
    {
        Some(Scene::Board(picture)) if !picture.is_ruled() => {
            board::draw_bare(canvas, tiling.preview, picture)
        }
        Some(picture) => scene::draw(canvas, tiling.preview, picture, None),
        None => {}
    }
    canvas.targets.clear();

    let (width, height) = tiling.tile;
    for (down, (family, numbers)) in
        gallery.page(tiling).filter_map(|row| gallery.row(row, tiling.across)).enumerate()
    {
        for (across, number) in numbers.into_iter().enumerate() {
            let (x, y) =
                (tiling.area.x + across as u16 * width, tiling.area.y + down as u16 * height);
            let tile = Rect::new(x, y, width.saturating_sub(1), height).intersection(tiling.area);
            draw_tile(canvas, tile, gallery, number, family, tiling);
            canvas.on_click(tile, Action::Pick(number as usize));
        }
    }
}

fn title(gallery: &Gallery) -> String {
    let solutions = counted(gallery.count, "solution");
    match gallery.families.as_ref().map(Vec::len).filter(|_| !gallery.is_grouping()) {
        None | Some(0) => format!("{solutions} so far"),
        Some(1) => format!("{solutions} so far, in 1 family"),
        Some(families) => format!("{solutions} so far, in {} families", separated(families)),
    }
}

fn remark(gallery: &Gallery) -> String {
    let exhibit = gallery.exhibits.get(&gallery.selected);
    exhibit
        .map(|exhibit| format!("#{} is at step {}", gallery.selected, separated(exhibit.step)))
        .unwrap_or_default()
}

fn draw_tile(
    canvas: &mut Canvas,
    tile: Rect,
    gallery: &Gallery,
    number: u64,
    family: Option<usize>,
    tiling: Tiling,
) {
    let skin = canvas.skin;
    let style = if number == gallery.selected { skin.badge(Accent::Place) } else { skin.muted() };
    let caption = format!(
        "{}#{number}",
        family.map(|family| format!("{} ", lettered(family))).unwrap_or_default()
    );
    canvas.fill(row(tile, 0), style);
    let rest = canvas.text(tile, &caption, style);
    let picture = Rect { y: tile.y + 1, height: tile.height.saturating_sub(1), ..tile };
    match (gallery.exhibits.get(&number), tiling.board) {
        (None, _) => drop(canvas.text(rest, " …", style)),
        (Some(exhibit), None) => {
            let style = if number == gallery.selected { style } else { skin.strong() };
            canvas.text(rest, &format!("  {}", exhibit.text), style);
        }
        (Some(exhibit), Some(size)) => match &exhibit.scene {
            Scene::Board(small) if tiling.tiny => {
                board::draw_tiny(
                    canvas,
                    Rect { width: picture.width.min(size.cols as u16), ..picture },
                    small,
                );
            }
            Scene::Board(small) => board::draw_bare(canvas, picture, small),
            _ => {}
        },
    }
}

//! One square: a sprite where it is large, one glyph where it is small.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::scene::{Cell, Ground, Mark, Pencil, PencilMark, Piece};
use crate::theme::{Accent, Paint, Sprite, sign};
use crate::tui::canvas::{Canvas, centred, row};
use crate::tui::skin::{Skin, colour, painted};

/// The cell's colours, or without colour its weight.
pub(crate) fn style(skin: Skin, cell: &Cell, dark: bool) -> Style {
    match skin.palette {
        Some(palette) => skin.plain().patch(painted(palette.paint(cell, dark))),
        // In negative, a queen would fall to pieces.
        None if cell.piece == Piece::Queen && cell.mark != Mark::Refused => skin.plain(),
        None if Accent::filling(cell.mark).is_some() || cell.mark == Mark::Culprit => {
            skin.plain().reversed()
        }
        None if cell.mark == Mark::Given && matches!(cell.piece, Piece::Text(_)) => {
            skin.plain().underlined()
        }
        None => skin.plain(),
    }
}

/// With `large_type`, text is drawn as sprites where they fit.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, cell: &Cell, dark: bool, large_type: bool) {
    if area.is_empty() {
        return;
    }
    let style = style(canvas.skin, cell, dark);
    canvas.fill(area, style);
    if canvas.skin.palette.is_none() {
        draw_texture(canvas, area, cell);
    }
    let sign = sign(cell.mark);
    match (&cell.piece, sign) {
        (Piece::None, Some(sign)) => draw_sign(canvas, area, sign, style),
        (Piece::None, None)
            if cell.ground == Ground::Shaded
                && cell.note.is_none()
                && canvas.skin.palette.is_some() =>
        {
            canvas.text_centred(area, "·", style);
        }
        (Piece::None, None) => {}
        // A piece that is refused is not there, and must not look as if it were.
        (Piece::Queen | Piece::Knight, Some(sign)) if cell.mark == Mark::Refused => {
            draw_sign(canvas, area, sign, style);
        }
        (Piece::Queen, _) => draw_piece(canvas, area, "queen", "Q", cell.mark, style),
        (Piece::Knight, _) => draw_piece(canvas, area, "knight", "N", cell.mark, style),
        (Piece::Text(text), _) if large_type => draw_text(canvas, area, text, sign, style),
        (Piece::Text(text), _) => draw_glyphs(canvas, area, text, sign, style),
        (Piece::Pencil(_), Some(sign)) if cell.mark == Mark::Failed => {
            draw_sign(canvas, area, sign, style)
        }
        // Only the value that goes is the news, not its whole square.
        (Piece::Pencil(values), _) => {
            let paper = self::style(canvas.skin, &Cell::default(), dark);
            canvas.fill(area, paper);
            let faint =
                canvas.skin.palette.map_or(paper, |palette| paper.fg(colour(palette.pencil)));
            draw_pencil(canvas, area, values, faint.italic());
        }
    }
    if let Some(note) = &cell.note {
        if cell.piece == Piece::None && sign.is_none() {
            canvas.text_centred(area, note, style.bold());
        } else if area.height > 1 {
            canvas.text_right(row(area, usize::from(area.height) - 1), note, style.bold());
        }
    }
}

/// Without colour, walls and shading are drawn with characters, and each free square has a dot.
fn draw_texture(canvas: &mut Canvas, area: Rect, cell: &Cell) {
    let is_bare = cell.piece == Piece::None && cell.mark == Mark::None;
    let glyph = match cell.ground {
        // A solid wall could not be told from a square in reverse video.
        Ground::Wall if canvas.skin.ascii => '#',
        Ground::Wall => '▒',
        // Small letters leave no room for the line of a path.
        Ground::Trail if area.height == 1 && matches!(cell.piece, Piece::Text(_)) => '░',
        Ground::Shaded if is_bare => '░',
        _ if is_bare => return canvas.text_centred(area, "·", Style::new()),
        _ => return,
    };
    area.positions().for_each(|at| canvas.glyph(at.x, at.y, glyph, Style::new()));
}

/// The room for a sprite in pixels, less a margin where the square can spare one.
fn pixels(canvas: &Canvas, area: Rect, margin: usize) -> (usize, usize) {
    let (width, height) = (usize::from(area.width), 2 * usize::from(area.height));
    if canvas.skin.ascii {
        (0, 0)
    } else {
        (width.saturating_sub(2 * margin), height.saturating_sub(margin))
    }
}

fn draw_piece(canvas: &mut Canvas, area: Rect, name: &str, letter: &str, mark: Mark, style: Style) {
    let sign = sign(mark);
    let (width, height) = pixels(canvas, area, usize::from(area.height > 3));
    // Half a column on each side is margin enough for a piece.
    let width = width + usize::from(width > 0 && area.height > 3);
    let sprite = if mark == Mark::Lifted { Sprite::hollow } else { Sprite::named };
    match sprite(name, width, height) {
        None if mark == Mark::Lifted => draw_sign(canvas, area, sign.unwrap_or_default(), style),
        Some(sprite) => {
            canvas.sprite(area, &sprite, style);
            if let Some(sign) = sign.filter(|_| {
                mark != Mark::Lifted && (area.height > 2 || canvas.skin.palette.is_none())
            }) {
                canvas.glyph(area.x, area.y + area.height / 2, sign, style.bold());
            }
        }
        // One thin letter is lost from the back row, so the square takes the piece's colour.
        None if matches!(mark, Mark::Placed | Mark::Given) && canvas.skin.palette.is_some() => {
            let solid = Style { fg: style.bg, bg: style.fg, ..style };
            canvas.fill(area, solid);
            draw_glyphs(canvas, area, letter, None, solid);
        }
        None => draw_glyphs(canvas, area, letter, sign, style),
    }
}

fn draw_sign(canvas: &mut Canvas, area: Rect, sign: char, style: Style) {
    let (width, height) = pixels(canvas, area, usize::from(area.height) / 3);
    let sprite = match sign {
        _ if height < 4 => None,
        '✗' => Some(Sprite::cross(width, height)),
        _ => Sprite::named(&sign.to_string(), width, height - 2),
    };
    match sprite {
        Some(sprite) => canvas.sprite(area, &sprite, style),
        None if sign == '✗' && area.height > 1 && area.width > 3 => {
            draw_ascii_cross(canvas, area, style)
        }
        None => canvas.text_centred(area, &sign.to_string(), style.bold()),
    }
}

fn draw_ascii_cross(canvas: &mut Canvas, area: Rect, style: Style) {
    let cross = centred(area, area.height.into(), area.height.into());
    for down in 0..cross.height.min(cross.width) {
        let (falling, rising) = (cross.x + down, cross.right() - 1 - down);
        canvas.glyph(falling, cross.y + down, '╲', style.bold());
        canvas.glyph(
            rising,
            cross.y + down,
            if rising == falling { '╳' } else { '╱' },
            style.bold(),
        );
    }
}

fn draw_text(canvas: &mut Canvas, area: Rect, text: &str, sign: Option<char>, style: Style) {
    let (width, height) = pixels(canvas, area, usize::from(area.height > 3));
    match Sprite::lettering(text, width, height) {
        Some(sprite) => {
            canvas.sprite(area, &sprite, style);
            if let Some(sign) = sign {
                canvas.glyph(area.x, area.y, sign, style.bold());
            }
        }
        None => draw_glyphs(canvas, area, text, sign, style),
    }
}

/// Text in the middle, with its sign before it where there is room.
fn draw_glyphs(canvas: &mut Canvas, area: Rect, text: &str, sign: Option<char>, style: Style) {
    let mut place = centred(area, canvas.width(text), 1);
    if let Some(sign) = sign.filter(|_| place.width < area.width) {
        place.x = place.x.max(area.x + 1);
        canvas.glyph(place.x - 1, place.y, sign, style.bold());
    }
    canvas.text(place, text, style.bold());
}

/// Each value in its own place if all fit, else those that matter, as far as they fit.
fn draw_pencil(canvas: &mut Canvas, area: Rect, values: &[Pencil], style: Style) {
    let (mut values, room) = (values.to_vec(), area.area() as usize);
    if values.len() > room {
        // In the smallest squares the marks would run together, so only the news shows.
        values.retain(|value| {
            value.mark == PencilMark::JustRemoved || (value.mark == PencilMark::Left && room > 2)
        });
    }
    if values.len() > room {
        values.sort_by_key(|value| value.mark != PencilMark::JustRemoved);
        values.truncate(room - 1);
        values.push(Pencil { symbol: '…', mark: PencilMark::Left, ground: Ground::Plain });
    }
    let across = values
        .len()
        .div_ceil(area.height.into())
        .max(values.len().isqrt())
        .min(area.width.into())
        .max(1);
    let pitch = if area.height > 1 && 2 * across <= usize::from(area.width) + 1 { 2 } else { 1 };
    let grid = centred(area, (across - 1) * pitch + 1, values.len().div_ceil(across));
    for (position, value) in values.iter().enumerate() {
        let (x, y) =
            (grid.x + (position % across * pitch) as u16, grid.y + (position / across) as u16);
        match value.mark {
            PencilMark::Left => canvas.glyph(x, y, value.symbol, style),
            PencilMark::JustRemoved => {
                canvas.glyph(x, y, value.symbol, canvas.skin.badge(Accent::Narrow).crossed_out())
            }
            PencilMark::Gone => {}
        }
    }
}

/// A square on the line from a culprit to its victim. `slope` is down and right, each -1, 0 or 1.
pub(super) fn draw_attack(canvas: &mut Canvas, area: Rect, slope: (i8, i8)) {
    let style = match canvas.skin.palette {
        Some(palette) => {
            canvas.skin.strong().patch(painted(Paint { ground: palette.blame, ink: palette.cross }))
        }
        None => canvas.skin.strong(),
    };
    area.positions().for_each(|at| canvas.glyph(at.x, at.y, ' ', style));
    let (middle_x, middle_y) =
        (area.x + area.width.saturating_sub(1) / 2, area.y + area.height.saturating_sub(1) / 2);
    if slope.0 * slope.1 != 0 && area.height > 1 && !canvas.skin.ascii {
        let size = (area.width.into(), 2 * usize::from(area.height));
        return canvas.sprite(area, &Sprite::diagonal(size, slope.0 == slope.1), style);
    }
    if slope.0 == 0 {
        return (area.x..area.right()).for_each(|x| canvas.glyph(x, middle_y, '━', style));
    }
    for down in 0..area.height {
        let along = (2 * down + 1) * area.width / (2 * area.height);
        let (x, glyph) = match slope.0 * slope.1 {
            0 => (middle_x, '┃'),
            1 => (area.x + along, '╲'),
            _ => (area.right() - 1 - along, '╱'),
        };
        canvas.glyph(x, area.y + down, glyph, style);
    }
}

/// Brackets round a square, or reverse video where it is too small for them.
pub(crate) fn draw_cursor(canvas: &mut Canvas, area: Rect) {
    if area.is_empty() {
        return;
    }
    let style = canvas.skin.badge(Accent::Place).remove_modifier(Modifier::CROSSED_OUT);
    if area.width < 3 {
        return canvas.fill(area, style.underlined());
    }
    let (left, right, bottom) = (area.x, area.right() - 1, area.bottom() - 1);
    let corners: &[(u16, u16, char)] = match area.height {
        1 => &[(left, bottom, '['), (right, bottom, ']')],
        _ => {
            &[(left, area.y, '┏'), (right, area.y, '┓'), (left, bottom, '┗'), (right, bottom, '┛')]
        }
    };
    corners.iter().for_each(|&(x, y, glyph)| canvas.glyph(x, y, glyph, style));
}

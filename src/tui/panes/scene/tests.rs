use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::scene::{Spot, Window};
use crate::search::{Budget, Goal};
use crate::settings::{Settings, ThemeName};
use crate::theme::Palette;
use crate::tui::canvas::Canvas;
use crate::tui::keys::Targets;
use crate::tui::skin::Skin;

const PETERSEN: &str = "color assets/examples/petersen.dot";

/// The picture at a step, and the places in it that can be clicked.
fn picture(line: &str, step: u64, width: u16, height: u16) -> (Vec<String>, Targets) {
    let mut player = Settings::of(line).player();
    player.seek(Goal::step(step), Budget::unlimited());
    let area = Rect::new(0, 0, width, height);
    let scene = player.scene(super::window(&player.scene(Window::new(1, 1)), area));
    let mut buffer = Buffer::empty(area);
    let skin = Skin { palette: Palette::named(ThemeName::Dark), ascii: false };
    let mut canvas =
        Canvas { notation: Default::default(), buffer: &mut buffer, skin, targets: Targets::new() };
    super::draw(&mut canvas, area, &scene, None::<Spot>);
    let targets = canvas.targets;
    let row = |y| (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim().to_owned();
    ((0..height).map(row).filter(|row| !row.is_empty()).collect(), targets)
}

#[test]
fn on_a_small_screen_every_vertex_of_the_examples_shows_and_none_covers_another() {
    for (line, vertices) in
        [("color", 7), ("color --strategy forward --pick mrv", 7), (PETERSEN, 10)]
    {
        for width in [35, 45] {
            let (_, places) = picture(line, 4, width, 17);
            assert_eq!(places.len(), vertices);
            for (index, (place, _)) in places.iter().enumerate() {
                assert!(
                    places[..index].iter().all(|(other, _)| !other.intersects(*place)),
                    "{line}"
                );
            }
        }
    }
}

#[test]
fn a_prune_signs_the_vertex_and_its_culprit() {
    let rows = picture("color", 3, 45, 17).0.concat();
    assert_eq!(
        ['✗', '!'].map(|sign| rows.matches(sign).count()),
        [2, 1],
        "the frame and the colour are crossed"
    );
}

#[test]
fn boxes_are_ruled_heavier_than_squares() {
    let (rows, _) = picture("sudoku 1.....2..3...... --strategy forward", 0, 22, 10);
    let expected = [
        "0   1   2   3",
        "┏━━━┯━━━┳━━━┯━━━┓",
        "0 ┃ 1 │24 ┃34 │34 ┃",
        "┠───┼───╂───┼───┨",
        "1 ┃34 │ 4 ┃ 2 │134┃",
        "┣━━━┿━━━╋━━━┿━━━┫",
        "2 ┃24 │ 3 ┃14 │124┃",
        "┠───┼───╂───┼───┨",
        "3 ┃24 │124┃134│12…┃",
        "┗━━━┷━━━┻━━━┷━━━┛",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn graphs_and_ruled_boards_stay_inside_any_room() {
    for line in [PETERSEN, "color --strategy arc --pick mrv", "sudoku --strategy forward"] {
        for (width, height) in [0, 1, 2, 3, 5, 9, 20]
            .into_iter()
            .flat_map(|width| [0, 1, 2, 3, 6, 12].map(|height| (width, height)))
        {
            let room = Rect::new(0, 0, width, height);
            let (_, places) = picture(line, 4, width, height);
            assert!(places.iter().all(|(place, _)| place.is_empty() || room.union(*place) == room));
        }
    }
}

use zeno::Point;

use super::drawing::Drawing;
use super::gif_writer::GifWriter;
use super::outline::{Outline, Pen};
use super::raster::Bitmap;
use super::text::{Align, Text};
use super::*;
use crate::search::Counter;
use crate::settings::tests::problem_names;
use crate::settings::{Settings, ThemeName};
use crate::theme::Rgb;

const END: u64 = u64::MAX;
const WHOLE: TreeOptions =
    TreeOptions { depth: None, top: 0, has_numbers: false, hides_pruned: false, has_boards: false };

fn exporter(line: &str) -> Exporter {
    let settings = Settings::of(line);
    Exporter::new(&settings, settings.player(), ThemeName::Light)
}

fn down_to(depth: usize) -> TreeOptions {
    TreeOptions { depth: Some(depth), ..WHOLE }
}

fn frames(from: u64, to: u64, counter: Counter) -> FrameRange {
    FrameRange { from, to, counter, frames_a_second: 4.0 }
}

/// What a viewer shows after each frame, and for how many hundredths of a second.
fn play(file: &[u8]) -> Vec<(Vec<Rgb>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let area = usize::from(decoder.width()) * usize::from(decoder.height());
    let (mut screen, mut shown) = (vec![Rgb(1, 2, 3); area], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (pixel, rgba) in screen.iter_mut().zip(frame.buffer.chunks(4)) {
            if rgba[3] > 0 {
                *pixel = Rgb(rgba[0], rgba[1], rgba[2]);
            }
        }
        shown.push((screen.clone(), frame.delay));
    }
    shown
}

#[test]
fn the_dot_of_four_queens_has_the_textbook_s_nodes() {
    let dot = exporter("queens 4").dot(WHOLE, END).unwrap();
    let count = |part: &str| dot.matches(part).count();
    assert_eq!((count("class="), count(" -> ")), (61, 60));
    assert_eq!((count("\"pruned\""), count("✗")), (44, 44));
    assert_eq!(count("class=\"solution\""), 2);

    let top = exporter("queens 8").dot(down_to(2), END).unwrap();
    assert_eq!(top.matches("class=").count(), 1 + 8 + 64);
    let is_folded = |line: &&str| line.contains("class=") && line.contains(" nodes");
    assert_eq!(top.lines().filter(is_folded).count(), 42);
}

#[test]
fn every_problem_has_a_board_a_tree_and_a_map_with_its_sentence() {
    for problem in problem_names() {
        let mut export = exporter(problem);
        for pictured in [Pictured::Board, Pictured::Tree(WHOLE), Pictured::Map] {
            let svg = export.svg(&[pictured], 7).unwrap();
            let sentence = export.player.narration().sentence;
            let opening: String = sentence.chars().take(20).collect();
            assert!(svg.contains(&opening), "{problem}: {sentence}");
            assert!(svg.contains(">step 7<") && !svg.contains("NaN"), "{problem}");
        }
    }
}

#[test]
fn users_text_stays_text() {
    let line = "subsets '<b>&lt; x\\N\"y \u{1b}[2J'";
    for pictured in [Pictured::Board, Pictured::Tree(WHOLE)] {
        let svg = exporter(line).svg(&[pictured], END).unwrap();
        assert!(svg.contains(">&lt;b&gt;&amp;lt;<") && !svg.contains("<b>"));
        assert!(!svg.contains('\u{1b}'));
    }
    let dot = exporter(line).dot(WHOLE, END).unwrap();
    assert!(dot.contains(r#"label="<b>&amp;lt;""#) && dot.contains(r#"label="x\\N\"y""#));
    assert!(!dot.contains('\u{1b}'));
}

#[test]
fn a_refusal_names_options_that_fit() {
    let refusal = exporter("queens 7").dot(WHOLE, END).unwrap_err().to_string();
    let number_after = |option: &str| {
        let rest = refusal.split_once(option).expect(&refusal).1;
        rest.split(' ').next().unwrap().parse::<u64>().unwrap()
    };
    let (depth, step) = (number_after("--depth ") as usize, number_after("--step "));
    assert!(exporter("queens 7").dot(down_to(depth), END).is_ok());
    assert!(exporter("queens 7").dot(WHOLE, step).is_ok());
    assert!(exporter("queens 7").dot(down_to(depth + 1), step * 9).is_err());

    let whole = frames(0, END, Counter::Steps);
    let refusal = exporter("queens 8").gif(&[Pictured::Board], whole).unwrap_err();
    assert!(refusal.to_string().contains("--to 999,"), "{refusal}");
}

#[test]
fn a_reel_stops_at_its_grain_and_at_both_ends() {
    let steps =
        |frames: FrameRange| frames.steps(&mut *exporter("queens 4").player, 1_000).unwrap();
    assert_eq!(steps(frames(75, 500, Counter::Steps)), [75, 76, 77, 78]);
    assert_eq!(steps(frames(0, 6, Counter::Moves)), [0, 1, 4, 6]);
    assert_eq!(steps(frames(2, 40, Counter::Solutions)), [2, 31, 40]);
}

#[test]
fn a_gif_has_a_frame_for_each_step_and_rests_at_the_end() {
    let two_steps = frames(0, 1, Counter::Steps);
    let frames = play(&exporter("queens 1").gif(&[Pictured::Board], two_steps).unwrap());
    assert_eq!(frames.iter().map(|frame| frame.1).collect::<Vec<_>>(), [25, 150]);
    assert_ne!(frames[0].0, frames[1].0);
}

fn card(word: &str) -> Drawing {
    let (mut card, middle) = (Drawing::new(120.0, 60.0), Point::new(60.0, 30.0));
    card.path(middle, &Outline::rectangle(120.0, 60.0), Pen::Fill, Rgb(250, 240, 200));
    card.text(middle, Text::new(word, 40.0), Rgb(0, 0, 90));
    card
}

#[test]
fn frames_that_store_only_changes_play_back_as_they_were_drawn() {
    let cards = ["Qué", "i", "i", ""].map(card);
    let mut gif = GifWriter::default();
    cards.iter().for_each(|card| gif.add(card.clone(), 0.1));
    let frames = play(&gif.finish().unwrap());
    assert_eq!(frames.len(), 4);
    for (card, (shown, _)) in cards.iter().zip(frames) {
        let drawn = Bitmap::of(card, 1.0);
        assert!(
            shown.len() == drawn.pixels.len()
                && (0..)
                    .zip(shown)
                    .all(|(pixel, colour)| drawn.colour(pixel).distance(colour) <= 12)
        );
    }
}

#[test]
fn letters_are_upright_and_have_their_holes() {
    let is_ink =
        |word, x: usize, y: usize| Bitmap::of(&card(word), 1.0).colour(y * 120 + x).0 < 128;
    assert!(is_ink("T", 51, 16) && is_ink("T", 60, 40) && !is_ink("T", 51, 42));
    assert!(is_ink("O", 48, 30) && is_ink("O", 71, 30) && !is_ink("O", 60, 30));
}

#[test]
fn text_keeps_to_its_room() {
    for words in ["one two three four five six seven", &"東x".repeat(40)] {
        let text = Text::new(words, 17.0).aligned(Align::Start);
        assert!(text.clone().within(90.0).width() <= 90.0);
        let lines = text.wrapped(120.0, 99);
        assert!(lines.len() > 1 && lines.iter().all(|line| line.width() <= 120.0));
        let kept: String = lines.iter().map(Text::words).collect();
        assert_eq!(kept.replace(' ', ""), words.replace(' ', ""));
        assert!(text.wrapped(120.0, 2)[1].words().ends_with('…'));
    }
}

#[test]
fn a_failed_write_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let (file, obstacle) = (folder.path().join("a.svg"), folder.path().join("b.svg"));
    std::fs::create_dir(&obstacle).unwrap();
    write_whole(&file, b"old".as_slice()).unwrap();
    write_whole(&file, b"new".as_slice()).unwrap();
    assert!(write_whole(&obstacle, b"picture".as_slice()).is_err());
    assert_eq!(std::fs::read(&file).unwrap(), b"new");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

fn board(line: &str, step: u64) -> String {
    exporter(line).svg(&[Pictured::Board], step).unwrap()
}

#[test]
fn only_a_queen_that_is_there_is_solid() {
    for (step, solid, outlined) in [(15, 5, 0), (24, 4, 1), (32, 5, 0)] {
        let svg = board("queens 8", step);
        let queens = Vec::from_iter(svg.lines().filter(|line| line.contains("M-27 38")));
        let hollow = queens.iter().filter(|queen| queen.contains(r#"fill="none""#)).count();
        assert_eq!((queens.len() - hollow, hollow), (solid, outlined), "step {step}");
    }
}

#[test]
fn a_vertex_is_filled_by_the_colour_that_it_holds_and_by_no_other() {
    let inks = Inks::named(ThemeName::Light);
    for line in ["color", "color --strategy forward", "color --colors 2 --strategy forward"] {
        for step in 0..25 {
            let mut export = exporter(line);
            let svg = export.svg(&[Pictured::Board], step).unwrap();
            let discs =
                svg.lines().filter(|line| line.contains("A30.0") && !line.contains("stroke"));
            let bare = format!(r#"fill="{}""#, inks.palette.squares[0]);
            let filled = discs.filter(|disc| !disc.contains(&bare)).count();
            assert_eq!(filled, export.player.position().depth, "{line} at {step}");
        }
    }
}

#[test]
fn the_line_to_a_culprit_passes_between_the_digits() {
    let prune = Inks::named(ThemeName::Light).accent(crate::theme::Accent::Prune).to_string();
    let svg = board("sudoku", 23);
    let legs = svg
        .lines()
        .filter(|line| line.contains(&prune))
        .filter_map(|line| line.split_once("M0 0L"));
    let lengths = Vec::from_iter(
        legs.map(|(_, rest)| rest.split(' ').next().unwrap().parse::<f32>().unwrap()),
    );
    // The culprit is three squares away, and a square is 62 wide.
    assert!(lengths.len() == 3 && lengths.iter().all(|&length| length < 31.0), "{lengths:?}");
}

#[test]
fn nodes_are_numbered_in_the_order_of_the_visit() {
    let numbers = |options: TreeOptions| {
        let dot =
            exporter("queens 4").dot(TreeOptions { has_numbers: true, ..options }, END).unwrap();
        let numbers = dot.split("xlabel=").skip(1).map(|rest| rest.split(']').next().unwrap());
        Vec::from_iter(numbers.map(|number| number.parse::<u64>().unwrap()))
    };
    assert_eq!(numbers(WHOLE), Vec::from_iter(1..=61));
    assert_eq!(numbers(TreeOptions { hides_pruned: true, ..WHOLE }), Vec::from_iter(1..=17));
    // The four branches have 17, 13, 13 and 17 nodes, of which 4 each are placed.
    assert_eq!(numbers(down_to(1)), [1, 2, 19, 32, 45]);
    assert_eq!(numbers(TreeOptions { hides_pruned: true, ..down_to(1) }), [1, 2, 6, 10, 14]);
}

#[test]
fn each_node_s_board_has_the_queens_of_its_path() {
    let options = TreeOptions { hides_pruned: true, has_boards: true, ..WHOLE };
    let svg = exporter("queens 4").svg(&[Pictured::Tree(options)], END).unwrap();
    // Its levels have 4, 6, 4 and 2 nodes.
    assert_eq!(svg.matches("M-27 38").count(), 4 + 2 * 6 + 3 * 4 + 4 * 2);
}

#[test]
fn a_bare_picture_has_no_words_and_no_shading() {
    let mut export = exporter("queens 8");
    let shade = export.inks.palette.shaded[0].to_string();
    for is_bare in [false, true] {
        export.is_bare = is_bare;
        let svg = export.svg(&[Pictured::Board], 32).unwrap();
        let body = svg.split_once("</title>").unwrap().1;
        for part in ["8-queens", "step 32", "diagonal", "placed", &shade] {
            assert_eq!(body.contains(part), !is_bare, "{part}");
        }
    }
}

#[test]
fn a_png_shows_what_a_gif_does_at_twice_the_size() {
    let file = exporter("queens 4").png(&[Pictured::Board], 9).unwrap();
    let mut reader = ::png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut channels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut channels).unwrap().width as usize;
    let gif = exporter("queens 4").gif(&[Pictured::Board], frames(9, 9, Counter::Steps)).unwrap();
    let (small, _) = &play(&gif)[0];
    assert_eq!(channels.len(), 3 * 4 * small.len());
    let is_alike = |&pixel: &usize| {
        let at = 3 * 2 * (pixel / (width / 2) * width + pixel % (width / 2));
        Rgb(channels[at], channels[at + 1], channels[at + 2]) == small[pixel]
    };
    assert!((0..small.len()).filter(is_alike).count() > small.len() * 9 / 10);
}

use std::sync::Arc;

use clap::ValueEnum;
use serde_json::Value;

use super::*;
use crate::player::{Tag, watch};
use crate::problems::queens::{By, Chessboard, FaultyQueens, Queens};
use crate::problems::shared::programs::reference::{Built, engine_output};
use crate::scene::Square;
use crate::search::{Budget, Goal};
use crate::settings::Settings;

fn bugs() -> impl Iterator<Item = Option<Bug>> {
    Bug::value_variants().iter().copied().map(Some).chain([None])
}

fn styles() -> impl Iterator<Item = CodeStyle> {
    let in_language = |&language| {
        Listing::value_variants().iter().map(move |&listing| CodeStyle { language, listing })
    };
    Language::value_variants().iter().flat_map(in_language)
}

#[test]
fn every_listing_fits_the_pane_and_has_a_line_for_each_event_and_its_bug() {
    for (style, bug) in styles().flat_map(|style| bugs().map(move |bug| (style, bug))) {
        let (code, _) = fitting(style, &Chessboard::new(8, By::Rows, &[Square::new(2, 2)]), bug);
        let faulty = code.lines.iter().filter(|line| line.flaw.is_some()).count();
        assert_eq!(faulty, usize::from(bug.is_some()), "{code:#?}");
        for tag in [Tag::Choose, Tag::Explore, Tag::Unchoose, Tag::Prune, Tag::Record] {
            assert!(code.lines.iter().any(|line| line.tag == Some(tag)), "{tag:?} in {code:#?}");
        }
        for line in code.lines {
            assert!(line.text.len() <= 48 && !line.text.contains('@'), "{line:?}");
        }
    }
}

/// The locals at a step, with a `!` after those that are blamed.
fn locals(line: &str, step: u64, language: Language, listing: Listing) -> String {
    let mut player = Settings::of(line).player();
    player.seek(Goal::step(step), Budget::unlimited());
    let locals = player.code(CodeStyle { language, listing }).locals;
    let shown = locals.iter().map(|local| {
        format!("{}={}{}", local.name, local.value, if local.blamed { "!" } else { "" })
    });
    shown.collect::<Vec<_>>().join(" ")
}

#[test]
fn locals_have_the_names_and_values_of_the_listing() {
    use {Language::*, Listing::*};
    assert_eq!(
        locals("queens 4", 7, Pseudo, Sets),
        "row=2 col=2 cols={0, 2}! diffs={-1, 0}! sums={0, 3}"
    );
    assert_eq!(
        locals("queens 4 --by columns", 6, Java, First),
        "col=2 row=1 rows={0, 2} diffs={3, 4} sums={0, 3}!"
    );
    assert_eq!(locals("queens 4", 4, Python, Array), "row=1 col=2 cols=[0, 2, _, _]");
    let shared = locals("queens 4 --bug shared-solution", 32, Python, Array);
    assert!(shared.ends_with("found=[[1, 3, 0, -1]] * 1"), "{shared}");
}

#[test]
fn by_columns_the_loop_goes_down_a_column() {
    let code = solver(CodeStyle::default(), &Chessboard::new(8, By::Columns, &[]), None);
    let lines: Vec<_> = code.lines.iter().map(|line| line.text.as_str()).collect();
    assert_eq!([lines[0], lines[2]], ["solve(col):", "  for row in 0 .. n-1:"]);
}

/// Runs every solver of a program, with every bug that it has a place for, beside the engine.
fn hold_the_engine_to(language: Language) {
    let editions = bugs()
        .map(|bug| (By::Rows, bug))
        .chain([(By::Columns, None), (By::Columns, Some(Bug::OneDiagonal))]);
    for (by, bug) in editions {
        let chessboard = Chessboard::new(8, by, &[Square::default()]);
        let (text, flags) = program(language, &chessboard);
        let code = Code { language, ..Method { bug, ..Method::PLAIN }.code(&text, flags) };
        let variables = if by == By::Rows { ["row", "col"] } else { ["col", "row"] };
        let built = Built::new("Queens", &code, &[&variables]);

        for &listing in Listing::value_variants() {
            if fitting(CodeStyle { language, listing }, &chessboard, bug).1.listing != listing {
                continue;
            }
            for (n, givens) in [(4, vec![]), (5, vec![]), (6, vec![Square::new(2, 0)])] {
                let mut arguments = format!("{} {n}", word(listing));
                for given in &givens {
                    arguments += &format!(" {} {}", given.row, given.col);
                }
                // A program that goes by columns reads and prints the mirror image.
                let chessboard = Arc::new(Chessboard::new(n, By::Rows, &givens));
                let player = match bug {
                    Some(bug) => watch(FaultyQueens::new(chessboard, bug)),
                    None => watch(Queens::new(chessboard)),
                };
                let limit = if listing == Listing::First { 1 } else { u64::MAX };
                let square = |square: &Value| format!("{} {}", square[0], square[1]);
                let expected = engine_output(
                    player.with_limit(limit),
                    Settings::of("queens").puzzle(),
                    square,
                );
                assert_eq!(built.output(&arguments), expected, "{arguments} {by:?} {bug:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn the_python_listings_do_what_the_engine_does() {
    hold_the_engine_to(Language::Python);
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_listings_do_what_the_engine_does() {
    hold_the_engine_to(Language::Java);
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_listings_do_what_the_engine_does() {
    hold_the_engine_to(Language::Cpp);
}

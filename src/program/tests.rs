//! The recordings in `tests/recordings/` are of version 1, and must always open.

use std::fs;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::diagnosis::FindingKind;
use super::{ProgramOptions, RecordedProgram, Run};
use crate::player::laws::assert_a_step_is_a_place;
use crate::player::{CodeStyle, Flaw, Player};
use crate::problems::{Method, Puzzle};
use crate::scene::{Mark, Piece, Scene, Square, Window};
use crate::search::{Budget, Event, Goal};
use crate::settings::Settings;

fn saved(name: &str) -> String {
    format!("tests/recordings/{name}.jsonl")
}

fn texts() -> Vec<String> {
    let files = fs::read_dir("tests/recordings").unwrap().map(|entry| entry.unwrap().path());
    let mut texts = Vec::from_iter(files.map(|path| fs::read_to_string(path).unwrap()));
    texts.sort();
    texts
}

fn at_step(line: &str, step: u64) -> Box<dyn Player> {
    let mut player = Settings::of(line).player();
    player.seek(Goal::step(step), Budget::unlimited());
    player
}

/// The laws of every problem; and each finding's step shows its line.
fn assert_sound(settings: &Settings) {
    assert_a_step_is_a_place(&*settings.player(), 150);
    let findings = &settings.diagnosis().unwrap().findings;
    for finding in findings {
        let mut player = settings.player();
        player.seek(Goal::step(finding.step.into()), Budget::unlimited());
        assert_eq!(player.position().totals.steps, u64::from(finding.step), "{finding:?}");
        let code = player.code(CodeStyle::default());
        assert!(code.lines[finding.line as usize - 1].flaw.is_some(), "{finding:?}");
        assert!(
            findings
                .iter()
                .any(|other| (other.step, other.line as usize) == (finding.step, code.start + 1))
        );
    }
}

#[test]
fn a_textbook_queens_makes_the_events_of_the_engine_on_the_same_squares() {
    let mut players =
        ["queens 5", &format!("recording {}", saved("five-queens"))].map(|line| at_step(line, 0));
    let mut steps = 0;
    loop {
        let [engine, program] = players.each_mut().map(|player| {
            player.advance()?;
            Some((
                player.position().last,
                player.position().depth,
                player.narration().choice.map(|choice| choice.spot),
            ))
        });
        assert_eq!(program, engine, "after step {steps}");
        if engine.is_none() {
            break;
        }
        steps += 1;
    }
    assert_eq!(players[1].position().totals.solutions, 10);
}

#[test]
fn each_kind_of_bug_is_found_on_its_line() {
    for (arguments, kind, line, words) in [
        (saved("permutations-same-list-stored"), FindingKind::Alias, 3, "stores `nums` itself"),
        (saved("colourings-yield-same-dict"), FindingKind::Alias, 8, "yields `plan` itself"),
        (saved("coin-count-dropped"), FindingKind::Flow, 8, "returns 1, but line 8 drops"),
        (saved("maze-bounds-off-by-one"), FindingKind::Crash, 7, "crawl(0, 0) › crawl(1, 0)"),
        ("--as 'queens 4'".into(), FindingKind::Undo, 19, "`cols` was {0} before solve(1)"),
        (
            saved("sudoku-row-checked-twice") + " --as 'sudoku ....2..3431.....'",
            FindingKind::Rule,
            19,
            "same column",
        ),
    ] {
        let settings = Settings::of(&format!("recording {arguments}"));
        let first = &settings.diagnosis().unwrap().findings[0];
        assert!(
            (first.kind, first.line, first.sure) == (kind, line, true)
                && first.text.contains(words),
            "{first:?}"
        );
        assert_sound(&settings);
    }
}

#[test]
fn a_leftover_is_a_question_until_answers_are_seen_to_be_lost() {
    let settings = Settings::of("recording");
    let diagnosis = settings.diagnosis().unwrap();
    assert!(matches!(&diagnosis.findings[..], [only] if !only.sure && only.text.ends_with('?')));
    assert!(diagnosis.notes[0].ends_with("add --as 'queens 4'."));

    let code = at_step("recording", settings.opening_step()).code(CodeStyle::default());
    assert_eq!(code.lines[18].flaw, Some(Flaw::Doubt));
    let stale = code.locals.iter().filter(|local| local.stale);
    assert_eq!(
        Vec::from_iter(stale.map(|local| (&*local.name, &*local.value))),
        [("cols", "{0, 2}")]
    );
}

#[test]
fn the_wrong_puzzle_accuses_nobody() {
    for puzzle in ["queens 4", "queens 6", "queens 16", "sudoku"] {
        let settings = Settings::of(&format!("recording {} --as '{puzzle}'", saved("five-queens")));
        let diagnosis = settings.diagnosis().unwrap();
        assert!(
            diagnosis.findings.is_empty() && diagnosis.notes[0].starts_with("No variable"),
            "{puzzle}"
        );
    }
}

#[test]
fn a_prune_shows_the_refused_queen_and_quotes_the_test() {
    let player = at_step("recording", 2);
    let record = player.record().unwrap();
    assert!(matches!(record.event, Event::Prune(_)));
    assert_eq!(record.reason.unwrap(), "col in cols or up in ups or down in downs");
    let Scene::Board(board) = player.scene(Window::new(4, 4)) else { panic!("no board") };
    let cells = [(0, 0), (1, 0)].map(|(row, col)| board.cell(Square::new(row, col)).unwrap());
    assert_eq!(
        cells.map(|cell| (&cell.piece, cell.mark)),
        [(&Piece::Queen, Mark::Culprit), (&Piece::Queen, Mark::Refused)]
    );
}

#[test]
fn an_answer_that_has_changed_is_marked_stale() {
    let mut scene = at_step(&format!("recording {}", saved("permutations-same-list-stored")), 30)
        .scene(Window::new(1, 99));
    assert!(scene.cells_mut().iter().any(|cell| cell.mark == Mark::Stale));
}

#[test]
fn a_recording_that_is_cut_anywhere_opens_as_far_as_it_goes() {
    let text = fs::read_to_string(saved("five-queens")).unwrap();
    let first_call = text.find("[\"line\"").unwrap();
    for end in (first_call..text.len() - 9).step_by(2_999) {
        let program = RecordedProgram::new(
            Arc::new(Run::read("file", &text.as_bytes()[..end], None).unwrap()),
            None,
        );
        assert!(
            program.diagnosis.findings.is_empty()
                && program.diagnosis.notes[0].contains("cut short"),
            "{end}"
        );
        assert_a_step_is_a_place(&*Arc::new(program).search(Method::PLAIN), 10);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_damage_to_a_recording_causes_a_panic(which: prop::sample::Index, edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..5)) {
        let texts = texts();
        let mut lines = Vec::from_iter(which.get(&texts).lines().take(400).map(String::from));
        for (place, how) in edits {
            let (at, digit) = (place.index(lines.len()), char::from(b'0' + how % 10).to_string());
            match how % 4 {
                0 => drop(lines.remove(at.max(1))),
                1 => lines.insert(at.max(1), lines[(at * 7 + 1) % lines.len()].clone()),
                2 => lines[at] = lines[at].replacen(|symbol: char| symbol.is_ascii_digit(), &digit, 1),
                _ => lines[0] = lines[0].replacen(&format!(":{digit}"), &format!(":{}", at % 40), 3),
            }
        }
        crate::fuzzing::fuzz("recording", lines.join("\n").as_bytes());
    }
}

/// The programs and their labels are model-written.
#[test]
#[ignore = "needs Python and Java"]
fn every_bug_in_the_sample_programs_is_found_and_no_correct_one_is_accused() {
    use rayon::prelude::*;

    let table = fs::read_to_string("tests/programs/expected.tsv").unwrap();
    let judge = |row: &str| {
        let [file, input, solves, verdict, kind, lines, _] = Vec::from_iter(row.split('\t'))[..]
        else {
            panic!("{row}")
        };
        let run = record_with_input(&format!("tests/programs/{file}"), input);
        let options = ProgramOptions {
            solves: Some(solves.into()).filter(|_| !solves.is_empty()),
            function: None,
        };
        let settings = Settings::of_run(file.into(), options, Some(run), Vec::new()).unwrap();
        assert_sound(&settings);
        let findings = &settings.diagnosis().unwrap().findings;
        let is_right = match (verdict, findings.first()) {
            ("correct", first) => first.is_none(),
            ("doubtful", _) => findings.iter().all(|finding| !finding.sure),
            (_, first) => first.is_some_and(|first| {
                lines.split(',').any(|line| line == first.line.to_string())
                    || kind == "rule" && first.kind == FindingKind::Rule && first.sure
            }),
        };
        (!is_right).then(|| format!("{file}: {findings:?}"))
    };
    let rows = Vec::from_iter(table.lines().skip(1));
    let programs: usize = ["correct", "faulty"]
        .map(|folder| fs::read_dir(format!("tests/programs/{folder}")).unwrap().count())
        .iter()
        .sum();
    let wrong: Vec<String> = rows.par_iter().filter_map(|row| judge(row)).collect();
    assert!(wrong.is_empty() && rows.len() == programs, "{}", wrong.join("\n"));
}

fn record_with_input(file: &str, input: &str) -> Run {
    let mut typed = tempfile::tempfile().unwrap();
    std::io::Write::write_all(&mut typed, format!("{input}\n").as_bytes()).unwrap();
    std::io::Seek::rewind(&mut typed).unwrap();
    let program = super::Program { file, function: None, arguments: &[] };
    let run = program
        .record(typed.into(), &mut std::io::sink(), &mut |_| std::ops::ControlFlow::Continue(()));
    run.unwrap_or_else(|error| panic!("{file}: {error:#}"))
}

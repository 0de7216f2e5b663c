use std::time::Duration;

use super::{Entry, Measure, Race, Table, log_scale};
use crate::search::{Budget, Counter, Progress};
use crate::settings::tests::problem_names;
use crate::settings::{Request, Settings};

fn try_race(line: &str) -> anyhow::Result<Race> {
    let (request, options) = Request::parse(shlex::split(line).unwrap())?;
    let settings = Settings::load(request)?;
    Race::new(settings, options)
}

fn finished(line: &str) -> Race {
    let mut race = try_race(line).unwrap();
    race.finish(|| {});
    race
}

fn column(race: &Race, measure: Measure) -> Vec<Option<u64>> {
    race.standings().iter().map(|standing| measure.of(standing)).collect()
}

#[test]
fn the_figures_are_those_of_plain_recursive_solvers() {
    let with =
        "--with backtrack --with forward --with mrv+forward --with forward+mrv+lcv --with arc";
    let first = finished(&format!("queens 8 {with}"));
    assert_eq!(column(&first, Measure::Placed), [113, 88, 75, 39, 20].map(Some));
    assert_eq!(column(&first, Measure::Tried)[0], Some(876));
    let checks = column(&first, Measure::Checks);
    assert!(checks[4] > checks[1], "inference is not free: {checks:?}");

    let whole = finished(&format!("queens 8 --all {with}"));
    assert_eq!(column(&whole, Measure::Placed), [2_056, 1_724, 1_360, 1_360, 768].map(Some));
    assert_eq!(column(&whole, Measure::Solutions), [Some(92); 5]);
}

#[test]
fn a_contestant_past_its_steps_has_no_figures() {
    let race = |most: u64| finished(&format!("queens 8 --with backtrack --max-steps {most}"));
    assert_eq!(column(&race(982), Measure::Steps), [Some(982)]);
    assert_eq!(column(&race(981), Measure::Steps), [None]);
    let lines = Table::results(&race(981).standings()).lines(80, true);
    assert_eq!(lines[1], "backtrack  unfinished");
}

#[test]
fn a_time_is_a_place_whatever_the_route_and_the_slices() {
    for line in
        ["queens 5 --max-steps 300", "queens 4 --all", "subsets --all", "queens 4 --bug skip-undo"]
    {
        let state = |race: &Race| {
            let positions = race.contestants.iter().map(|one| one.player.position());
            (race.time(), positions.collect::<Vec<_>>())
        };
        let (mut stepper, mut states) = (try_race(line).unwrap(), Vec::new());
        while states.is_empty() || !stepper.is_over() {
            let time = states.len() as u64;
            stepper.seek(time, Budget::unlimited());
            assert_eq!(stepper.time(), time, "{line}");
            for running in stepper.contestants.iter().filter(|one| !one.is_done()) {
                assert_eq!(running.player.position().totals.get(stepper.clock), time);
            }
            states.push(state(&stepper));
        }
        let mut jumper = try_race(line).unwrap();
        for time in [u64::MAX].into_iter().chain((1..60).map(|jump| jump * 7_919 % 500)) {
            while jumper.seek(time, Budget::of(Duration::ZERO)) == Progress::Underway {}
            let expected = states.get(time as usize).or(states.last());
            assert_eq!(Some(&state(&jumper)), expected, "{line} at {time}");
        }
    }
}

#[test]
fn a_contestant_finishes_on_the_candidate_that_solves_it() {
    let mut race = try_race("queens 4 --with backtrack").unwrap();
    assert_eq!(race.clock, Counter::Tried);
    race.seek(25, Budget::unlimited());
    assert!(!race.is_over());
    race.seek(26, Budget::unlimited());
    assert!(race.is_over());
}

#[test]
fn every_problem_can_race() {
    for problem in problem_names() {
        let race = finished(&format!("{problem} --max-steps 20000"));
        assert!(race.is_over() && !race.contestants.is_empty(), "{problem}");
    }
}

#[test]
fn the_bare_word_break_race_is_exponential_against_quadratic() {
    let race = finished("word-break");
    // Every position is one call with a memo. Without, position k is reached in tribonacci(k) ways.
    let mut calls = vec![1, 1, 2];
    (3..16).for_each(|k| calls.push(calls[k - 3..].iter().sum::<u64>()));
    let plain = calls.iter().zip((1..=16).rev()).map(|(calls, rest)| calls * rest).sum();
    assert_eq!(column(&race, Measure::Tried), [Some(plain), Some(16 * 17 / 2)]);
}

#[test]
fn the_lineup_follows_the_options() {
    for (line, names) in [
        ("queens --strategy arc", "backtrack arc"),
        ("queens --with lcv+arc --with arc+lcv+first --pick mrv", "arc+lcv backtrack+mrv"),
        ("word-break --with backtrack --with memo", "backtrack backtrack+memo"),
        ("subsets --bug skip-undo", "correct skip-undo"),
    ] {
        let standings = try_race(line).unwrap().standings();
        let found: Vec<_> = standings.into_iter().map(|standing| standing.name).collect();
        assert_eq!(found.join(" "), names);
    }
    for (line, cause) in [
        ("queens --with forward+arc", "cannot use 'arc'"),
        ("queens --with memo", "it applies to word-break"),
        ("queens --sizes 9..4", "such as 4..12"),
        ("queens --with arc --bug skip-undo", "cannot be used with"),
    ] {
        let error = try_race(line).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_ladder_is_the_one_that_lectures_quote() {
    let search_spaces = |line| {
        let mut search_spaces = try_race(line).unwrap().search_spaces.unwrap();
        search_spaces.work(Budget::unlimited());
        let lines = search_spaces.table().lines(80, true).into_iter().skip(1);
        let figures = lines.map(|line| line[26..].split_whitespace().collect::<Vec<_>>().join(" "));
        figures.collect::<Vec<_>>()
    };
    assert_eq!(
        search_spaces("queens 8"),
        [
            "178,462,987,637,760 2.1 days",
            "4,426,165,368 4.4 seconds",
            "16,777,216 17 milliseconds",
            "40,320 40 microseconds",
            "15,720 16 microseconds",
            "2,056 2.1 microseconds",
            "92 92 nanoseconds",
        ]
    );
    let large = search_spaces("queens 64 --max-steps 1000");
    assert_eq!(large[3..5], ["1.3 x 10^89 4.0 x 10^72 years", "unfinished"]);
    assert!(try_race("queens 8 --given 0,0").unwrap().search_spaces.is_none());
}

#[test]
fn each_factor_of_ten_adds_the_same_length_of_bar() {
    let [none, one, ten, hundred] = [0, 1, 10, 100].map(|value| log_scale(value, 100));
    assert!(none == 0.0 && one > 0.0 && hundred == 1.0);
    assert!(((hundred - ten) - (ten - one)).abs() < 1e-9);
    let table = Table(vec![vec![Entry::Label("a".into()), Entry::Bar(0.5), Entry::Bar(1.0)]]);
    assert_eq!(table.lines(25, true), ["a  #####       ##########"]);
}

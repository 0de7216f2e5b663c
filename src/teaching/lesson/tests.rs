use super::Lesson;
use super::library::BUILT_IN;
use super::script::Script;
use crate::fast::Tally;
use crate::input::Source;
use crate::search::{Budget, Goal, Totals};
use crate::settings::Settings;
use crate::text::separated;

fn read(text: &str) -> Result<Lesson, String> {
    Lesson::read("talk", &Source::new("talk", text), None).map_err(|error| format!("{error:#}"))
}

fn totals(line: &str, goal: Goal) -> Totals {
    let mut player = Settings::of(line).player();
    player.seek(goal, Budget::unlimited());
    player.position().totals
}

/// The first numbers in what the search says at a step.
fn said<const N: usize>(line: &str, step: u64) -> [f64; N] {
    let mut player = Settings::of(line).player();
    player.seek(Goal::step(step), Budget::unlimited());
    let sentence = player.narration().sentence;
    let mut numbers =
        sentence.split(' ').filter_map(|word| word.trim_end_matches([',', '.', ':']).parse().ok());
    std::array::from_fn(|_| numbers.next().unwrap())
}

fn facts_of_bounds() -> Vec<String> {
    let [taken, sum, next, _, target] = said("subset-sum", 3);
    let [left, _, at_most] = said("subset-sum", 6);
    let [_, _, capacity] = said("knapsack", 3);
    let [_, first_best] = said("knapsack", 7);
    let [_, _, _, high_bound] = said("knapsack", 11);
    let [_, low_bound] = said("knapsack", 16);
    let [_, _, _, last_bound] = said("knapsack", 19);
    let [_, best] = said("knapsack", 24);
    vec![
        format!("add up to {target}"),
        format!("is {}. Taking {taken} makes {sum}, which is under {target}", sum - taken),
        format!("passes {target}"),
        format!("is {next}, and {sum} + {next}"),
        format!("Leave {taken} and {left}, and all that is left makes only {at_most}"),
        format!("holds {capacity}"),
        format!("worth {first_best}"),
        format!("here, {high_bound}"),
        format!("so far is {first_best}. Leave this item too, and the bound is {low_bound}"),
        format!("beat {first_best}"),
        format!("bound of {last_bound}"),
        format!("worth {best}"),
        format!("passes {best}"),
    ]
}

/// What the built-in captions say with numbers of their own, spelled from the engine's figures.
fn facts() -> Vec<String> {
    let threads = rayon::ThreadPoolBuilder::new().build().unwrap();
    let unique =
        Settings::of("queens 8").fast_count(Tally { unique: true, progress: &|_, _| {} }, &threads);
    let first = |line| totals(line, Goal::solution(1)).placed;
    let whole = |line| totals(line, Goal::END);
    let mut second_step = Settings::of("queens 8").player();
    second_step.seek(Goal::step(2), Budget::unlimited());
    let skipped = second_step.narration().cut_off.unwrap().in_full().unwrap();
    // Each full board is one step that is neither a place nor a backtrack.
    let brute =
        totals("queens 4 --strategy brute", Goal::Reach(crate::search::Counter::Backtracks, 21));
    let about = |count: u64| {
        let unit = 10u64.pow(count.ilog10());
        format!("about {}", separated((count + unit / 2) / unit * unit))
    };
    assert_eq!(
        whole("queens 8 --strategy forward --order lcv").placed,
        whole("queens 8 --strategy forward").placed
    );
    assert_eq!(whole("queens 8").solutions, 92, "a slide takes solution 92 for the last");
    // A place that the memo does not fail is the first visit to its position.
    let memo = whole("word-break aaaab --words a,aa --memo");
    vec![
        format!("There are {} ways", separated(&Settings::of("queens 8").search_spaces()[1].1)),
        format!("only {} are different", unique.unwrap().unwrap()),
        about(first("queens 8")),
        format!("all {} boards", brute.steps - brute.placed - brute.backtracks),
        format!("same {} boards", brute.steps - brute.placed - brute.backtracks),
        format!("all {} boards", separated(4_u64.pow(4))),
        format!("all {} boards", separated(8_u64.pow(8))),
        format!("{skipped} boards"),
        skipped.rsplit(' ').next().unwrap().into(),
        format!("Plain backtracking places {}", separated(first("queens 16"))),
        format!("only {} of them are solutions", whole("queens 4").solutions),
        format!("only {} places to cut", 2 * memo.placed + memo.pruned + memo.placed - memo.steps),
        about(whole("word-break aaaaaaaaaaaaaaaaaaaab --words a,aa").placed),
    ]
}

#[test]
fn every_number_in_a_built_in_lesson_is_the_engines() {
    let facts = [facts(), facts_of_bounds()].concat();
    for (name, text) in BUILT_IN {
        let source = Source::new(name, text);
        let drafts = Script::read(&source).unwrap().drafts;
        for (draft, slide) in drafts.iter().zip(Lesson::open(name, None).unwrap().slides) {
            // A square, a row or a column must be one that the slide's last step is about.
            let mut player = slide.settings.player();
            player.seek(Goal::step(slide.until.min(100)), Budget::unlimited());
            let told = player.narration().sentence.to_lowercase();
            for entry in
                draft.entries.iter().filter(|entry| matches!(entry.key, "say" | "ask" | "right"))
            {
                let mut rest =
                    facts.iter().fold(entry.value.clone(), |rest, fact| rest.replace(fact, ""));
                for (one, other) in (0..9).flat_map(|one| (0..9).map(move |other| (one, other))) {
                    for (written, said) in [
                        (format!("{{square {one},{other}}}"), format!("row {one}, column {other}")),
                        (format!("{{row {one}}}"), format!("row {one}")),
                        (format!("{{column {one}}}"), format!("column {one}")),
                    ] {
                        rest = if told.contains(&said) { rest.replace(&written, "") } else { rest };
                    }
                }
                assert!(!rest.contains(char::is_numeric), "{name}: {rest}");
            }
        }
    }
}

#[test]
fn a_slide_gets_its_steps_and_figures_from_the_engine() {
    let lesson = read(
        "# notes\nunchoose lesson 1\n\nshow: unchoose queens 8 --speed 9\n  step: backtrack 1 to solution 1\n\
         say: {placed} and\n  {tried} at {step} {{a}}\n\
         show: compare queens 4 --with brute --all\nstep: end\nsay: {placed of brute}\n\
         show: queens 4 --step 70 --play\nsay: {solutions}\nask: Why?\nwrong: no\nright: {pruned}",
    )
    .unwrap();
    let [first, race, last] = &lesson.slides[..] else { panic!() };
    assert_eq!((first.from, first.until, &*first.caption), (24, 982, "113 and 876 at 982 {a}"));
    assert_eq!((&*race.caption, last.from, last.until), ("340", 70, 78));
    let question = last.question.as_ref().unwrap();
    assert_eq!(question.options[question.right].text, "44");
}

#[test]
fn each_fault_is_reported_with_its_line() {
    let long = format!("show: 4|say: {}", "word ".repeat(50));
    for (lines, line, cause) in [
        ("say: hello", 2, "expected \"show:\""),
        ("show: 4|Say: hello", 3, "the keys are"),
        ("show: 4", 2, "no caption"),
        ("show: 4|say:", 3, "nothing after it"),
        ("show: 4|say: a|say: b", 4, "already"),
        ("show: 4|say: a|title: b", 4, "one title"),
        ("show: quens|say: a", 2, "did you mean 'queens'"),
        ("show: queens 99|say: a", 2, "from 1 to 64"),
        ("show: queens --help|say: a", 2, "--help"),
        ("show: maze 'x|say: a", 2, "not closed"),
        ("show: maze -|say: a", 2, "standard input"),
        ("show: maze nowhere.txt|say: a", 2, "no file"),
        ("show: 4 --step 79|say: a", 2, "the search has 78 steps"),
        ("show: 4|step: solution 3|say: a", 3, "the search has 2 solutions"),
        ("show: 4 --listing first|step: solution 2|say: a", 3, "has 1 solution"),
        ("show: 4|step: 9 to 3|say: a", 3, "backwards"),
        ("show: 4|step: 1..3|say: a", 3, "expected a step"),
        ("show: 4 --step 2|step: 3|say: a", 3, "not both"),
        ("show: 4|open: door|say: a", 3, "open: tree"),
        ("show: 4|say: {queens}", 3, "the figures are"),
        ("show: 4|say: {placed", 3, "no partner"),
        ("show: 4|say: {placed of arc}", 3, "for a race"),
        ("show: compare 4|say: {placed}", 3, "the solvers are brute"),
        ("show: compare 4|step: 9999|say: a", 3, "the race is over"),
        ("show: compare 4 --format csv|say: a", 2, "--format"),
        ("show: compare 4|say: a|ask: b|right: c|wrong: d", 4, "cannot go with a race"),
        ("show: 4|say: a|ask: b|wrong: c|wrong: d", 4, "one \"right:\""),
        ("show: 4|say: a|right: c", 4, "no \"ask:\""),
        (&long, 3, "split the slide"),
    ] {
        let error =
            read(&format!("unchoose lesson 1\n{}", lines.replace('|', "\n"))).err().expect(lines);
        assert!(
            error.starts_with(&format!("talk, line {line}: ")) && error.contains(cause),
            "{lines}: {error}"
        );
    }
    for (text, cause) in [
        ("", "empty"),
        ("show: 4", "first line"),
        ("unchoose lesson 2", "format 2"),
        ("unchoose lesson 1", "no slide"),
    ] {
        assert!(read(text).err().unwrap().contains(cause), "{text}");
    }
}

#[test]
fn a_file_saved_on_windows_finds_its_puzzles_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    write("maze", b"S.\n.G\n");
    write("words.txt", b"a\nb\n");
    let text = "\u{feff}unchoose lesson 1\r\nshow: maze maze\r\nstep: end\r\nsay: {solutions}\r\n\
                show: word-break ab --words-file=words.txt\r\nstep: end\r\nsay: {solutions}\r\n\
                show: word-search AB/CD --word AB\r\nsay: é\r\n";
    write("talk.txt", &text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let lesson = Lesson::open(folder.path().join("talk.txt").to_str().unwrap(), None).unwrap();
    let captions: Vec<_> = lesson.slides.iter().map(|slide| &slide.caption).collect();
    assert_eq!(captions, ["2", "1", "é"]);
}

#[test]
fn the_manuals_example_is_a_lesson() {
    let example = include_str!("../../../docs/lessons.md").split("```").nth(1).unwrap();
    assert_eq!(read(example.strip_prefix("lesson").unwrap()).unwrap().slides.len(), 3);
}

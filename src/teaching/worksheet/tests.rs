use super::*;

use crate::settings::tests::problem_names;

fn sheet(line: &str, seed: u64, questions: Option<usize>) -> Result<Worksheet> {
    Worksheet::new(&Settings::of(line), seed, questions)
}

fn steps(sheet: &Worksheet) -> Vec<u64> {
    sheet.tasks.iter().map(|task| *task.span.start()).collect()
}

#[test]
fn a_seed_settles_the_sheet_and_another_gives_another() {
    let [one, again, other] = [1, 1, 2].map(|seed| sheet("queens 6", seed, Some(8)).unwrap());
    assert_eq!((steps(&one), &one.branch), (steps(&again), &again.branch));
    assert_ne!(steps(&one), steps(&other));
    let kinds = one.tasks.iter().filter(|task| task.kind != one.tasks[0].kind);
    assert!(one.tasks.len() == 8 && kinds.count() >= 5);
}

#[test]
fn no_picture_has_on_its_path_the_node_that_answers_another_question() {
    for line in
        ["queens 6", "queens 6 --strategy forward --pick mrv", "color", "maze", "subset-sum"]
    {
        let (settings, sheet) = (Settings::of(line), sheet(line, 3, None).unwrap());
        let mut player = settings.player();
        let mut at = |step| {
            player.seek(Goal::step(step), Budget::unlimited());
            let path = (0..player.position().depth).map(|depth| player.tried(depth).unwrap().step);
            (Vec::from_iter(path), Prediction::new(&*player, settings.method()))
        };
        let pictured = [steps(&sheet), vec![*sheet.branch.as_ref().unwrap().span.start()]].concat();
        assert!(pictured.len() > 2, "{line}");
        for task in &sheet.tasks {
            let Prediction { question, answered_at } = at(*task.span.start()).1.unwrap();
            assert_eq!(question, task.question);
            assert!(pictured.iter().all(|&step| !at(step).0.contains(&answered_at)), "{line}");
        }
    }
}

#[test]
fn every_problem_has_a_sheet_with_a_question_and_a_tree() {
    for problem in problem_names() {
        let sheet = sheet(problem, 1, None).unwrap();
        assert!(sheet.branch.is_some() && !sheet.tasks.is_empty(), "{problem}");
    }
}

#[test]
fn a_refusal_names_a_number_of_questions_that_fits() {
    let refusal = sheet("queens 4", 1, Some(30)).err().unwrap().to_string();
    let number = refusal.split_once("--questions ").unwrap().1.split(',').next().unwrap();
    assert!(sheet("queens 4", 1, Some(number.parse().unwrap())).is_ok());
}

#[test]
fn no_picture_shows_as_its_best_a_sack_that_a_question_asks_about() {
    let line = "knapsack --weights 2,3,4,5,6,7 --values 9,13,17,21,24,27 --capacity 12 --no-bound";
    let mut player = Settings::of(line).player();
    let mut solutions_at = |step| {
        player.seek(Goal::step(step), Budget::unlimited());
        player.position().totals.solutions
    };
    let mut asked = 0;
    for seed in 0..20 {
        let steps = steps(&sheet(line, seed, None).unwrap());
        for &step in &steps {
            let next = solutions_at(step + 1);
            if next > solutions_at(step) {
                asked += 1;
                assert!(steps.iter().all(|&other| solutions_at(other) != next), "seed {seed}");
            }
        }
    }
    assert!(asked > 0);
}

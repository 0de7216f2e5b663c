//! Which of a program's variables make its picture. That is settled once, so that the picture holds still.

use std::collections::HashMap;

use crate::program::board::{GameBoard, grid, pairs};
use crate::program::recording::{Kind, Value, Variable};
use crate::program::run::{AnswerSign, CallId, EffectKind, Run};
use crate::scene::Size;

/// So many calls are enough to tell what changes.
const SAMPLE: usize = 200;
const MOST_STRIPS: usize = 3;

pub(crate) enum PicturePlan {
    Game(GameBoard),
    /// A grid that is drawn, and the grids and lists of squares whose marks go on it.
    Grid {
        ground: String,
        size: Size,
        marks: Vec<String>,
    },
    Strips {
        input: Option<String>,
        working: Vec<String>,
        answers: Option<String>,
    },
}

/// A variable, and how it behaves.
struct TrackedVariable {
    variable: Variable,
    /// In how many calls it differs from what the caller had.
    changes: usize,
    /// Its value in a deep call.
    deep: (Value, u32),
}

impl PicturePlan {
    /// `board` is the one that `--as` has found.
    pub(crate) fn of(run: &Run, board: Option<GameBoard>) -> Self {
        board.or_else(|| GameBoard::plain(run)).map_or_else(|| Self::unknown(run), Self::Game)
    }

    fn unknown(run: &Run) -> Self {
        let (history, start) = (&run.history, run.calls[0].began);
        let answers = run.answers.first().and_then(|answer| match answer.sign {
            AnswerSign::Did(EffectKind::Write(id, _)) if history.kind(id) != Kind::Variables => {
                run.owner_of(run.effect_at(answer.moment)?)
            }
            _ => None,
        });
        let answers = answers
            .filter(|variable| variable.value.container().is_some())
            .map(|variable| variable.name);
        let mut named_variables = named_variables(run);
        named_variables.retain(|part| Some(&part.variable.name) != answers.as_ref());

        let size = |part: &TrackedVariable| {
            grid(history, part.variable.value, start)
                .zip(grid(history, part.deep.0, part.deep.1))
                .map(|(first, deep)| [first.size(), deep.size()])
                .filter(|[first, deep]| first == deep)
                .map(|[size, _]| size)
        };
        let squares = |part: &TrackedVariable| {
            pairs(history, part.deep.0, part.deep.1)
                .filter(|squares| !squares.is_empty() && part.changes > 0)
        };
        let is_marked_on = |ground: Size, part: &TrackedVariable| {
            part.changes > 0 && size(part) == Some(ground)
                || squares(part).is_some_and(|squares| {
                    squares.iter().all(|(square, _)| ground.contains(*square))
                })
        };
        let mut grounds = Vec::from_iter(
            named_variables
                .iter()
                .filter_map(|part| Some((part, size(part)?)))
                .filter(|&(part, size)| part.changes > 0 || size.cols > 2),
        );
        grounds.sort_by_key(|(part, _)| part.changes > 0);
        for (ground, size) in grounds {
            let marks = Vec::from_iter(
                named_variables
                    .iter()
                    .filter(|part| is_marked_on(size, part))
                    .map(|part| part.variable.name.clone()),
            );
            if !marks.is_empty() {
                return Self::Grid { ground: ground.variable.name.clone(), size, marks };
            }
        }

        let is_row = |part: &&TrackedVariable| {
            history.text(part.deep.0).is_some()
                || matches!(part.deep.0, Value::Ref(_) | Value::Tuple(_))
        };
        let is_input = |part: &&TrackedVariable| {
            part.changes == 0
                && (history.is_sequence(part.variable.value)
                    || history.text(part.variable.value).is_some())
                && history.is_truthy(part.variable.value, start)
        };
        let mut working =
            Vec::from_iter(named_variables.iter().filter(is_row).filter(|part| part.changes > 0));
        // What starts empty is what is being built.
        working.sort_by_key(|part| {
            (
                history.is_truthy(part.variable.value, start),
                !history.is_sequence(part.deep.0) && history.text(part.deep.0).is_none(),
            )
        });
        let name = |part: &TrackedVariable| part.variable.name.clone();
        Self::Strips {
            input: named_variables.iter().find(is_input).map(name),
            working: working.into_iter().take(MOST_STRIPS).map(name).collect(),
            answers,
        }
    }

    pub(crate) fn game(&self) -> Option<&GameBoard> {
        if let Self::Game(board) = self { Some(board) } else { None }
    }

    /// Whether this variable is drawn in full, so that the locals need not repeat it.
    pub(super) fn shows(&self, name: &str) -> bool {
        match self {
            Self::Game(board) => board.variable == name && board.is_cells(),
            Self::Grid { ground, .. } => ground == name,
            Self::Strips { input, answers, .. } => {
                [input, answers].iter().any(|shown| shown.as_deref() == Some(name))
            }
        }
    }
}

/// The variables that the solver or its helpers name.
fn named_variables(run: &Run) -> Vec<TrackedVariable> {
    let (history, outline) = (&run.history, &run.outline);
    let lines = outline.with_helpers(run.solver_lines(), &run.solver);
    let deepest = run
        .each_call()
        .take(SAMPLE)
        .rev()
        .max_by_key(|(_, call)| call.depth)
        .map_or(0, |(id, _)| id);
    let mut changes = HashMap::<String, usize>::new();
    for (id, call) in run.each_call().take(SAMPLE) {
        let Some(parent) = call.parent else { continue };
        let before = run.variables(parent, run.call(parent).began);
        for new in run.variables(id, call.began) {
            let is_same = |old: &Variable| {
                let is_unwritten = || {
                    history.parts(new.value, call.began).iter().all(|&part| {
                        history
                            .changes(part)
                            .iter()
                            .all(|change| change.moment <= history.first_seen(part))
                    })
                };
                old.name == new.name && old.value == new.value && is_unwritten()
            };
            *changes.entry(new.name.clone()).or_default() +=
                usize::from(!before.iter().any(is_same));
        }
    }
    let part = |variable: Variable| {
        let at = run.call(deepest as CallId).began;
        let deep = (
            run.variable(&variable.name, deepest, at).map_or(variable.value, |deep| deep.value),
            at,
        );
        TrackedVariable {
            changes: changes.get(&variable.name).copied().unwrap_or(0),
            deep,
            variable,
        }
    };
    let is_named =
        |variable: &Variable| lines.iter().any(|&line| outline.names(line, variable.word()));
    run.variables(0, run.calls[0].began).into_iter().filter(is_named).map(part).collect()
}

//! Judging another program's cycle. It may start anywhere, and name its start again at the end.

use std::collections::{HashMap, HashSet};

use crate::check::AnswerReader;
use crate::check::answer_reader::{Flaw, Printed, legal};
use crate::input::PrintedRow;
use crate::player::Move;
use crate::problems::hamiltonian::Hamiltonian;
use crate::text::letters;

/// No vertex's name is looked for in more words than this.
const LONGEST_NAME: usize = 6;
const STRANGER: usize = usize::MAX;

impl AnswerReader for Hamiltonian {
    fn answer_size(&self) -> usize {
        self.view.graph.vertex_count()
    }

    /// Programs print the vertices' names, or their positions from 0 or from 1.
    fn answers(&self, rows: &[PrintedRow], placed: &[Move]) -> Vec<Printed> {
        let graph = &self.view.graph;
        let vertices = || 0..graph.vertex_count();
        let numbered = |first: usize| {
            vertices().map(|vertex| ((first + vertex).to_string(), vertex)).collect()
        };
        let spelled = |vertex| {
            Vec::from_iter(graph.name(vertex).split([' ', ',']).filter(|word| !word.is_empty()))
                .join(" ")
        };
        let named = vertices()
            .flat_map(|vertex| [(spelled(vertex), vertex), (graph.name(vertex).into(), vertex)])
            .collect();
        let readings =
            [numbered(1), numbered(0), named].map(|names| self.cycles(rows, &names, placed));
        readings
            .into_iter()
            .max_by_key(|answers| (legal(answers), answers.len()))
            .unwrap_or_default()
    }
}

impl Hamiltonian {
    fn cycles(
        &self,
        rows: &[PrintedRow],
        names: &HashMap<String, usize>,
        placed: &[Move],
    ) -> Vec<Printed> {
        let count = self.view.graph.vertex_count();
        let cycle = |row: &PrintedRow| {
            let mut path = vertices_in(row, names)?;
            let is_closed = path.len() > 3 && path.first() == path.last();
            path.truncate(path.len() - usize::from(is_closed));
            // The others are paths on the way, lists of neighbours, or rows of a matrix.
            let is_meant =
                (is_closed || path.len() >= count) && HashSet::<_>::from_iter(&path).len() > 2;
            // One stranger within a whole cycle is a slip. Otherwise the row is about something else.
            let strangers = path.iter().filter(|&&vertex| vertex == STRANGER).count();
            let is_meant = is_meant && strangers <= usize::from(is_closed && path.len() == count);
            let home = path.iter().position(|&vertex| vertex == 0).unwrap_or(0);
            path.rotate_left(home);
            is_meant.then(|| Printed {
                lines: row.lines(),
                flaw: self.flaw(&path, placed).map(Flaw::Rule),
                key: path,
            })
        };
        rows.iter().filter(|row| !is_chatter(row)).filter_map(cycle).collect()
    }

    fn flaw(&self, cycle: &[usize], placed: &[Move]) -> Option<String> {
        let (graph, name) = (&self.view.graph, |vertex| self.view.phrase(vertex));
        if cycle.contains(&STRANGER) {
            return Some("One of its vertices is not in the graph.".into());
        }
        let mut seen = HashSet::new();
        if let Some(&twice) = cycle.iter().find(|&&vertex| !seen.insert(vertex)) {
            return Some(format!("It visits {} twice.", name(twice)));
        }
        if let Some(missed) = (0..graph.vertex_count()).find(|vertex| !seen.contains(vertex)) {
            return Some(format!("It never visits {}.", name(missed)));
        }
        let mut steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
        if let Some((&from, &to)) = steps.find(|&(&from, &to)| !graph.joins(from, to)) {
            return Some(format!("No edge leads from {} to {}.", name(from), name(to)));
        }
        let mut by_hand = placed.iter().filter_map(|one| one.spot.index()).zip(&cycle[1..]);
        let (missed, _) = by_hand.find(|(placed, printed)| placed != *printed)?;
        Some(format!("It does not make the placed move to {}.", name(missed)))
    }
}

/// As "Vertices: A B C" and "Trying A B C" are.
fn is_chatter(row: &PrintedRow) -> bool {
    let label = row.label.to_lowercase();
    let line = format!("{label} {}", row.text).to_lowercase();
    let lists_all = ["vertices", "nodes", "graph"]
        .iter()
        .any(|word| label.trim_end_matches([' ', '=']).ends_with(word));
    lists_all && !label.contains("cycle") && !label.contains("path")
        || ["try", "checking", "current"].iter().any(|word| line.trim_start().starts_with(word))
}

/// The vertices of a row, which may have words before them. A number that is no vertex is [`STRANGER`].
fn vertices_in(row: &PrintedRow, names: &HashMap<String, usize>) -> Option<Vec<usize>> {
    let is_link = |word: &&str| {
        !names.contains_key(*word) && word.chars().all(|symbol| "-=>".contains(symbol))
    };
    let is_packed =
        |word: &str| row.words.len() == 1 && letters(word).all(|letter| names.contains_key(letter));
    let pieces = |word| match word {
        _ if names.contains_key(word) => vec![word],
        _ if is_packed(word) && word.parse::<u64>().is_err() => letters(word).collect(),
        _ => word.split('-').collect(),
    };
    let words =
        row.words.iter().flat_map(|word| pieces(word.as_str())).filter(|word| !is_link(word));
    let (words, mut path) = (Vec::from_iter(words), Vec::new());
    let mut rest = &words[..];
    while !rest.is_empty() {
        let mut lengths = (1..=LONGEST_NAME.min(rest.len())).rev();
        match lengths.find_map(|length| Some((length, *names.get(&rest[..length].join(" "))?))) {
            Some((length, vertex)) => {
                path.push(vertex);
                rest = &rest[length..];
            }
            None if path.is_empty() && rest[0].chars().all(char::is_alphabetic) => {
                rest = &rest[1..]
            }
            None if rest[0].parse::<u64>().is_ok() => {
                path.push(STRANGER);
                rest = &rest[1..];
            }
            None => return None,
        }
    }
    Some(path)
}

//! The values that each variable has left, and the trail that brings back removed ones.

use super::tournament::{ENTRANT_BITS, Tournament};
use super::{Assignment, Constraints};
use crate::problems::Pick;

pub(super) const WORD: usize = u64::BITS as usize;

/// A value's bit in the first word. A later value has none.
#[inline]
pub(super) fn bit(value: usize) -> u64 {
    1u64.unbounded_shl(value as u32)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Domains {
    values: usize,
    /// For each variable, a run of words with a bit set for each value removed.
    gone: Vec<u64>,
    sizes: Vec<usize>,
    /// Every removal, the latest last.
    trail: Vec<Assignment>,
    /// For each variable, how many neighbours are open. Empty unless that breaks ties.
    degrees: Vec<u32>,
    /// The open variables by their sizes, for a search that picks the smallest.
    pub(super) smallest: Option<Tournament>,
}

impl Domains {
    pub(super) fn full(constraints: &Constraints, pick: Pick) -> Self {
        let (variables, values) = (constraints.variables(), constraints.values);
        let with_degrees = 0..if pick == Pick::MrvDegree { variables } else { 0 };
        let mut domains = Self {
            degrees: with_degrees
                .map(|variable| constraints.neighbours(variable).count() as u32)
                .collect(),
            values,
            gone: vec![0; variables * values.div_ceil(WORD)],
            sizes: vec![values; variables],
            trail: Vec::new(),
            smallest: (pick != Pick::First).then(|| Tournament::new(variables)),
        };
        (0..variables).for_each(|variable| domains.set_open(variable, true));
        domains
    }

    #[inline]
    pub(super) fn contains(&self, assignment: Assignment) -> bool {
        let (word, bit) = self.locate(assignment);
        self.gone[word] & bit == 0
    }

    pub(super) fn size(&self, variable: usize) -> usize {
        self.sizes[variable]
    }

    /// What a variable has left, in ascending order.
    pub(super) fn left(&self, variable: usize) -> impl Iterator<Item = Assignment> {
        Assignment::all(variable, self.values).filter(|&assignment| self.contains(assignment))
    }

    /// A bit for each value that a variable has lost, of the first that fit a word.
    pub(super) fn first_gone(&self, variable: usize) -> u64 {
        self.gone[self.locate(Assignment::new(variable, 0)).0]
    }

    /// Takes a value from an open variable. Does nothing if it is gone already.
    #[inline]
    pub(super) fn remove(&mut self, assignment: Assignment) {
        if self.contains(assignment) {
            let (word, bit) = self.locate(assignment);
            self.gone[word] |= bit;
            self.sizes[assignment.variable] -= 1;
            self.trail.push(assignment);
            self.set_open(assignment.variable, true);
        }
    }

    pub(super) fn trail(&self) -> &[Assignment] {
        &self.trail
    }

    /// Brings back all that was removed since the trail had this length.
    pub(super) fn restore(&mut self, length: usize) {
        while self.trail.len() > length
            && let Some(assignment) = self.trail.pop()
        {
            let (word, bit) = self.locate(assignment);
            self.gone[word] &= !bit;
            self.sizes[assignment.variable] += 1;
            self.set_open(assignment.variable, true);
        }
    }

    /// Enters a variable among those to pick from, at its present size, or withdraws it.
    #[inline]
    pub(super) fn set_open(&mut self, variable: usize, is_open: bool) {
        if let Some(smallest) = &mut self.smallest {
            // The fewest values, and then the most neighbours.
            let degree = self.degrees.get(variable).map_or(0, |&degree| u64::from(degree));
            smallest.set(
                variable,
                is_open.then(|| ((self.sizes[variable] as u64 + 1) << ENTRANT_BITS) - 1 - degree),
            );
        }
    }

    pub(super) fn change_degree(&mut self, variable: usize, change: i32, is_open: bool) {
        self.degrees[variable] = self.degrees[variable].wrapping_add_signed(change);
        self.set_open(variable, is_open);
    }

    pub(super) fn heap_size(&self) -> usize {
        size_of_val(&*self.gone)
            + size_of_val(&*self.sizes)
            + size_of_val(&*self.degrees)
            + size_of_val(&*self.trail)
            + self.smallest.as_ref().map_or(0, Tournament::heap_size)
    }

    #[inline]
    fn locate(&self, Assignment { variable, value }: Assignment) -> (usize, u64) {
        (variable * self.values.div_ceil(WORD) + value / WORD, 1 << (value % WORD))
    }
}

//! The values that each variable has left, and the trail that brings back removed ones.

use super::Assignment;

const WORD: usize = u64::BITS as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Domains {
    values: usize,
    /// For each variable, a run of words with a bit set for each value removed.
    gone: Vec<u64>,
    sizes: Vec<usize>,
    /// Every removal, the latest last.
    trail: Vec<Assignment>,
}

impl Domains {
    pub(super) fn full(variables: usize, values: usize) -> Self {
        let gone = vec![0; variables * values.div_ceil(WORD)];
        Self { values, gone, sizes: vec![values; variables], trail: Vec::new() }
    }

    pub(super) fn contains(&self, assignment: Assignment) -> bool {
        let (word, bit) = self.locate(assignment);
        self.gone[word] & bit == 0
    }

    pub(super) fn size(&self, variable: usize) -> usize {
        self.sizes[variable]
    }

    /// What a variable has left, in ascending order.
    pub(super) fn left(&self, variable: usize) -> impl Iterator<Item = Assignment> {
        let all = (0..self.values).map(move |value| Assignment::new(variable, value));
        all.filter(|&assignment| self.contains(assignment))
    }

    /// Does nothing if the value is gone already.
    pub(super) fn remove(&mut self, assignment: Assignment) {
        if self.contains(assignment) {
            let (word, bit) = self.locate(assignment);
            self.gone[word] |= bit;
            self.sizes[assignment.variable] -= 1;
            self.trail.push(assignment);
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
        }
    }

    pub(super) fn heap_size(&self) -> usize {
        size_of_val(&*self.gone) + size_of_val(&*self.sizes) + size_of_val(&*self.trail)
    }

    fn locate(&self, Assignment { variable, value }: Assignment) -> (usize, u64) {
        (variable * self.values.div_ceil(WORD) + value / WORD, 1 << (value % WORD))
    }
}

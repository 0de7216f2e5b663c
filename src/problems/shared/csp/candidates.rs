//! The `for` loop over one variable's values.

use std::ops::Range;

use super::domains::WORD;
use super::{Assignment, Csp};
use crate::problems::Order;

#[derive(Clone)]
pub(crate) struct Candidates {
    variable: usize,
    /// A bit for each value, taken lowest first. Nearly every loop needs no more.
    bits: u64,
    /// The values of a loop that is too long for that, or in another order.
    others: Option<Box<Others>>,
}

#[derive(Clone)]
enum Others {
    Range(Range<usize>),
    /// The next comes last.
    Listed(Vec<u16>),
}

impl Csp {
    /// The values that the loop over this variable tries, in its order.
    #[inline(always)]
    pub(super) fn values_to_try(&self, variable: usize) -> Candidates {
        let count = self.constraints.values;
        if count > WORD || self.method.order() == Order::Lcv || !self.opening.is_empty() {
            return Candidates { variable, bits: 0, others: Some(self.other_values(variable)) };
        }
        let gone = if self.narrows() { self.domains.first_gone(variable) } else { 0 };
        Candidates { variable, bits: u64::MAX >> (WORD - count) & !gone, others: None }
    }

    #[inline(never)]
    fn other_values(&self, variable: usize) -> Box<Others> {
        let (count, by_score) = (self.constraints.values, self.method.order() == Order::Lcv);
        let first = self.opening_for(variable);
        if !by_score && !self.narrows() && first.is_none() {
            return Others::Range(0..count).into();
        }
        let tried = Assignment::all(variable, count)
            .filter(|&choice| !self.narrows() || self.domains.contains(choice));
        let mut values = Vec::from_iter(tried.map(|choice| choice.value as u16));
        if by_score {
            values.sort_by_cached_key(|&value| {
                self.values_denied(Assignment::new(variable, value.into()))
            });
        }
        if let Some(first) = first {
            values.sort_by_key(|&value| usize::from(value) != first.value);
        }
        values.reverse();
        Others::Listed(values).into()
    }
}

impl Candidates {
    pub(super) const NONE: Self = Self { variable: 0, bits: 0, others: None };

    /// Takes the next values for as long as they are among these bits, and counts them.
    #[inline(always)]
    pub(super) fn skip_among(&mut self, values: u64) -> u64 {
        let others = self.bits & !values;
        let skipped = self.bits & others.wrapping_sub(1) & !others;
        self.bits ^= skipped;
        skipped.count_ones().into()
    }
}

impl Iterator for Candidates {
    type Item = Assignment;

    #[inline(always)]
    fn next(&mut self) -> Option<Assignment> {
        let value = if self.bits != 0 {
            let lowest = self.bits.trailing_zeros() as usize;
            self.bits &= self.bits - 1;
            lowest
        } else {
            match self.others.as_deref_mut()? {
                Others::Range(range) => range.next()?,
                Others::Listed(values) => values.pop()?.into(),
            }
        };
        Some(Assignment::new(self.variable, value))
    }
}

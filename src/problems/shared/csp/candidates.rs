//! The `for` loop over one variable's values.

use std::mem;
use std::ops::Range;

use super::domains::WORD;
use super::{Assignment, Csp};
use crate::problems::Order;

#[derive(Clone)]
pub(crate) struct Candidates {
    variable: usize,
    values: Values,
}

/// Only an order that must be remembered takes an allocation.
#[derive(Clone)]
enum Values {
    Range(Range<u32>),
    /// A bit for each, taken lowest first.
    Bits(u64),
    /// The next comes last.
    Listed(Vec<u16>),
}

impl Csp {
    /// The values that the loop over this variable tries, in its order.
    #[inline]
    pub(super) fn values_to_try(&self, variable: usize) -> Candidates {
        let count = self.constraints.values;
        let values = match (self.method.order(), self.narrows()) {
            (Order::Lcv, _) => self.listed_values(variable),
            (_, false) => Values::Range(0..count as u32),
            (_, true) if count <= WORD => {
                Values::Bits(!self.domains.first_gone(variable) & u64::MAX >> (WORD - count))
            }
            (_, true) => self.listed_values(variable),
        };
        Candidates { variable, values }
    }

    fn listed_values(&self, variable: usize) -> Values {
        let all = Assignment::all(variable, self.constraints.values);
        let tried = all.filter(|&choice| !self.narrows() || self.domains.contains(choice));
        let mut values = Vec::from_iter(tried.map(|choice| choice.value as u16));
        if self.method.order() == Order::Lcv {
            values.sort_by_cached_key(|&value| {
                self.values_denied(Assignment::new(variable, value.into()))
            });
        }
        values.reverse();
        Values::Listed(values)
    }
}

impl Candidates {
    pub(super) const NONE: Self = Self { variable: 0, values: Values::Bits(0) };
}

impl Iterator for Candidates {
    type Item = Assignment;

    #[inline]
    fn next(&mut self) -> Option<Assignment> {
        let value = match &mut self.values {
            Values::Range(range) => range.next()? as usize,
            Values::Bits(0) => return None,
            Values::Bits(bits) => mem::replace(bits, *bits & (*bits - 1)).trailing_zeros() as usize,
            Values::Listed(values) => values.pop()?.into(),
        };
        Some(Assignment::new(self.variable, value))
    }
}

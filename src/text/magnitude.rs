//! Numbers that may be too large to write out.

use std::fmt;

use super::{separated, superscript};

/// Nobody reads more digits than these.
const MOST_DIGITS: f64 = 12.0;

/// A whole number from 1 up, kept as its logarithm. It is shown exactly while it is short.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Magnitude(f64);

impl Magnitude {
    pub(crate) fn power(base: usize, exponent: usize) -> Self {
        Self(exponent as f64 * (base.max(1) as f64).log10())
    }

    /// The ways to choose at most so many of all things.
    pub(crate) fn choices(all: usize, most: usize) -> Self {
        let (mut term, mut sum) = (0.0_f64, 0.0_f64);
        for taken in 0..most.min(all) {
            term += ((all - taken) as f64 / (taken + 1) as f64).log10();
            sum += (1.0 + 10_f64.powf(term - sum)).log10();
        }
        Self(sum)
    }

    pub(crate) fn is_exact(self) -> bool {
        self.0 < MOST_DIGITS
    }
}

/// `32,768`, or `6.4×10⁴⁵`.
impl fmt::Display for Magnitude {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_exact() {
            return f.write_str(&separated(10_f64.powf(self.0).round()));
        }
        // From 9.95 up, the rounding carries into the exponent.
        let exponent = (self.0 - 0.995_f64.log10()).floor();
        write!(f, "{:.1}×10{}", 10_f64.powf(self.0 - exponent), superscript(exponent as usize))
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;

    #[test]
    fn powers_agree_with_whole_numbers() {
        for (base, exponent) in (2..70).flat_map(|base| (0..70).map(move |power| (base, power))) {
            let (size, exact) =
                (Magnitude::power(base, exponent), BigUint::from(base).pow(exponent as u32));
            let expected = if size.is_exact() {
                separated(exact)
            } else {
                let rounded = format!("{:.1e}", exact.to_string().parse::<f64>().unwrap());
                let (digits, zeros) = rounded.split_once('e').unwrap();
                format!("{digits}×10{}", superscript(zeros.parse().unwrap()))
            };
            assert_eq!(size.to_string(), expected, "{base} to the {exponent}");
        }
    }
}

//! How far this process has got with its work. Any long loop may write here, and a progress bar reads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

static STEPS: AtomicU64 = AtomicU64::new(0);
static ANSWERS: AtomicU64 = AtomicU64::new(0);
/// The bits of a positive float sort as it does, so threads may report out of order.
static FRACTION: AtomicU64 = AtomicU64::new(0);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Meter {
    /// Of the engine, or the choices of a fast solver.
    pub(crate) steps: u64,
    pub(crate) answers: u64,
    /// From 0 to 1, and 0 where nobody knows.
    pub(crate) fraction: f64,
}

static IS_READING_A_PIPE: AtomicBool = AtomicBool::new(false);

impl Meter {
    pub(crate) fn while_reading_a_pipe<T>(read: impl FnOnce() -> T) -> T {
        IS_READING_A_PIPE.store(true, Relaxed);
        let outcome = read();
        IS_READING_A_PIPE.store(false, Relaxed);
        outcome
    }

    pub(crate) fn is_reading_a_pipe() -> bool {
        IS_READING_A_PIPE.load(Relaxed)
    }

    /// A tight loop reports its steps so many at a time.
    pub(crate) const STRIDE: u64 = 1 << 12;

    pub(crate) fn read() -> Self {
        let fraction = f64::from_bits(FRACTION.load(Relaxed));
        Self { steps: STEPS.load(Relaxed), answers: ANSWERS.load(Relaxed), fraction }
    }

    pub(crate) fn add_steps(steps: u64) {
        STEPS.fetch_add(steps, Relaxed);
    }

    pub(crate) fn set_answers(answers: u64) {
        ANSWERS.store(answers, Relaxed);
    }

    /// For threads that each count a part.
    pub(crate) fn add_answers(answers: u64) {
        ANSWERS.fetch_add(answers, Relaxed);
    }

    pub(crate) fn set_done(parts: u64, of: u64) {
        FRACTION.fetch_max((parts as f64 / of.max(1) as f64).to_bits(), Relaxed);
    }
}

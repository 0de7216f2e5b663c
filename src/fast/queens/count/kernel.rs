//! The choice, at run time, of the code that searches endgames.

use std::cell::RefCell;
use std::sync::LazyLock;

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
use super::endgame::Endgame;
use super::position::Remainder;
use super::sweep::{Found, Levels, search};

/// The instructions that a sweep runs on.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl Kernel {
    /// The fastest that this processor has, unless `UNCHOOSE_PORTABLE` is set, which lets the
    /// benchmark measure what other processors get.
    pub(super) fn best() -> Self {
        static BEST: LazyLock<Kernel> = LazyLock::new(|| {
            #[cfg(target_arch = "x86_64")]
            if let (Some(avx2), None) = (Avx2::detect(), std::env::var_os("UNCHOOSE_PORTABLE")) {
                return Kernel::Avx2(avx2);
            }
            Kernel::Portable
        });
        *BEST
    }

    /// Searches a position that is small enough to be an [`Endgame`].
    pub(super) fn search<const LOOK_AHEAD: bool>(self, position: &Remainder) -> Found {
        thread_local! {
            // Making the piles takes longer than searching most endgames.
            static LEVELS: RefCell<Levels> = RefCell::default();
        }
        let endgame = Endgame::new(position);
        LEVELS.with_borrow_mut(|levels| match self {
            Self::Portable => search::<u16, LOOK_AHEAD>(&endgame, levels),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.search::<LOOK_AHEAD>(&endgame, levels),
        })
    }
}

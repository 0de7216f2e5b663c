//! The ways in which a correct program may write the squares of a path. It may have several.

#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// A path runs over several lines.
    pub(super) wraps: bool,
    /// It is printed as the calls return.
    goes_backwards: bool,
    /// Each line begins where the last one ended.
    repeats: bool,
    puts_columns_first: bool,
}

impl Habits {
    pub(super) const NONE: Self =
        Self { wraps: false, goes_backwards: false, repeats: false, puts_columns_first: false };

    /// Every mixture of one or more. Those that raise no doubt come first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let mixture = |bits: u8| Self {
            wraps: bits & 1 != 0,
            goes_backwards: bits & 2 != 0,
            repeats: bits & 4 != 0,
            puts_columns_first: bits & 8 != 0,
        };
        (1..16).map(mixture).filter(|habits| habits.wraps || !habits.repeats)
    }

    /// The path as `solve` would print it, once its lines are joined.
    pub(super) fn undo(self, mut path: Vec<[i64; 2]>) -> Vec<[i64; 2]> {
        if self.goes_backwards {
            path.reverse();
        }
        if self.repeats {
            path.dedup();
        }
        if self.puts_columns_first {
            path.iter_mut().for_each(|square| square.reverse());
        }
        path
    }

    /// A faulty program may have mixed up rows and columns, or kept a square twice.
    pub(super) fn doubt(self) -> Option<&'static str> {
        if self.puts_columns_first {
            Some("It is legal only if each column stands before its row.")
        } else {
            self.repeats.then_some("It is legal only if a repeated square counts once.")
        }
    }
}

//! What a tour is.

use crate::problems::path::{Heading, Path, Rules};
use crate::scene::{Size, Square};
use crate::search::Status;

#[derive(Clone, Copy)]
pub(crate) struct Knight {
    pub(crate) size: Size,
    pub(crate) start: Square,
    /// The last square must be a move away from the first.
    pub(crate) closed: bool,
}

impl Knight {
    /// Whether a tour may end on this square.
    #[inline]
    pub(crate) fn may_end(&self, square: Square) -> bool {
        !self.closed || self.leads_home(square)
    }

    pub(crate) fn leads_home(&self, square: Square) -> bool {
        Heading::between(Self::HEADINGS, square, self.start).is_some()
    }
}

impl Rules for Knight {
    const HEADINGS: &[Heading] = Heading::JUMPS;

    #[inline]
    fn size(&self) -> Size {
        self.size
    }

    fn start(&self) -> Option<Square> {
        Some(self.start)
    }

    #[inline]
    fn admits(&self, _: &Path, _: Square) -> bool {
        true
    }

    #[inline]
    fn status(&self, path: &Path) -> Status {
        match path.tip().filter(|_| path.len() == self.size.area()) {
            None => Status::Open,
            Some(last) if self.may_end(last) => Status::Solved,
            Some(_) => Status::Failed,
        }
    }
}

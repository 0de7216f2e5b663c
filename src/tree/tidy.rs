//! Setting subtrees side by side, as close as their contours allow.

/// What a subtree covers on each of its levels, from the top, measured from its root.
#[derive(Clone, Debug, Default)]
pub(super) struct Contour(Vec<Extent>);

/// The left edge, and the first place past the right edge.
type Extent = (i32, i32);

impl Contour {
    /// This contour, hung below the middle of something so wide.
    pub(super) fn below(mut self, width: i32) -> Self {
        self.0.insert(0, (-(width / 2), width - width / 2));
        self
    }

    pub(super) fn extent(&self) -> Extent {
        self.0.iter().copied().reduce(cover).unwrap_or_default()
    }

    /// The offset of each sibling from the middle between the first and the last, and the contour
    /// of them all.
    pub(super) fn join(siblings: &[Self], gap: i32) -> (Vec<i32>, Self) {
        // Packing from one side alone would push small subtrees against their larger neighbour.
        let from_left = pack(siblings.iter().cloned(), gap);
        let from_right = pack(siblings.iter().rev().map(Self::mirrored), gap);
        let mut offsets: Vec<i32> = (from_left.iter().zip(from_right.iter().rev()))
            .map(|(left, right)| (left - right).div_euclid(2))
            .collect();
        let ends = offsets.first().zip(offsets.last());
        let middle = ends.map_or(0, |(first, last)| (first + last).div_euclid(2));
        let mut whole = Self::default();
        for (sibling, offset) in siblings.iter().zip(&mut offsets) {
            *offset -= middle;
            whole.include(sibling, *offset);
        }
        (offsets, whole)
    }

    fn mirrored(&self) -> Self {
        Self(self.0.iter().map(|&(left, right)| (-right, -left)).collect())
    }

    fn include(&mut self, other: &Self, offset: i32) {
        for (level, &(left, right)) in other.0.iter().enumerate() {
            let moved = (left + offset, right + offset);
            match self.0.get_mut(level) {
                Some(extent) => *extent = cover(*extent, moved),
                None => self.0.push(moved),
            }
        }
    }
}

fn cover(a: Extent, b: Extent) -> Extent {
    (a.0.min(b.0), a.1.max(b.1))
}

/// The offset of each contour from the first, when each is slid left until it touches.
fn pack(contours: impl Iterator<Item = Contour>, gap: i32) -> Vec<i32> {
    let mut packed = Contour::default();
    let slide = |contour: Contour| {
        let clearances = packed.0.iter().zip(&contour.0);
        let offset =
            clearances.map(|(&(_, right), &(left, _))| right + gap - left).max().unwrap_or(0);
        packed.include(&contour, offset);
        offset
    };
    contours.map(slide).collect()
}

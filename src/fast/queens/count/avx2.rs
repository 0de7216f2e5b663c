//! Sixteen lanes in an AVX2 register. The only `unsafe` code of the counter is here.
//!
//! An AVX2 instruction is sound on a processor that has it. [`Vector`] is private to this file,
//! and its one use is behind [`Avx2::detect`], so every method of it runs on such a processor.

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr};

use super::endgame::{Attacks, DE_BRUIJN, Endgame};
use super::lanes::Lanes;
use super::sweep::{Found, Levels, search};

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }

    pub(super) fn search<const LOOK_AHEAD: bool>(
        self,
        endgame: &Endgame,
        levels: &mut Levels,
    ) -> Found {
        /// The whole search is inlined here, and so compiled with these instructions.
        #[target_feature(enable = "avx2,popcnt")]
        fn vectorized<const LOOK_AHEAD: bool>(endgame: &Endgame, levels: &mut Levels) -> Found {
            search::<Vector, LOOK_AHEAD>(endgame, levels)
        }
        // SAFETY: only `detect` makes a `self`, and it saw both features.
        unsafe { vectorized::<LOOK_AHEAD>(endgame, levels) }
    }
}

/// For each set of 8 lanes, the byte shuffle that moves them to the front.
static PACK: [[u16; 8]; 256] = {
    let mut shuffles = [[0; 8]; 256];
    let mut chosen = 1_usize;
    while chosen < 256 {
        let (mut rest, mut to) = (chosen, 0);
        while rest != 0 {
            let low_byte = 2 * rest.trailing_zeros() as u8;
            shuffles[chosen][to] = u16::from_le_bytes([low_byte, low_byte + 1]);
            (rest, to) = (rest & (rest - 1), to + 1);
        }
        chosen += 1;
    }
    shuffles
};

/// A byte shuffle works within each half of a register, so this is two halves of 8 lanes.
/// In a set of lanes, the first half has bits 0 to 7 and the second bits 16 to 23.
#[derive(Clone, Copy)]
struct Vector(__m256i);

impl Lanes for Vector {
    const WIDTH: usize = 16;
    /// A shuffle looks up bytes: the entries' low bytes, and their high bytes.
    type Table = [__m256i; 2];

    #[inline(always)]
    fn load(from: &[u16]) -> Self {
        // SAFETY: AVX2 is there, the slice is 32 bytes long, and the load needs no alignment.
        Self(unsafe { _mm256_loadu_si256(from[..16].as_ptr().cast()) })
    }

    #[inline(always)]
    fn pack(self, chosen: u32, to: &mut [u16]) {
        let [first, _, second, _] = chosen.to_le_bytes();
        let shuffle = |half: u8| PACK[usize::from(half)].as_ptr().cast();
        let to = to[..16].as_mut_ptr();
        // SAFETY: AVX2 is there. Each shuffle is 16 bytes long. Each store writes 8 entries,
        // from at most 8 entries into a slice of 16. Nothing here needs alignment.
        unsafe {
            let shuffles = _mm256_loadu2_m128i(shuffle(second), shuffle(first));
            let packed = _mm256_shuffle_epi8(self.0, shuffles);
            _mm_storeu_si128(to.cast(), _mm256_castsi256_si128(packed));
            let to = to.add(first.count_ones() as usize);
            _mm_storeu_si128(to.cast(), _mm256_extracti128_si256::<1>(packed));
        }
    }

    #[inline(always)]
    fn table(attacks: &Attacks) -> Self::Table {
        let entries = Self::load(attacks).0;
        // SAFETY: AVX2 is there.
        unsafe {
            let low = _mm256_and_si256(entries, _mm256_set1_epi16(0xff));
            // In quarters: 8 low bytes, their 8 high bytes, the other low ones, the other high ones.
            let bytes = _mm256_packus_epi16(low, _mm256_srli_epi16::<8>(entries));
            [
                _mm256_permute4x64_epi64::<0b10_00_10_00>(bytes),
                _mm256_permute4x64_epi64::<0b11_01_11_01>(bytes),
            ]
        }
    }

    #[inline(always)]
    fn attacks(self, [low, high]: Self::Table) -> Self {
        // SAFETY: AVX2 is there.
        unsafe {
            let product = _mm256_mullo_epi16(self.0, _mm256_set1_epi16(DE_BRUIJN as i16));
            let slot = _mm256_srli_epi16::<12>(product);
            // An index with its top bit set looks up a zero, which leaves room for the other byte.
            let in_low_byte = _mm256_or_si256(slot, _mm256_set1_epi16(i16::MIN));
            let in_high_byte =
                _mm256_or_si256(_mm256_slli_epi16::<8>(slot), _mm256_set1_epi16(0x80));
            Self(_mm256_shuffle_epi8(low, in_low_byte))
                | Self(_mm256_shuffle_epi8(high, in_high_byte))
        }
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        // SAFETY: AVX2 is there.
        self & Self(unsafe { _mm256_sub_epi16(_mm256_setzero_si256(), self.0) })
    }

    #[inline(always)]
    fn without(self, squares: Self) -> Self {
        // SAFETY: AVX2 is there.
        Self(unsafe { _mm256_andnot_si256(squares.0, self.0) })
    }

    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        // SAFETY: AVX2 is there.
        let empty = Self(unsafe { _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256()) });
        self | (empty & other)
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        // SAFETY: AVX2 is there.
        Self(unsafe { _mm256_min_epu16(self.0, other.0) })
    }

    #[inline(always)]
    fn occupied(self) -> u32 {
        self.equal_to(0) ^ 0x00ff_00ff
    }

    #[inline(always)]
    fn holding(self, squares: usize) -> u32 {
        // SAFETY: AVX2 is there.
        let sizes = unsafe {
            let ones_in_nibble = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let nibble = _mm256_set1_epi8(0xf);
            let low = _mm256_and_si256(self.0, nibble);
            let high = _mm256_and_si256(_mm256_srli_epi16::<4>(self.0), nibble);
            let ones_in_byte = _mm256_add_epi8(
                _mm256_shuffle_epi8(ones_in_nibble, low),
                _mm256_shuffle_epi8(ones_in_nibble, high),
            );
            _mm256_maddubs_epi16(ones_in_byte, _mm256_set1_epi8(1))
        };
        Self(sizes).equal_to(squares as i16)
    }
}

impl Vector {
    #[inline(always)]
    fn equal_to(self, number: i16) -> u32 {
        // SAFETY: AVX2 is there.
        unsafe {
            let equal = _mm256_cmpeq_epi16(self.0, _mm256_set1_epi16(number));
            _mm256_movemask_epi8(_mm256_packs_epi16(equal, _mm256_setzero_si256())) as u32
        }
    }
}

impl BitAnd for Vector {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        // SAFETY: AVX2 is there.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }
}

impl BitOr for Vector {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: AVX2 is there.
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }
}

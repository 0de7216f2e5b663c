//! A GIF's compression, for frames that are mostly one index.
//!
//! A general encoder looks up every pixel, which takes longer than all the painting. This one knows
//! the code of each run of that index, and passes over a run at once.

use rustc_hash::FxHashMap;

const CLEAR: u16 = 256;
const END: u16 = 257;
const MOST_CODES: u16 = 4_096;

/// The indices as `gif` takes them when they are encoded already: the bits in an index, and then the codes.
pub(super) fn encode(indices: &[u8], commonest: u8) -> Vec<u8> {
    let mut codes = Codes { bytes: vec![8], pending: 0, pending_bits: 0, next: END + 1 };
    // The code for a string and one more index, and for each length of a run from 1 up.
    let (mut longer, mut runs) = (FxHashMap::default(), vec![u16::from(commonest)]);
    let mut rest = indices;
    codes.write(CLEAR);
    while let Some(&first) = rest.first() {
        let run = rest.iter().take(runs.len()).take_while(|&&index| index == commonest).count();
        let (mut code, mut length) = if run > 0 { (runs[run - 1], run) } else { (first.into(), 1) };
        while let Some(&known) = rest.get(length).and_then(|&index| longer.get(&(code, index))) {
            (code, length) = (known, length + 1);
        }
        codes.write(code);
        rest = &rest[length..];
        match rest.first() {
            Some(&index) if index == commonest && length == run => runs.push(codes.next),
            Some(&index) => _ = longer.insert((code, index), codes.next),
            None => {}
        }
        codes.next += 1;
        if codes.next == MOST_CODES {
            codes.write(CLEAR);
            codes.next = END + 1;
            longer.clear();
            runs.truncate(1);
        }
    }
    codes.write(END);
    codes.bytes.extend((codes.pending_bits > 0).then_some(codes.pending as u8));
    codes.bytes
}

/// Packed from the lowest bit, each in as many bits as the latest new code needs.
struct Codes {
    bytes: Vec<u8>,
    pending: u32,
    pending_bits: u32,
    next: u16,
}

impl Codes {
    fn write(&mut self, code: u16) {
        self.pending |= u32::from(code) << self.pending_bits;
        self.pending_bits += (self.next - 1).ilog2() + 1;
        while self.pending_bits >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.pending_bits -= 8;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::input::tests::seeded;

    #[test]
    fn a_decoder_gives_back_the_indices() {
        let stretch = prop_oneof![9 => (0..6_u8, 1..3_usize), 1 => (Just(5), 1..300_usize)];
        proptest!(seeded(24), |(stretches in proptest::collection::vec(stretch, 1..9_000))| {
            let mut indices = Vec::from_iter(stretches.iter().flat_map(|&(index, length)| vec![50 * index; length]));
            indices.truncate(u16::MAX.into());
            let (width, buffer) = (indices.len() as u16, super::encode(&indices, 250).into());
            let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 768]).unwrap();
            encoder.write_lzw_pre_encoded_frame(&gif::Frame { width, height: 1, buffer, ..gif::Frame::default() }).unwrap();
            let file = encoder.into_inner().unwrap();
            let mut decoder = gif::Decoder::new(file.as_slice()).unwrap();
            prop_assert!(decoder.read_next_frame().unwrap().unwrap().buffer == indices);
        });
    }
}
